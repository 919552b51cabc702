package dev.bricklint.report;

import dev.bricklint.result.Severity;

/** Lines for a terminal. All that is written to it is made {@link Inert}. */
final class Screen {
    /** An ANSI style. */
    enum Style {
        BOLD("1"),
        DIM("2"),
        RED("1;31"),
        GREEN("1;32"),
        YELLOW("1;33"),
        BLUE("1;34"),
        CYAN("1;36");

        private final String code;

        Style(String code) {
            this.code = code;
        }

        static Style of(Severity severity) {
            return severity == Severity.ERROR ? RED : severity == Severity.WARNING ? YELLOW : CYAN;
        }
    }

    private final StringBuilder out = new StringBuilder();
    private final boolean colour;

    Screen(boolean colour) {
        this.colour = colour;
    }

    Screen put(String text) {
        out.append(Inert.line(text));
        return this;
    }

    Screen put(Style style, String text) {
        if (!colour) {
            return put(text);
        }
        out.append("\u001b[").append(style.code).append('m');
        put(text);
        out.append("\u001b[0m");
        return this;
    }

    Screen endLine() {
        out.append('\n');
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
