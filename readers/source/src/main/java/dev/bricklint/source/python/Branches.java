package dev.bricklint.source.python;

import dev.bricklint.text.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs both sides of an {@code if} whose test is unknown. State is never copied or merged. After {@code x = 1; if c: x =
 * 2}, the variable holds the {@link Choice} "2 if c, else 1". Reading it under {@code if c} again gives plain 2.
 */
final class Branches {
    /** The branches taken to reach the present code, the latest first. */
    static final class Route {
        private final @Nullable BranchPoint point;
        private final boolean outcome;
        private final Route earlier;
        private final int length;

        /** The module or source file whose top level the route starts in. */
        final ModuleRun owner;

        private Route(ModuleRun owner) {
            this.point = null;
            this.outcome = true;
            this.earlier = this;
            this.length = 0;
            this.owner = owner;
        }

        private Route(BranchPoint point, boolean outcome, Route earlier) {
            this.point = point;
            this.outcome = outcome;
            this.earlier = earlier;
            this.length = earlier.length + 1;
            this.owner = earlier.owner;
        }

        int length() {
            return length;
        }

        Route sharedWith(Route other) {
            Route left = this;
            Route right = other;
            while (left != right && left.length + right.length > 0) {
                if (left.length >= right.length) {
                    left = left.earlier;
                } else {
                    right = right.earlier;
                }
            }
            return left;
        }
    }

    private final StepBudget budget;
    private Route route = new Route(new ModuleRun(""));

    Branches(StepBudget budget) {
        this.budget = budget;
    }

    Route route() {
        return route;
    }

    /** Starts a top level, with nothing assumed. */
    void start(ModuleRun owner) {
        route = new Route(owner);
    }

    /** Notes a change to an object. When one module changes another's object, neither can be reused. */
    void noteChange(Route createdOn) {
        if (createdOn.owner != route.owner) {
            createdOn.owner.preventReuse();
            route.owner.preventReuse();
        }
    }

    /** Whether the assumptions are those of an earlier route. */
    boolean isAt(Route earlier) {
        return earlier == route || earlier.length + route.length == 0;
    }

    void resume(Route earlier) {
        route = earlier;
    }

    /** Whether the current code stands for many rounds of a loop. */
    boolean isRepeating() {
        for (Route step = route; step.point != null; step = step.earlier) {
            if (step.point.repeats()) {
                return true;
            }
        }
        return false;
    }

    private void assume(Route base, BranchPoint point, boolean outcome) {
        Limit.REFERENCE_DEPTH.check(base.length, point.at);
        route = new Route(point, outcome, base);
    }

    /** The way that the route settles for a point. Where {@code a or b} is false, so is {@code b}. */
    private @Nullable Boolean assumed(BranchPoint point) {
        Boolean outcome = stated(point);
        for (Route step = route; outcome == null && step.point != null; step = step.earlier) {
            Choice parts = step.point.parts;
            if (parts != null && point.isRelatedTo(parts)) {
                boolean mayHold = mayGive(parts, step.outcome, point, true);
                outcome = mayHold == mayGive(parts, step.outcome, point, false) ? null : mayHold;
            }
        }
        return outcome;
    }

    /** Whether a truth can be the wanted one on this route, if a point goes a certain way. */
    private boolean mayGive(PyValue truth, boolean wanted, BranchPoint point, boolean way) {
        if (!(truth instanceof Choice choice)) {
            return !(truth instanceof Known known) || known.isTrue() == wanted;
        }
        Boolean taken = choice.point().given(point, way);
        taken = taken == null ? stated(choice.point()) : taken;
        return taken != null
                ? mayGive(taken ? choice.yes() : choice.no(), wanted, point, way)
                : mayGive(choice.yes(), wanted, point, way) || mayGive(choice.no(), wanted, point, way);
    }

    private @Nullable Boolean stated(BranchPoint point) {
        budget.spend(1 + route.length / 16, point.at);
        for (Route step = route; step.point != null; step = step.earlier) {
            Boolean outcome = point.given(step.point, step.outcome);
            if (outcome != null) {
                return outcome;
            }
        }
        return null;
    }

    /** A value without the outcomes that the current assumptions rule out. */
    PyValue narrow(PyValue value) {
        return value instanceof Choice && route.length > 0 ? each(value, outcome -> outcome) : value;
    }

    /** What a variable holds after a write: the new value in the branches taken since it was created, else the old one. */
    PyValue written(PyValue value, PyValue old, Route since) {
        if (isAt(since)) {
            return value;
        }
        Route here = route;
        Route shared = here.sharedWith(since);
        List<Route> steps = new ArrayList<>();
        for (Route step = here; step != shared && step.point != null; step = step.earlier) {
            steps.add(step);
        }
        // For each branch, outermost first, find what the old value is when that branch is not taken.
        PyValue[] otherwise = new PyValue[steps.size()];
        PyValue left = old;
        for (int index = steps.size() - 1; index >= 0; index--) {
            Route step = steps.get(index);
            BranchPoint point = Objects.requireNonNull(step.point);
            budget.spend(Choice.size(left), point.at);
            route = new Route(point, !step.outcome, step.earlier);
            otherwise[index] = narrow(left);
            route = step;
            left = withoutSettledTop(left);
        }
        route = here;
        PyValue result = value;
        for (int index = 0; index < steps.size(); index++) {
            Route step = steps.get(index);
            BranchPoint point = Objects.requireNonNull(step.point);
            result = step.outcome
                    ? Choice.of(point, result, otherwise[index])
                    : Choice.of(point, otherwise[index], result);
        }
        return result;
    }

    /** A value without its outer choices, as far as the current assumptions decide them. */
    private PyValue withoutSettledTop(PyValue value) {
        if (!(value instanceof Choice choice)) {
            return value;
        }
        Boolean outcome = assumed(choice.point());
        return outcome == null ? value : withoutSettledTop(outcome ? choice.yes() : choice.no());
    }

    /** Computes a value for each side of a condition. */
    PyValue choose(BranchPoint point, Supplier<PyValue> yes, Supplier<PyValue> no) {
        Boolean outcome = assumed(point);
        if (outcome != null) {
            return outcome ? yes.get() : no.get();
        }
        Route base = route;
        assume(base, point, true);
        PyValue whenTrue = yes.get();
        assume(base, point, false);
        PyValue whenFalse = no.get();
        route = base;
        return Choice.of(point, whenTrue, whenFalse);
    }

    /** Applies a function to each outcome of a value, under the assumptions that lead to it. */
    PyValue each(PyValue value, UnaryOperator<PyValue> function) {
        return value instanceof Choice choice
                ? choose(choice.point(), () -> each(choice.yes(), function), () -> each(choice.no(), function))
                : function.apply(value);
    }

    /** Applies a function to each combination of outcomes. Choices past a manageable number become unknowns. */
    PyValue eachOf(List<PyValue> values, Function<List<PyValue>, PyValue> function) {
        return eachOf(values, 0, 1, function);
    }

    private PyValue eachOf(
            List<PyValue> values, int from, int combinations, Function<List<PyValue>, PyValue> function) {
        List<PyValue> settled = values;
        for (int index = from; index < values.size(); index++) {
            if (values.get(index) instanceof Choice choice) {
                List<PyValue> copy = settled == values ? new ArrayList<>(values) : settled;
                int place = index;
                if (combinations * choice.size() <= Choice.MOST_OUTCOMES) {
                    return each(choice, outcome -> {
                        copy.set(place, outcome);
                        return eachOf(copy, place + 1, combinations * choice.size(), function);
                    });
                }
                copy.set(place, Opaque.from(choice, choice.point().at));
                settled = copy;
            }
        }
        return function.apply(settled);
    }

    /** Runs statements for each side of a condition. When one side returns, the code after it assumes the other. */
    Completion fork(BranchPoint point, Supplier<Completion> yes, Supplier<Completion> no) {
        Boolean outcome = assumed(point);
        if (outcome != null) {
            return outcome ? yes.get() : no.get();
        }
        Route base = route;
        assume(base, point, true);
        Completion whenTrue = yes.get();
        Route afterTrue = route;
        assume(base, point, false);
        Completion whenFalse = no.get();
        Route afterFalse = route;
        route = base;
        boolean trueGoesOn = whenTrue == Completion.NEXT;
        boolean falseGoesOn = whenFalse == Completion.NEXT;
        if (trueGoesOn != falseGoesOn && whenTrue != Completion.RAISE && whenFalse != Completion.RAISE) {
            route = trueGoesOn ? afterTrue : afterFalse;
        } else if ((trueGoesOn && afterTrue.earlier != base) || (falseGoesOn && afterFalse.earlier != base)) {
            assume(base, BranchPoint.that(point.at, "leads to an early exit", point.reason), false);
        }
        return whenTrue.leastAbrupt(whenFalse);
    }
}
