package dev.bricklint.databricks.stray;

import dev.bricklint.reader.DeploymentReader;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.data.DataFiles;
import dev.bricklint.reader.data.Json;
import dev.bricklint.reader.files.Keywords;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.reader.parallel.Workers;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Searches YAML, JSONC, templates and code for cluster settings, so that none goes unmentioned. It deploys none. */
public final class StrayFiles implements DeploymentReader {
    private static final Set<String> TEMPLATE_EXTENSIONS =
            Set.of("j2", "jinja", "jinja2", "tmpl", "tpl", "tftpl", "template");
    private static final List<String> CLUSTER_WORDS =
            List.of("node_type_id", "instance_pool_id", "new_cluster", "job_clusters");
    private static final Keywords CLUSTERS = new Keywords(CLUSTER_WORDS);
    private static final Keywords RESOURCES = new Keywords(List.of(
            "node_type_id",
            "instance_pool_id",
            "new_cluster",
            "task_key:",
            "libraries:",
            "num_workers",
            "spark_version",
            "min_workers",
            "nodeTypeId",
            "newClusterNodeType",
            "newClusterVersion"));

    @Override
    public List<Candidate> discover(Repository repository, Selection selection, Ledger ledger) {
        List<String> paths = new ArrayList<>();
        for (String path : repository.files()) {
            if (path.endsWith(".py")
                    || path.endsWith(".ipynb")
                    || path.endsWith(".jsonc")
                    || path.endsWith(".bicep")
                    || isScript(path)
                    || isYaml(path)
                    || isTemplate(path)) {
                paths.add(path);
            }
        }
        Workers.map(paths, path -> search(repository, path, ledger));
        return List.of();
    }

    private static boolean isScript(String path) {
        return path.endsWith(".sh") || path.endsWith(".ps1");
    }

    private static boolean isYaml(String path) {
        return (path.endsWith(".yml") || path.endsWith(".yaml"))
                && !path.endsWith("-lock.yaml")
                && !path.contains("spark-pipeline.y")
                && !RelativePaths.name(path).startsWith("bricklint.")
                && !RelativePaths.name(path).startsWith("copier.");
    }

    private static boolean isTemplate(String path) {
        if (!TEMPLATE_EXTENSIONS.contains(RelativePaths.extension(path))) {
            return path.endsWith(".jsonnet") || path.endsWith(".libsonnet");
        }
        String made = path.substring(0, path.lastIndexOf('.'));
        // A .tfvars.template is there to be copied by hand.
        return DataFiles.isJsonOrYaml(made)
                || made.endsWith(".tf")
                || (made.endsWith(".tfvars") && !path.endsWith(".template"));
    }

    /** Returns whether the file names a cluster setting. */
    private static boolean search(Repository repository, String path, Ledger ledger) {
        if (!(isYaml(path) || path.endsWith(".bicep") ? RESOURCES : CLUSTERS).anyIn(repository, path)) {
            return false;
        }
        try {
            if (isYaml(path)) {
                StrayData.note(repository, path, DataFiles.readBundle(repository, path), ledger);
            } else if (path.endsWith(".bicep")) {
                StrayCode.noteBicep(repository.read(path), ledger);
            } else if (isScript(path)) {
                StrayCode.noteScript(repository.read(path), ledger);
            } else if (isTemplate(path)) {
                note(
                        Span.ofFile(path),
                        new Reason(
                                "cluster settings are in a template that a script fills in",
                                "check the filled-in file, and exclude the template in bricklint.yml"),
                        ledger);
            } else if (path.endsWith(".jsonc")) {
                note(
                        Span.ofFile(path),
                        new Reason(
                                "cluster settings are in JSON with comments",
                                "save it as plain JSON, or exclude it in bricklint.yml"),
                        ledger);
            } else if (path.endsWith(".ipynb")) {
                StrayCode.noteNotebook(repository.parse(path, Json.PARSER), ledger);
            } else {
                StrayCode.notePython(repository.read(path), null, ledger);
            }
        } catch (InputException unreadable) {
            if (CLUSTERS.anyIn(repository, path)) {
                note(
                        unreadable.inputError().at(),
                        new Reason(
                                "a file names cluster settings but does not parse",
                                "correct it or fill it in, or exclude it in bricklint.yml"),
                        ledger);
            }
        }
        return true;
    }

    static void note(Span at, Reason reason, Ledger ledger) {
        if (!ledger.passesOverData(at.path(), "")) {
            ledger.notChecked(at, reason);
        }
    }
}
