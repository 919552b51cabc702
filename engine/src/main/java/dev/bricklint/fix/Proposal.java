package dev.bricklint.fix;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Subject;
import dev.bricklint.text.Span;
import java.util.List;

/** A finding, and the changes that would cure it. */
record Proposal(Finding finding, List<Change> changes, boolean unsafe) {
    /** The deployment and address of the resource that has a finding. */
    static List<String> resourceOf(Finding finding) {
        Subject subject = finding.subjects().get(0);
        return List.of(subject.deployment(), subject.resource());
    }

    /** A finding's rule and resource at a place, whatever the value there. */
    static List<Object> placed(Finding finding, Span at) {
        return List.of(finding.rule(), resourceOf(finding), at);
    }

    /** What tells a finding from others, wherever its lines move. */
    static List<String> identityOf(Finding finding) {
        Subject subject = finding.subjects().get(0);
        return List.of(finding.rule(), subject.deployment(), subject.resource(), subject.key());
    }
}
