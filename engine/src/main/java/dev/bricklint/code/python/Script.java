package dev.bricklint.code.python;

import dev.bricklint.code.notebook.Snippet;
import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.code.python.syntax.PythonParser;
import dev.bricklint.files.Parser;
import dev.bricklint.model.Usage;
import dev.bricklint.text.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A parsed module or cell, and the Python UDFs anywhere in it, whether or not that code is reached. */
public final class Script {
    /** Parses a whole file. */
    public static final Parser<Script> FILE =
            source -> parse(Snippet.of(source.span(0, source.content().length())));

    private final Node body;
    private final List<Usage> udfs = new ArrayList<>();

    private Script(Node body) {
        this.body = body;
    }

    /** Throws a {@link FlawException} at the first syntax error. */
    public static Script parse(Snippet code) {
        Limit.CODE_CHARACTERS.check(code.text().length(), code.span(0, 0));
        Script script = new Script(PythonParser.parse(code));
        String text = code.text();
        if (text.contains("udf") || text.contains("udtf") || text.contains("InPandas") || text.contains("InArrow")) {
            script.findUdfs();
        }
        return script;
    }

    Node body() {
        return body;
    }

    List<Usage> udfs() {
        return udfs;
    }

    private void findUdfs() {
        Map<String, String> meanings = new HashMap<>();
        List<Node> callees = new ArrayList<>();
        for (Node node : body.descendants()) {
            switch (node.kind()) {
                case CALL -> callees.add(node.child(0));
                case DEFINITION -> {
                    meanings.put(node.child(0).text(), "");
                    callees.addAll(node.childrenFrom(1));
                }
                case IMPORT_FROM -> {
                    boolean fromSpark =
                            node.text().startsWith("pyspark") || node.text().startsWith("mlflow");
                    for (Node name : node.children()) {
                        meanings.put(Imports.boundName(name), fromSpark ? name.text() : "");
                    }
                }
                default -> {}
            }
        }
        for (Node callee : callees) {
            String name =
                    callee.is(Node.Kind.NAME) ? meanings.getOrDefault(callee.text(), callee.text()) : callee.text();
            if ((callee.is(Node.Kind.NAME) || callee.is(Node.Kind.ATTRIBUTE)) && makesUdf(name, callee)) {
                udfs.add(new Usage(Usage.Feature.PYTHON_UDF, name, callee.nameSpan()));
            }
        }
        udfs.sort((left, right) -> left.at().compareTo(right.at()));
    }

    private static boolean makesUdf(String name, Node callee) {
        return switch (name) {
            case "udf", "pandas_udf", "arrow_udf", "udtf", "arrow_udtf", "spark_udf", "predict_batch_udf" -> true;
            case "mapInPandas", "mapInArrow", "applyInPandas", "applyInArrow" -> true;
            case "applyInPandasWithState", "transformWithStateInPandas" -> true;
            case "register" ->
                callee.is(Node.Kind.ATTRIBUTE)
                        && (callee.child(0).text().equals("udf")
                                || callee.child(0).text().equals("udtf"));
            default -> false;
        };
    }
}
