package dev.bricklint.fix;

import dev.bricklint.files.Repository;
import dev.bricklint.report.Words;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Places the edits that a rule asks for in the files, or says why they cannot be made. */
final class Proposals {
    private final Sites sites;
    private final EditableFiles files;

    Proposals(Repository repository) {
        this.sites = new Sites(repository);
        this.files = new EditableFiles(repository);
    }

    Proposal of(Finding finding, Fix fix) throws Obstacle {
        Optional<String> module = finding.moduleLackingSetting();
        if (module.isPresent()) {
            throw new Obstacle("the setting is missing inside the module " + module.get()
                    + ", and an input for it can be added or passed in more than one right way");
        }
        List<Change> changes = new ArrayList<>(fix.edits().size());
        for (Fix.Edit edit : fix.edits()) {
            Change change = edit instanceof Fix.Replace replace
                    ? Literals.swap(replace.current(), replace.text())
                    : add(((Fix.Add) edit).innermost());
            files.require(change.target().path());
            changes.add(change);
        }
        return new Proposal(finding, changes, fix.unsafe());
    }

    private Change add(Fix.Add add) throws Obstacle {
        List<String> path = add.path();
        String key = path.get(0);
        if (!(add.container() instanceof Obj object)) {
            throw new Obstacle("no cluster is declared that could take the setting");
        }
        Value present = object.get(key);
        if (object.keys().contains(key) && path.size() == 1) {
            return Literals.swap(present, add.text());
        }
        if (object.keys().contains(key) || !(present instanceof Absent)) {
            throw new Obstacle(key + " at " + Words.place(present.at()) + " is not a mapping that is written out");
        }
        return new Change.Insertion(sites.find(object.at(), key), path, add.text(), add.quoted());
    }
}
