package dev.bricklint.value;

import dev.bricklint.text.Span;

/**
 * Why something is not known. Reports group by cause, so a cause names the missing input and quotes no value.
 *
 * @param cause a short clause, such as {@code var.node_type has no value}
 * @param remedy how to supply the value, in the imperative; empty when there is no way
 */
public record Reason(String cause, String remedy) {
    public static final String PASS_PLAN = "pass the plan with --resolved";
    public static final String PASS_BUNDLE = "pass the output of `databricks bundle validate -o json` with --resolved";

    /** For a cluster in a format that no reader takes. */
    public static Reason declaredWith(String tool) {
        return new Reason(
                "a cluster is declared with " + tool + ", which is not read",
                "save the job or cluster as JSON with the Databricks CLI, and exclude this file in bricklint.yml");
    }

    /** The remedy for what only the workspace knows, given the CLI command that lists it. */
    public static String exportWorkspace(String command) {
        return "export the workspace: save `" + command + "` in a folder, and name that as workspace in bricklint.yml";
    }

    /** For a value that is lost to an error at some place in its file. */
    public static Reason unreadable(Span error) {
        return new Reason(error.path() + " has an error", "correct the file");
    }
}
