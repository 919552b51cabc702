package dev.bricklint.hcl;

import dev.bricklint.text.Span;

/** {@code name = value}. Its span runs from the name to the end of the value. */
public record Attribute(String name, Span nameAt, Expression value) {
    public Span at() {
        return nameAt.to(value.at());
    }
}
