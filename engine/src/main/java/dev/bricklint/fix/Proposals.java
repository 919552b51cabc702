package dev.bricklint.fix;

import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.result.Subject;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Places the edits that a rule asks for in the files, or says why they cannot be made. */
final class Proposals {
    private final Sites sites;
    private final EditableFiles files;

    Proposals(Repository repository) {
        this.sites = new Sites(repository);
        this.files = new EditableFiles(repository);
    }

    Proposal of(Finding finding, Fix fix) throws Obstacle {
        List<Change> changes = new ArrayList<>(fix.edits().size());
        for (Fix.Edit edit : fix.edits()) {
            Change change = edit instanceof Fix.Replace replace
                    ? replace(finding, replace.current(), replace.text())
                    : add(finding, (Fix.Add) edit);
            files.require(change.target().path());
            changes.add(change);
        }
        return new Proposal(finding, changes, fix.unsafe());
    }

    private static Change replace(Finding finding, Value current, String text) throws Obstacle {
        if (current instanceof Absent) {
            requireOwnPlace(finding, current.at());
        }
        return Literals.swap(current, text);
    }

    private Change add(Finding finding, Fix.Add add) throws Obstacle {
        Value container = add.container();
        List<String> path = add.path();
        while (path.size() > 1 && container.get(path.get(0)) instanceof Obj inner) {
            container = inner;
            path = path.subList(1, path.size());
        }
        requireOwnPlace(finding, container.at());
        String key = path.get(0);
        if (!(container instanceof Obj object)) {
            throw new Obstacle("no cluster is declared that could take the setting");
        }
        Value present = object.get(key);
        if (object.keys().contains(key) && path.size() == 1) {
            return replace(finding, present, add.text());
        }
        if (object.keys().contains(key) || !(present instanceof Absent)) {
            throw new Obstacle(key + " at " + Obstacle.place(present.at()) + " is not a mapping that is written out");
        }
        return new Change.Insertion(sites.find(object.at(), key), path, add.text(), add.quoted());
    }

    /** What a called module lacks could become a constant, an input or a default, which is its author's choice. */
    private static void requireOwnPlace(Finding finding, Span at) throws Obstacle {
        Subject subject = finding.subjects().get(0);
        String directory = RelativePaths.parent(at.path());
        if (TerraformModule.isCode(at.path())
                && subject.resource().startsWith("module.")
                && !directory.equals(directoryOf(subject))) {
            throw new Obstacle("the setting is missing inside the module " + directory
                    + ", and an input for it can be added or passed in more than one right way");
        }
    }

    /** The directory of a Terraform root or a bundle. */
    static String directoryOf(Subject subject) {
        int colon = subject.deployment().indexOf(':');
        return RelativePaths.resolve(
                "", colon < 0 ? subject.deployment() : subject.deployment().substring(0, colon));
    }
}
