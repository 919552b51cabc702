package dev.bricklint.fix;

import dev.bricklint.files.Repository;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Resolved;
import dev.bricklint.result.Result;
import dev.bricklint.result.Severity;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Differences;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the analysis makes of a revision: the groups that are at fault, or that may be. */
final class Trial {
    private final List<Group> groups;
    private final Revision revision;
    private final Repository repository;
    private final Result result;
    private final Map<List<String>, List<Group>> owners = new HashMap<>();
    private final Map<Group, String> blamed = new HashMap<>();
    private final Set<List<String>> troubled = new HashSet<>();
    private @Nullable String trouble;

    Trial(Original original, List<Group> groups) {
        this.groups = groups;
        revision = new Revision(groups);
        repository = revision.applyTo(original.repository());
        result = original.analyse(repository);
        for (Group group : groups) {
            for (List<String> resource : group.resources()) {
                owners.computeIfAbsent(resource, absent -> new ArrayList<>()).add(group);
            }
        }
        compareFindings(original);
        compareResources(original.result());
        if (result.tally().suppressed() < original.result().tally().suppressed()) {
            suspect(List.of(), "the value is also used where the finding is suppressed");
        }
        if (faults(result) > faults(original.result())) {
            suspect(List.of(), "the edited files cannot be analysed");
        }
    }

    Revision revision() {
        return revision;
    }

    Repository repository() {
        return repository;
    }

    Result result() {
        return result;
    }

    /** The groups that are certainly at fault, and why. */
    Map<Group, String> blamed() {
        return blamed;
    }

    /** What went wrong that no group could be blamed for. */
    @Nullable
    String trouble() {
        return trouble;
    }

    /** Whether a group is meant for a deployment that has the {@link #trouble}. */
    boolean suspects(Group group) {
        return group.resources().stream().anyMatch(resource -> troubled.contains(resource.subList(0, 1)));
    }

    private static long faults(Result result) {
        return result.notices().stream().filter(Notice::fault).count();
    }

    private void compareFindings(Original original) {
        Map<List<String>, Group> cured = new HashMap<>();
        List<Finding> fixed = new ArrayList<>();
        for (Group group : groups) {
            for (Proposal proposal : group.proposals()) {
                cured.put(Proposal.identityOf(proposal.finding()), group);
                fixed.add(proposal.finding());
            }
        }
        Set<List<String>> earlierTopics = new HashSet<>();
        original.result().findings().forEach(finding -> earlierTopics.add(Proposal.topicOf(finding)));
        fixed.forEach(finding -> earlierTopics.remove(Proposal.topicOf(finding)));
        for (Finding finding : original.unexpected(result.findings(), fixed)) {
            Group failed = cured.get(Proposal.identityOf(finding));
            if (failed != null) {
                blamed.putIfAbsent(failed, "the edit would not clear the finding");
            } else if (!isInherited(finding, earlierTopics)) {
                blameFor(finding);
            }
        }
        Set<Span> stillNeeded = original.placesOfHiddenFindings();
        for (Group group : stillNeeded.isEmpty() ? List.<Group>of() : groups) {
            if (group.changes().stream()
                    .anyMatch(change -> change instanceof Change.Swap && stillNeeded.contains(change.target()))) {
                blamed.putIfAbsent(group, "the value is also used where the finding is baselined or not reported");
            }
        }
    }

    /** A larger node type may keep a lesser fault of the old one, such as a disk that the driver does not use. */
    private boolean isInherited(Finding finding, Set<List<String>> earlierTopics) {
        return finding.severity() != Severity.ERROR
                && earlierTopics.contains(Proposal.topicOf(finding))
                && !revision.authorsOf(finding.at()).isEmpty();
    }

    private void blameFor(Finding added) {
        String reason = "the edit would cause a new " + added.rule() + " finding: " + added.message();
        List<Group> authors = revision.authorsOf(added.at());
        if (authors.size() != 1) {
            authors = owners.getOrDefault(Proposal.resourceOf(added), List.of());
        }
        if (authors.size() == 1) {
            blamed.putIfAbsent(authors.get(0), reason);
        } else {
            suspect(Proposal.resourceOf(added), reason);
        }
    }

    private void compareResources(Result before) {
        Map<List<String>, Resolved> earlier = new LinkedHashMap<>();
        for (Resolved resource : before.inventory().get()) {
            earlier.put(List.of(resource.deployment(), resource.resource()), resource);
        }
        for (Resolved resource : result.inventory().get()) {
            List<String> name = List.of(resource.deployment(), resource.resource());
            Resolved was = earlier.remove(name);
            if (was == null) {
                suspect(name, "the edit would create " + describe(resource));
            } else {
                compare(was, resource, name);
            }
        }
        earlier.forEach((name, resource) -> suspect(name, "the edit would remove " + describe(resource)));
    }

    private void compare(Resolved before, Resolved after, List<String> name) {
        // A finding about a cluster may well be cured in its policy or pool. Their other users are compared in turn.
        boolean isShared = after.kind().equals("policy") || after.kind().equals("pool");
        Map<Group, String> sparkKeys = new HashMap<>();
        Set<String> derived = new LinkedHashSet<>();
        Set<Group> intruders = new HashSet<>();
        Differences.between(before.document(), after.document(), "", (key, value) -> {
            List<Group> authors = authorsOf(value);
            if (authors.isEmpty()) {
                derived.add(key);
            } else if (!isShared
                    && authors.stream().noneMatch(group -> group.resources().contains(name))) {
                intruders.addAll(authors);
            } else if (authors.size() == 1 && key.contains(".")) {
                String other = sparkKeys.putIfAbsent(authors.get(0), key);
                if (other != null
                        && !Uses.isSameSetting(other, key)
                        && authors.get(0).changes().size() == 1) {
                    blamed.putIfAbsent(authors.get(0), "the value feeds both " + other + " and " + key);
                }
            }
        });
        if (intruders.isEmpty() && (derived.isEmpty() || owners.containsKey(name))) {
            return;
        }
        String reason = "the edit would also change " + describe(after) + ", which needs no such fix or another one";
        intruders.forEach(group -> blamed.putIfAbsent(group, reason));
        if (intruders.isEmpty()) {
            suspect(name, reason);
        }
    }

    private List<Group> authorsOf(Value value) {
        List<Group> authors = value instanceof Absent ? List.of() : revision.authorsOf(value.at());
        if (authors.size() < 2) {
            return authors;
        }
        String text = value.asText().orElse("");
        return authors.stream()
                .filter(group -> group.changes().stream()
                        .anyMatch(change -> change.text().equals(text)))
                .toList();
    }

    private void suspect(List<String> resource, String reason) {
        troubled.add(resource.subList(0, Math.min(1, resource.size())));
        trouble = trouble == null ? reason : trouble;
    }

    private static String describe(Resolved resource) {
        return resource.kind() + " \"" + resource.name() + "\" in " + resource.deployment();
    }
}
