package dev.bricklint.terraform;

import dev.bricklint.hcl.Attribute;
import dev.bricklint.hcl.Block;
import dev.bricklint.hcl.Expression;
import dev.bricklint.terraform.expression.Evaluator;
import dev.bricklint.text.Span;
import dev.bricklint.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that a module call gives to one instance of its module. */
record Arguments(Block call, Evaluator evaluator) implements Inputs {
    @Override
    public @Nullable Value given(String variable, Span at) {
        Attribute argument = call.body().attribute(variable);
        return argument == null ? null : evaluator.evaluate(argument).via(argument.at(), "module." + call.label(0));
    }

    @Override
    public List<Span> written(String variable) {
        Attribute argument = call.body().attribute(variable);
        return argument == null || argument.value() instanceof Expression.Traversal
                ? List.of()
                : List.of(argument.value().at());
    }

    @Override
    public String remedy() {
        return "pass it to module." + call.label(0);
    }
}
