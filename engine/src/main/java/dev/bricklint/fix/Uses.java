package dev.bricklint.fix;

import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.report.Words;
import dev.bricklint.result.Subject;
import dev.bricklint.text.Flaw;
import dev.bricklint.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Where the syntax says that each edited literal or container ends up. The analysis sees only compute, so this is
 * what guards other settings and other kinds of resource.
 */
final class Uses {
    private static final Set<String> POLICY_VALUES = Set.of(Taint.ANY, "value", "defaultValue");

    private record Use(String setting, Span at) {}

    private final Map<Slot, Use> first = new HashMap<>();
    private final Map<Slot, String> objections = new HashMap<>();

    static Uses of(Repository repository, List<Group> groups) {
        Uses uses = new Uses();
        TerraformFlow terraform = new TerraformFlow(repository, uses);
        BundleFlow bundles = new BundleFlow(repository, uses);
        PythonFlow python = new PythonFlow(repository, uses);
        for (Group group : groups) {
            for (Proposal proposal : group.proposals()) {
                Subject subject = proposal.finding().subjects().get(0);
                for (Change change : proposal.changes()) {
                    // In SQL a literal stands beside its key.
                    if (RelativePaths.extension(change.target().path()).equals("sql")) {
                        continue;
                    }
                    if (PythonFlow.reads(change.target())) {
                        python.follow(change.slot());
                    } else if (subject.resource().startsWith("resources.")) {
                        bundles.mark(change.slot(), subject.directory());
                    } else if (subject.resource().contains("databricks_")) {
                        terraform.mark(change.slot(), subject.directory());
                    }
                }
            }
        }
        terraform.follow();
        bundles.follow();
        return uses;
    }

    /** Notes that a target gives its value to the compute setting at a path of keys. */
    void setting(Slot target, List<String> path, Span at) {
        // Modules guard optional settings this way, and the analysis shows what follows for compute.
        if (target.presenceOnly()) {
            return;
        }
        int last = path.size() - 1;
        while (last > 0 && POLICY_VALUES.contains(path.get(last))) {
            last--;
        }
        Use use = new Use(path.get(last), at);
        Use earlier = first.putIfAbsent(target, use);
        if (earlier != null && !isSameSetting(earlier.setting, use.setting)) {
            objections.putIfAbsent(
                    target,
                    "the value feeds different settings, at " + Words.place(earlier.at) + " and " + Words.place(at));
        }
    }

    /** Notes that a target reaches something that is no compute setting. */
    void other(Slot target, Span at) {
        objections.putIfAbsent(target, "the value is also used at " + Words.place(at));
    }

    /** Notes that some targets may reach anything, since a file in their way cannot be followed. */
    void untraceable(Taint targets, Flaw flaw) {
        String reason = "not every use of the value can be traced: " + flaw.at().path() + ": " + flaw.message();
        targets.forEach((target, path) -> objections.putIfAbsent(target, reason));
    }

    /** Why a group's targets must stay as they are. */
    Optional<String> objection(Group group) {
        for (Change change : group.changes()) {
            String objection = objections.getOrDefault(
                    change.slot(), objections.get(change.slot().presence()));
            if (objection != null) {
                return Optional.of(objection);
            }
        }
        return Optional.empty();
    }

    /** A policy names a setting with its containers in front, as in {@code aws_attributes.first_on_demand}. */
    static boolean isSameSetting(String one, String other) {
        return ("." + one).endsWith("." + other) || ("." + other).endsWith("." + one);
    }
}
