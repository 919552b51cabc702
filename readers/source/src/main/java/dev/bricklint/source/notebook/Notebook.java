package dev.bricklint.source.notebook;

import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.source.notebook.Cell.Language;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds the cells of a plain file, a Databricks notebook file or a Jupyter notebook. */
public final class Notebook {
    private static final String HEADER = "Databricks notebook source";
    private static final String MAGIC = "MAGIC";

    private final SourceText source;
    private final Language language;
    private final String commentMark;
    private final List<Cell> cells = new ArrayList<>();

    private Notebook(SourceText source, Language language) {
        this.source = source;
        this.language = language;
        this.commentMark = language == Language.SQL ? "--" : "#";
    }

    public static List<Cell> cells(SourceText source) {
        String extension = RelativePaths.extension(source.path());
        if (extension.equals("ipynb")) {
            return JupyterNotebook.cells(source);
        }
        Limit.CODE_CHARACTERS.check(source.content().length(), source.span(0, 0));
        Notebook notebook = new Notebook(source, Language.named(extension));
        String text = source.content();
        int firstLineEnd = text.indexOf('\n');
        String header = notebook.comment(firstLineEnd < 0 ? text : text.substring(0, firstLineEnd));
        if (header.startsWith(HEADER + "\r")) {
            throw InputException.invalid(
                    source.span(0, 0), "its lines end in a carriage return alone; save it with LF or CRLF");
        }
        if (!header.equals(HEADER)) {
            return List.of(new Cell(notebook.language, Snippet.of(source.span(0, text.length()))));
        }
        notebook.split();
        return notebook.cells;
    }

    private void split() {
        int cellStart = 0;
        Snippet.Builder magic = new Snippet.Builder();
        for (int number = 1; number <= source.lineCount(); number++) {
            Span line = source.line(number);
            if (!source.content().startsWith(commentMark, line.start())) {
                continue;
            }
            String text = line.text();
            String comment = comment(text);
            if (comment.startsWith("COMMAND ---")) {
                add(source.span(cellStart, line.start()), magic);
                cellStart = line.end();
                magic = new Snippet.Builder();
            } else if (comment.equals(MAGIC) || comment.startsWith(MAGIC + " ")) {
                int start = Math.min(line.start() + text.indexOf(MAGIC) + MAGIC.length() + 1, line.end());
                Span code = source.span(start, line.end());
                magic.add(code.text(), code);
                magic.add("\n", source.span(line.end(), line.end()));
            }
        }
        add(source.span(cellStart, source.content().length()), magic);
    }

    /** Magic lines are comments in the notebook's own language, so a cell is read both ways. */
    private void add(Span cell, Snippet.Builder magic) {
        if (magic.length() > 0) {
            cells.add(Cell.of(magic.build(cell), Language.IGNORED));
        }
        cells.add(Cell.of(Snippet.of(cell), language));
    }

    private String comment(String line) {
        return line.startsWith(commentMark)
                ? line.substring(commentMark.length()).replace('\u00A0', ' ').strip()
                : "";
    }
}
