package dev.bricklint.suppress;

import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Code in one language, such as a file or a notebook cell, that knows where each of its characters is written. */
final class Passage {
    private final SourceText source;
    private final String text;
    private final int @Nullable [] offsets;

    private Passage(SourceText source, String text, int @Nullable [] offsets) {
        this.source = source;
        this.text = text;
        this.offsets = offsets;
    }

    static Passage of(SourceText source) {
        return new Passage(source, source.content(), null);
    }

    String text() {
        return text;
    }

    Span span(int start, int end) {
        return offsets == null ? source.span(start, end) : source.span(offsets[start], offsets[end]);
    }

    /** Collects a passage from scattered characters of a file. */
    static final class Builder {
        private final SourceText source;
        private final StringBuilder text = new StringBuilder();
        private int[] offsets = new int[256];

        Builder(SourceText source) {
            this.source = source;
        }

        /** Adds a character, and the range of the file that spells it. */
        void add(char c, int start, int end) {
            if (text.length() + 1 == offsets.length) {
                offsets = Arrays.copyOf(offsets, offsets.length * 2);
            }
            offsets[text.length()] = start;
            text.append(c);
            offsets[text.length()] = end;
        }

        Passage build() {
            return new Passage(source, text.toString(), offsets);
        }
    }
}
