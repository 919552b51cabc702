package dev.bricklint.rule;

import dev.bricklint.model.Condition;
import dev.bricklint.text.Span;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a piece of a rule once for every way that the choices it reads can go, and keeps the findings that stand. */
final class Explorer {
    private static final int MOST_RUNS = 256;

    /** Choices within choices multiply, so all the parts of a rule share this many. The rest is not checked. */
    private static final int MOST_NESTED_FORKS = 500;

    private int nestedForks;
    private final List<Unknown> undetermined = new ArrayList<>();
    private Assumptions assumed = Assumptions.NONE;
    private List<Draft> drafts = new ArrayList<>();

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
        return choose(value, new ArrayList<>(0));
    }

    /** As {@link #choose(Value)}, adding to a list the conditions on the way that are written as one choice. */
    Value choose(Value value, List<Condition> way) {
        if (!(value instanceof Unknown choice && choice.isChoice())) {
            return value;
        }
        for (Alternative alternative : choice.alternatives()) {
            Condition condition = Condition.of(alternative);
            if (assumed.include(condition)) {
                Value next = alternative.value();
                way.add(condition);
                return next instanceof Unknown inner && continues(choice, inner) ? choose(next, way) : choose(next);
            }
        }
        if (assumed.branches(choice).isEmpty()) {
            return new Unknown(choice.reason(), choice.origin());
        }
        throw new Fork(choice);
    }

    /** Whether a nested choice is about the same unknown or in the same expression, and not another setting's. */
    private static boolean continues(Unknown outer, Unknown inner) {
        Span whole = outer.at();
        Span part = inner.at();
        return outer.reason().cause().equals(inner.reason().cause())
                || (whole.path().equals(part.path()) && whole.start() <= part.start() && part.end() <= whole.end());
    }

    void explore(Runnable body) {
        Assumptions outerAssumed = assumed;
        List<Draft> outerDrafts = drafts;
        List<Runs.Run> runs = new ArrayList<>(1);
        Deque<Assumptions> pending = new ArrayDeque<>(2);
        pending.add(outerAssumed);
        Unknown firstChoice = null;
        try {
            while (!pending.isEmpty()) {
                assumed = pending.removeFirst();
                drafts = new ArrayList<>();
                Unknown choice = runOnce(body);
                if (choice != null && runs.size() + pending.size() < MOST_RUNS && mayFork()) {
                    firstChoice = firstChoice == null ? choice : firstChoice;
                    pending.addAll(assumed.branches(choice));
                } else {
                    runs.add(new Runs.Run(assumed, drafts));
                    if (choice != null) {
                        undetermined.add(choice);
                    }
                }
            }
            if (firstChoice == null) {
                outerDrafts.addAll(drafts);
            } else if (!new Runs(runs, outerAssumed).addStanding(outerDrafts)) {
                undetermined.add(firstChoice);
            }
        } finally {
            assumed = outerAssumed;
            drafts = outerDrafts;
        }
    }

    private boolean mayFork() {
        return assumed.conditions().isEmpty() || ++nestedForks <= MOST_NESTED_FORKS;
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
}
