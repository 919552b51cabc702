package dev.bricklint.model;

import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;

/**
 * A streaming read.
 *
 * @param format such as {@code cloudFiles}, {@code kafka} or {@code delta}; absent when a table is read by name
 * @param input the table name or path; absent when there is none
 * @param options the reader's options, keys as written
 */
public record StreamRead(Span at, Value format, Value input, Obj options) {}
