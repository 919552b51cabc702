package dev.bricklint.suppress;

import dev.bricklint.data.Json;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Splits a file into passages of one language each: a notebook into its cells, any other file into just one. */
final class Cells {
    /** A passage, and the extension of files in its language. */
    record Cell(Passage passage, String language) {}

    private Cells() {}

    static List<Cell> of(SourceText source) {
        String extension = RelativePaths.extension(source.path());
        if (extension.equals("ipynb")) {
            return jupyter(source);
        }
        String marker = extension.equals("sql") ? "--" : "#";
        return source.content().stripLeading().startsWith(marker + " Databricks notebook source")
                ? databricks(source, marker, extension)
                : List.of(new Cell(Passage.of(source), extension));
    }

    private static List<Cell> databricks(SourceText source, String marker, String language) {
        List<Cell> cells = new ArrayList<>();
        Passage.Builder cell = new Passage.Builder(source);
        String magic = marker + " MAGIC";
        for (int number = 1; number <= source.lineCount(); number++) {
            Span line = source.line(number);
            String text = line.text();
            if (text.startsWith(marker + " COMMAND ---")) {
                cells.add(cell(cell.build(), language));
                cell = new Passage.Builder(source);
            } else if (!text.startsWith(marker + " DBTITLE")
                    && !text.contains(marker + " Databricks notebook source")) {
                for (int at = text.startsWith(magic) ? magic.length() : 0; at < text.length(); at++) {
                    cell.add(text.charAt(at), line.start() + at, line.start() + at + 1);
                }
                cell.add('\n', line.end(), line.end());
            }
        }
        cells.add(cell(cell.build(), language));
        return cells;
    }

    private static List<Cell> jupyter(SourceText source) {
        Value notebook = Json.PARSER.parse(source);
        Value metadata = notebook.get("metadata");
        boolean isSql = metadata.get("application/vnd.databricks.v1+notebook", "language")
                .or(() -> metadata.get("language_info", "name"))
                .or(() -> metadata.get("kernelspec", "language"))
                .asText()
                .orElse("")
                .equalsIgnoreCase("sql");
        List<Cell> cells = new ArrayList<>();
        for (Value cell : items(notebook.get("cells"))) {
            if (cell.get("cell_type").asText().orElse("").equals("code")) {
                Passage.Builder code = new Passage.Builder(source);
                for (Value line : items(cell.get("source"))) {
                    if (line instanceof Str string) {
                        addJsonString(string, code);
                    }
                }
                cells.add(cell(code.build(), isSql ? "sql" : "py"));
            }
        }
        return cells;
    }

    private static void addJsonString(Str string, Passage.Builder code) {
        String json = string.at().source().content();
        int at = string.at().start() + 1;
        for (int index = 0; index < string.text().length(); index++) {
            int end = at + (json.charAt(at) != '\\' ? 1 : json.charAt(at + 1) == 'u' ? 6 : 2);
            code.add(string.text().charAt(index), at, end);
            at = end;
        }
    }

    private static List<Value> items(Value value) {
        return value instanceof Seq seq ? seq.items() : List.of(value);
    }

    /** A magic command at the start of a cell sets its language. */
    private static Cell cell(Passage passage, String language) {
        String text = passage.text().stripLeading();
        if (text.startsWith("%sql") || text.startsWith("%python")) {
            return new Cell(passage, text.startsWith("%sql") ? "sql" : "py");
        }
        return new Cell(passage, text.startsWith("%md") || text.startsWith("%sh") ? "" : language);
    }
}
