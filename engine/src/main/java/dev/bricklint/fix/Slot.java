package dev.bricklint.fix;

import dev.bricklint.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a change puts its value: in a literal, or at a path of keys below a container. The methods are written out, as
 * those of records are slow to link.
 */
record Slot(Span at, List<String> path) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slot slot && at.equals(slot.at) && path.equals(slot.path);
    }

    @Override
    public int hashCode() {
        return at.hashCode() * 31 + path.hashCode();
    }
}
