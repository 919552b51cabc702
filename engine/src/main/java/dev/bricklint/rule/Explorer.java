package dev.bricklint.rule;

import dev.bricklint.value.Alternative;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs a piece of a rule once for every way that the choices it reads can go. A finding stands when it comes up every
 * time, or every time that one condition holds. One that needs several conditions, which may never hold together, is
 * only noted as not checked.
 */
final class Explorer {
    private static final int MOST_RUNS = 256;

    private final List<Unknown> undetermined = new ArrayList<>();
    private Map<String, String> assumed = Map.of();
    private List<Draft> drafts = new ArrayList<>();

    private record Run(Map<String, String> assumed, List<Draft> drafts) {}

    private static final class Fork extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Unknown choice;

        Fork(Unknown choice) {
            super(null, null, false, false);
            this.choice = choice;
        }
    }

    List<Draft> drafts() {
        return drafts;
    }

    List<Unknown> undetermined() {
        return undetermined;
    }

    /** The alternative that holds in this run. Anything but a choice is given back as it is. */
    Value choose(Value value) {
        Value chosen = value;
        while (chosen instanceof Unknown choice && choice.isChoice()) {
            chosen = alternativeOf(choice);
        }
        return chosen;
    }

    private Value alternativeOf(Unknown choice) {
        List<Alternative> alternatives = choice.alternatives();
        for (Alternative alternative : alternatives) {
            if (alternative.outcome().equals(assumed.get(alternative.subject()))) {
                return alternative.value();
            }
        }
        if (assumed.containsKey(alternatives.get(0).subject())) {
            return new Unknown(choice.reason(), choice.origin());
        }
        throw new Fork(choice);
    }

    void explore(Runnable body) {
        Map<String, String> outerAssumed = assumed;
        List<Draft> outerDrafts = drafts;
        List<Run> runs = new ArrayList<>(1);
        Deque<Map<String, String>> pending = new ArrayDeque<>(2);
        pending.add(outerAssumed);
        Unknown firstChoice = null;
        try {
            while (!pending.isEmpty()) {
                assumed = pending.removeFirst();
                drafts = new ArrayList<>();
                Unknown choice = runOnce(body);
                if (choice != null && runs.size() + pending.size() < MOST_RUNS) {
                    firstChoice = firstChoice == null ? choice : firstChoice;
                    pending.addAll(branches(choice));
                } else {
                    runs.add(new Run(assumed, drafts));
                    if (choice != null) {
                        undetermined.add(choice);
                    }
                }
            }
            outerDrafts.addAll(firstChoice == null ? drafts : standing(runs, outerAssumed, firstChoice));
        } finally {
            assumed = outerAssumed;
            drafts = outerDrafts;
        }
    }

    /** Returns the choice that stopped the run, if one did. */
    private @Nullable Unknown runOnce(Runnable body) {
        try {
            body.run();
        } catch (Undetermined stop) {
            undetermined.add(stop.value());
        } catch (Fork fork) {
            return fork.choice;
        }
        return null;
    }

    private Collection<Map<String, String>> branches(Unknown choice) {
        Set<Map<String, String>> branches = new LinkedHashSet<>();
        for (Alternative alternative : choice.alternatives()) {
            Map<String, String> branch = new LinkedHashMap<>(assumed);
            branch.put(alternative.subject(), alternative.outcome());
            branches.add(branch);
        }
        return branches;
    }

    private List<Draft> standing(List<Run> runs, Map<String, String> given, Unknown choice) {
        Map<List<Object>, Draft> distinct = new LinkedHashMap<>();
        Map<List<Object>, BitSet> foundIn = new HashMap<>();
        for (int index = 0; index < runs.size(); index++) {
            for (Draft draft : runs.get(index).drafts()) {
                distinct.putIfAbsent(draft.identity(), draft);
                foundIn.computeIfAbsent(draft.identity(), absent -> new BitSet())
                        .set(index);
            }
        }
        List<Draft> standing = new ArrayList<>();
        distinct.forEach((identity, draft) -> {
            BitSet found = Objects.requireNonNull(foundIn.get(identity));
            if (found.cardinality() == runs.size()) {
                standing.add(draft);
                return;
            }
            Optional<String> condition = draft.isConditional() ? Optional.empty() : sufficient(runs, found, given);
            condition.ifPresentOrElse(when -> standing.add(draft.when(when)), () -> undetermined.add(choice));
        });
        return standing;
    }

    /** A condition under which every possible run has the finding. */
    private static Optional<String> sufficient(List<Run> runs, BitSet found, Map<String, String> given) {
        for (int index = found.nextSetBit(0); index >= 0; index = found.nextSetBit(index + 1)) {
            for (Map.Entry<String, String> condition : runs.get(index).assumed().entrySet()) {
                if (!given.containsKey(condition.getKey()) && alwaysFound(condition, runs, found)) {
                    return Optional.of(condition.getKey() + " is " + condition.getValue());
                }
            }
        }
        return Optional.empty();
    }

    private static boolean alwaysFound(Map.Entry<String, String> condition, List<Run> runs, BitSet found) {
        for (int index = found.nextClearBit(0); index < runs.size(); index = found.nextClearBit(index + 1)) {
            String outcome = runs.get(index).assumed().get(condition.getKey());
            if (outcome == null || outcome.equals(condition.getValue())) {
                return false;
            }
        }
        return true;
    }
}
