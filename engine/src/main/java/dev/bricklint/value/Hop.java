package dev.bricklint.value;

import dev.bricklint.text.Span;

/** One place that a value passed through. The note names it, as in {@code var.node_type}. */
public record Hop(Span at, String note) {}
