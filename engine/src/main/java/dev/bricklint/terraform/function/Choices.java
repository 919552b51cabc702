package dev.bricklint.terraform.function;

import dev.bricklint.text.Span;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Bool;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries a computation into each outcome of the choices among its inputs. */
final class Choices {
    /** Past this many evaluations, the choices that remain count as plain unknowns. */
    private static final int MOST_EVALUATIONS = 64;

    private final Function<List<Value>, Value> computation;
    private final Span at;
    private int evaluations;

    private Choices(Function<List<Value>, Value> computation, Span at) {
        this.computation = computation;
        this.at = at;
    }

    static boolean anyIn(List<Value> inputs) {
        return firstIn(inputs) != null;
    }

    /** The computation sees no choice. An outcome under which it fails is unknown. */
    static Value distribute(List<Value> inputs, Span at, Function<List<Value>, Value> computation) {
        return new Choices(computation, at).over(inputs);
    }

    private Value over(List<Value> inputs) {
        Unknown choice = firstIn(inputs);
        if (choice == null) {
            evaluations++;
            try {
                return computation.apply(inputs);
            } catch (EvaluationError error) {
                return error.asUnknown();
            }
        }
        if (evaluations >= MOST_EVALUATIONS) {
            return new Unknown(choice.reason(), Knowledge.derivedFrom(inputs, at));
        }
        List<Alternative> results = new ArrayList<>();
        for (Alternative alternative : choice.alternatives()) {
            List<Value> narrowed = new ArrayList<>(inputs.size());
            boolean replaced = false;
            for (Value input : inputs) {
                boolean isTheChoice = !replaced && isChoice(input);
                narrowed.add(isTheChoice ? alternative.value() : narrow(input, alternative));
                replaced |= isTheChoice;
            }
            results.add(alternative.withValue(over(narrowed)));
        }
        Value agreed = agreedBoolean(results);
        Origin origin = Origin.computed(at, List.of(choice));
        return agreed != null ? origin.handDown(agreed) : Unknown.choice(choice.reason(), results, origin);
    }

    private static Value narrow(Value input, Alternative taken) {
        if (input instanceof Unknown unknown) {
            for (Alternative own : unknown.alternatives()) {
                if (own.subject().equals(taken.subject()) && own.outcome().equals(taken.outcome())) {
                    return own.value();
                }
            }
        }
        return input;
    }

    private static @Nullable Value agreedBoolean(List<Alternative> results) {
        Bool agreed = null;
        for (Alternative result : results) {
            if (!(result.value() instanceof Bool bool) || (agreed != null && agreed.value() != bool.value())) {
                return null;
            }
            agreed = agreed != null && agreed.isSensitive() ? agreed : bool;
        }
        return agreed;
    }

    private static @Nullable Unknown firstIn(List<Value> inputs) {
        for (Value input : inputs) {
            if (isChoice(input)) {
                return (Unknown) input;
            }
        }
        return null;
    }

    private static boolean isChoice(Value value) {
        return value instanceof Unknown unknown && unknown.isChoice();
    }
}
