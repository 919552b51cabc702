package dev.bricklint.terraform.expression;

import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.text.Span;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the operands that an unknown result does not show, as the 2 in {@code var.unset + 2}. With them, two
 * evaluations can be told apart even where both give an unknown.
 */
public final class LostOperands {
    private final List<Value> lost = new ArrayList<>();
    private List<Value> operands = new ArrayList<>();
    private @Nullable Span open;

    /** Those that were lost since the last call. */
    public List<Value> drain() {
        List<Value> drained = List.copyOf(lost);
        lost.clear();
        return drained;
    }

    Value watch(Expression expression, Supplier<Value> computation) {
        List<Value> siblings = operands;
        Span parent = open;
        operands = new ArrayList<>();
        open = expression.at();
        Value result = null;
        try {
            result = computation.get();
            // What a reference leads to is evaluated meanwhile too, and is no operand of it.
            if (parent != null && parent.contains(expression.at())) {
                siblings.add(result);
            }
            return result;
        } finally {
            if (result == null || hidesOperands(expression, result)) {
                lost.addAll(operands);
            }
            operands = siblings;
            open = parent;
        }
    }

    private static boolean hidesOperands(Expression expression, Value result) {
        return result instanceof Unknown unknown && (!unknown.isChoice() || expression instanceof Expression.Operation);
    }
}
