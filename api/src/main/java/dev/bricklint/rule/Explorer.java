package dev.bricklint.rule;

import dev.bricklint.value.Alternative;
import dev.bricklint.value.Condition;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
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

    /** A run yet to be made: what it assumes, and the choice that it was forked from. */
    private record Branch(Assumptions assumed, Unknown of) {}

    private static final class Fork extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Unknown choice;
        private final transient Collection<Assumptions> ways;

        Fork(Unknown choice, Collection<Assumptions> ways) {
            super(null, null, false, false);
            this.choice = choice;
            this.ways = ways;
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
        return value instanceof Unknown ? choose(value, new ArrayList<>(0)) : value;
    }

    /** The alternative that this run has already taken. A choice that is still open is given back as it is. */
    Value assumed(Value value) {
        try {
            return choose(value);
        } catch (Fork open) {
            return open.choice;
        }
    }

    /** What a body gives, unless it needs a value that is unknown or an open choice. */
    <T> T ifDetermined(Supplier<T> body, T otherwise) {
        try {
            return body.get();
        } catch (Undetermined | Fork unknown) {
            return otherwise;
        }
    }

    /** As {@link #choose(Value)}, adding to a list the conditions on the way that are written as one choice. */
    Value choose(Value value, List<Condition> way) {
        if (!(value instanceof Unknown choice && choice.isChoice())) {
            return value;
        }
        for (Alternative alternative : choice.alternatives()) {
            Condition condition = alternative.condition();
            if (assumed.include(condition)) {
                Value next = alternative.value();
                way.add(condition);
                return next instanceof Unknown inner && continues(choice, inner) ? choose(next, way) : choose(next);
            }
        }
        Collection<Assumptions> ways = assumed.branches(choice);
        if (ways.isEmpty()) {
            return new Unknown(choice.reason(), choice.origin());
        }
        throw new Fork(choice, ways);
    }

    /** Whether a nested choice is about the same unknown or in the same expression, and not another setting's. */
    private static boolean continues(Unknown outer, Unknown inner) {
        return outer.reason().cause().equals(inner.reason().cause())
                || outer.at().contains(inner.at());
    }

    void explore(Runnable body) {
        int earlier = drafts.size();
        Fork fork = runOnce(body);
        if (fork == null) {
            return;
        }
        if (!mayFork()) {
            undetermined.add(fork.choice);
            return;
        }
        drafts.subList(earlier, drafts.size()).clear();
        exploreWays(body, fork);
    }

    private void exploreWays(Runnable body, Fork first) {
        Assumptions outerAssumed = assumed;
        List<Draft> outerDrafts = drafts;
        List<Runs.Run> runs = new ArrayList<>(1);
        Deque<Branch> pending = new ArrayDeque<>(2);
        for (Assumptions way : first.ways) {
            pending.add(new Branch(way, first.choice));
        }
        try {
            while (!pending.isEmpty()) {
                Branch branch = pending.removeFirst();
                assumed = branch.assumed();
                drafts = new ArrayList<>();
                boolean hasRoom = runs.size() + pending.size() < MOST_RUNS;
                // If the alternative is itself a choice, fork on it now and save a run of the rule.
                Fork fork = hasRoom && nestedForks < MOST_NESTED_FORKS ? nextWithin(branch.of()) : null;
                fork = fork == null ? runOnce(body) : fork;
                if (fork != null && hasRoom && mayFork()) {

                    for (Assumptions way : fork.ways) {
                        pending.add(new Branch(way, fork.choice));
                    }
                } else {
                    runs.add(new Runs.Run(assumed, drafts));
                    if (fork != null) {
                        undetermined.add(fork.choice);
                    }
                }
            }
            if (!new Runs(runs, outerAssumed).addStanding(outerDrafts)) {
                undetermined.add(first.choice);
            }
        } finally {
            assumed = outerAssumed;
            drafts = outerDrafts;
        }
    }

    private @Nullable Fork nextWithin(Unknown choice) {
        return runOnce(() -> choose(choice));
    }

    private boolean mayFork() {
        return assumed.conditions().isEmpty() || ++nestedForks <= MOST_NESTED_FORKS;
    }

    /** Returns the fork that stopped the run, if one did. */
    private @Nullable Fork runOnce(Runnable body) {
        try {
            body.run();
        } catch (Undetermined stop) {
            undetermined.add(stop.value());
        } catch (Fork fork) {
            return fork;
        }
        return null;
    }
}
