package dev.bricklint.suppress;

/** Spark conf and properties files. */
final class ConfSyntax extends Syntax {
    ConfSyntax(String text) {
        super(text);
    }

    @Override
    protected int step(int at) {
        int first = skipBlanks(at);
        // Spark reads a # later in the line as part of the value.
        return charAt(first) == '#' || charAt(first) == '!' ? lineComment(first) + 1 : lineEnd(at) + 1;
    }
}
