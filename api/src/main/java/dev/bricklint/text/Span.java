package dev.bricklint.text;

import org.jspecify.annotations.Nullable;

/** A half-open range of a file, in UTF-16 offsets. Lines and columns are 1-based. */
public record Span(SourceText source, int start, int end) implements Comparable<Span> {
    /** The start of a file whose text is not at hand. */
    public static Span ofFile(String path) {
        return new SourceText(path, "").span(0, 0);
    }

    public String path() {
        return source.path();
    }

    public String text() {
        return source.content().substring(start, end);
    }

    public int line() {
        return source.lineOf(start);
    }

    public int column() {
        return source.columnOf(start);
    }

    public int endLine() {
        return source.lineOf(end);
    }

    public int endColumn() {
        return source.columnOf(end);
    }

    /** From the start of this span to the end of another in the same file. */
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    public boolean contains(Span inner) {
        return start <= inner.start && inner.end <= end && path().equals(inner.path());
    }

    /** This span cut at the end of its first line. */
    public Span firstLine() {
        return new Span(source, start, Math.max(start, Math.min(end, source.line(line()).end)));
    }

    @Override
    public int compareTo(Span other) {
        int byPath = path().compareTo(other.path());
        return byPath != 0 ? byPath : start != other.start ? start - other.start : end - other.end;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span span && compareTo(span) == 0;
    }

    @Override
    public int hashCode() {
        return (path().hashCode() * 31 + start) * 31 + end;
    }

    /** How a sentence names it: {@code main.tf:12}. */
    public String place() {
        return path() + ":" + line();
    }

    @Override
    public String toString() {
        return place() + ":" + column();
    }
}
