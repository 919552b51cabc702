package dev.bricklint.files;

import dev.bricklint.text.FlawException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A result, or the flaw that prevented it, computed by the first thread that asks. */
public final class Once<T> {
    private @Nullable T result;
    private @Nullable FlawException failure;

    public synchronized T get(Supplier<T> computation) {
        if (failure != null) {
            throw failure;
        }
        if (result == null) {
            try {
                result = computation.get();
            } catch (FlawException flaw) {
                failure = flaw;
                throw flaw;
            }
        }
        return result;
    }
}
