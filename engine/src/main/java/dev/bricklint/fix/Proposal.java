package dev.bricklint.fix;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Subject;
import java.util.List;

/** A finding, and the changes that would cure it. */
record Proposal(Finding finding, List<Change> changes, boolean unsafe) {
    /** The deployment and address of the resource that has a finding. */
    static List<String> resourceOf(Finding finding) {
        Subject subject = finding.subjects().get(0);
        return List.of(subject.deployment(), subject.resource());
    }

    /** A finding's rule and resource. */
    static List<String> topicOf(Finding finding) {
        return identityOf(finding).subList(0, 3);
    }

    /** What tells a finding from others, wherever its lines move. */
    static List<String> identityOf(Finding finding) {
        Subject subject = finding.subjects().get(0);
        return List.of(finding.rule(), subject.deployment(), subject.resource(), subject.key());
    }
}
