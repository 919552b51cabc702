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
    /** No choice keeps more outcomes than this, so there is no use in evaluating more. */
    private static final int MOST_EVALUATIONS = 64;

    private final Function<List<Value>, Value> computation;
    private final Span at;
    private int evaluations;

    private Choices(Function<List<Value>, Value> computation, Span at) {
        this.computation = computation;
        this.at = at;
    }

    static boolean anyIn(List<Value> inputs) {
        return firstIn(inputs) >= 0;
    }

    /**
     * The computation sees no choice. An outcome under which it fails is unknown. When there are too many outcomes, it
     * runs once more with plain unknowns for the choices.
     */
    static Value distribute(List<Value> inputs, Span at, Function<List<Value>, Value> computation) {
        Value distributed = new Choices(computation, at).over(inputs, 0);
        if (distributed != null) {
            return distributed;
        }
        List<Value> plain = new ArrayList<>(inputs.size());
        for (Value input : inputs) {
            plain.add(isChoice(input) ? Knowledge.opaque((Unknown) input) : input);
        }
        return computation.apply(plain);
    }

    private @Nullable Value over(List<Value> inputs, int depth) {
        if (evaluations == MOST_EVALUATIONS || depth > MOST_EVALUATIONS) {
            return null;
        }
        int first = firstIn(inputs);
        if (first < 0) {
            evaluations++;
            try {
                return computation.apply(inputs);
            } catch (EvaluationError error) {
                return error.asUnknown();
            }
        }
        Unknown choice = (Unknown) inputs.get(first);
        List<Alternative> results = new ArrayList<>();
        for (Alternative alternative : choice.alternatives()) {
            List<Value> narrowed = new ArrayList<>(inputs.size());
            for (Value input : inputs) {
                narrowed.add(narrowed.size() == first ? alternative.value() : narrow(input, alternative));
            }
            Value result = over(narrowed, depth + 1);
            if (result == null) {
                return null;
            }
            results.add(alternative.withValue(result));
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

    private static int firstIn(List<Value> inputs) {
        for (int index = 0; index < inputs.size(); index++) {
            if (isChoice(inputs.get(index))) {
                return index;
            }
        }
        return -1;
    }

    private static boolean isChoice(Value value) {
        return value instanceof Unknown unknown && unknown.isChoice();
    }
}
