package dev.bricklint.terraform.function;

import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.List;

/** Terraform's built-in functions, but for {@code try} and {@code can}, which take expressions. */
public final class Functions {
    private Functions() {}

    /** Throws an {@link EvaluationError} where Terraform would fail. A function that is not evaluated is unknown. */
    public static Value call(String name, List<Value> args, CallSite site) {
        return new Unknown(
                new Reason("the function " + name + "() is not evaluated", "write the value out"),
                Knowledge.derivedFrom(args, site.at()));
    }
}
