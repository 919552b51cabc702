package dev.bricklint.databricks.stray;

import dev.bricklint.reader.Ledger;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Accounts for code that declares a cluster. It is only searched as text. */
final class StrayCode {
    /** What follows a key that is given a value, also in JSON that is quoted for a shell. */
    private static final String IS_SET = "\\\\?[\"']?]?\\s*(?::|=(?!=))";

    private static final String HARDWARE = "(?:node_type_id|instance_pool_id)";

    /** Not after a subscript, since that is also how a data frame fills a column. */
    private static final String LITERAL = HARDWARE + "[\"']?\\s*[:=]\\s*[\"']\\w";

    private static final String NODE_TYPE_OR_POOL = "\\.\\d*x?large[\"']|[\"']Standard_[A-Z]+\\d"
            + "|-(?:standard|highmem|highcpu)-\\d+[\"']|select_node_type\\(|\\d-pool-\\w+[\"']";

    private StrayCode() {}

    /** Only code counts, since an output may show any cluster of the workspace. */
    static void noteNotebook(Value notebook, Ledger ledger) {
        for (Value cell : notebook.get("cells") instanceof Seq cells ? cells.items() : List.<Value>of()) {
            Value source = cell.get("source");
            if (cell.get("cell_type").asText().orElse("").equals("code")) {
                StringBuilder code = new StringBuilder();
                for (Value line : source instanceof Seq lines ? lines.items() : List.of(source)) {
                    code.append(line.asText().orElse(""));
                }
                notePython(new SourceText("", code.toString()), source.at().firstLine(), ledger);
            }
        }
    }

    /**
     * Outside Airflow, code that only passes these settings along declares nothing. So the value must be a literal, or
     * the code must choose a node type or a pool somewhere.
     *
     * @param cell where the code stands, if it is a notebook's
     */
    static void notePython(SourceText source, @Nullable Span cell, Ledger ledger) {
        String code = source.content();
        // A bundle says for itself that its Python is not checked.
        if (code.contains("databricks.bundles")) {
            return;
        }
        boolean isAirflow = code.contains("from airflow") || code.contains("import airflow");
        Span at = find(isAirflow ? "(?:new_cluster|job_clusters|node_type_id)" + IS_SET : LITERAL, source);
        if (at == null && !isAirflow && find(NODE_TYPE_OR_POOL, source) != null) {
            at = find(HARDWARE + IS_SET, source);
        }
        note(at != null && cell != null ? cell : at, isAirflow ? "Airflow" : "Python code", ledger);
    }

    static void noteScript(SourceText source, Ledger ledger) {
        note(find(HARDWARE + IS_SET, source), "a shell script", ledger);
    }

    /** Other services have a Spark version and workers too. */
    static void noteBicep(SourceText source, Ledger ledger) {
        Span linkedService = find("newCluster(?:NodeType|Version)", source);
        if (linkedService != null) {
            note(linkedService, "Data Factory", ledger);
        } else if (source.content().toLowerCase(Locale.ROOT).contains("databricks")) {
            note(find("(?i)node_?type_?id|instance_pool_id|num_workers|spark_version", source), "Bicep", ledger);
        }
    }

    /** The first match on a line that is no comment. */
    private static @Nullable Span find(String regex, SourceText source) {
        Matcher match = Pattern.compile(regex).matcher(source.content());
        for (int from = 0; match.find(from); ) {
            Span at = source.span(match.start(), match.end());
            String line = source.line(at.line()).text().stripLeading();
            if (!line.startsWith("#") && !line.startsWith("//")) {
                return at;
            }
            from = Math.max(match.end(), source.line(at.line()).end());
        }
        return null;
    }

    private static void note(@Nullable Span at, String tool, Ledger ledger) {
        if (at != null) {
            StrayFiles.note(at, Reason.declaredWith(tool), ledger);
        }
    }
}
