package dev.bricklint.terraform;

import dev.bricklint.reader.DeploymentReader;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.edit.Uses;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads Terraform and OpenTofu. Only the roots that lead to Databricks compute become deployments. */
public final class TerraformReader implements DeploymentReader {
    @Override
    public List<Candidate> discover(Repository repository, Selection selection, Ledger ledger) {
        return discover(repository, selection, ledger, false);
    }

    /** The roots without compute too, for {@link TerraformValues} to read. */
    public static List<Candidate> everyRoot(Repository repository, Selection selection, Ledger ledger) {
        return discover(repository, selection, ledger, true);
    }

    private static List<Candidate> discover(Repository repository, Selection selection, Ledger ledger, boolean all) {
        Modules modules = new Modules(repository);
        TerragruntUnits terragrunt = new TerragruntUnits(repository, modules);
        ModuleGraph graph = new ModuleGraph(repository, modules, terragrunt.localModules());
        if (all) {
            graph.includeAll();
        }
        Map<String, TerragruntUnits.Found> units = terragrunt.withCompute(graph, ledger);

        Map<String, List<Selection.Configured>> configured = new HashMap<>();
        for (Selection.Configured entry : selection.configured()) {
            configured
                    .computeIfAbsent(RelativePaths.resolve("", entry.root()), root -> new ArrayList<>())
                    .add(entry);
        }
        for (String path : graph.dataFactoryFiles()) {
            if (!ledger.passesOver(path)) {
                ledger.notChecked(Span.ofFile(path), Reason.declaredWith("Data Factory"));
            }
        }
        Set<String> wrapped = Stacks.note(repository, modules, graph, configured.keySet(), ledger);
        for (TerragruntUnits.Found unit : units.values()) {
            wrapped.add(unit.module());
            wrapped.add(unit.directory());
        }
        Set<String> configuredRoots = new HashSet<>();
        for (String root : configured.keySet()) {
            if (graph.leadsToCompute(root) && !units.containsKey(root)) {
                configuredRoots.add(root);
            }
        }

        List<DeploymentSpec> specs = new ArrayList<>();
        for (Map.Entry<String, List<String>> found : new Roots(repository, modules, graph, ledger)
                .find(configuredRoots, wrapped)
                .entrySet()) {
            String root = found.getKey();
            List<Selection.Configured> entries = configured.get(root);
            if (entries == null && selection.varFiles().isEmpty()) {
                for (List<String> files :
                        new VariableFiles(repository, modules, root, found.getValue(), ledger).deployments()) {
                    specs.add(new DeploymentSpec(root, variantOf(root, files), files, null, null));
                }
                continue;
            }
            for (String path : found.getValue()) {
                ledger.passedOver(
                        path,
                        entries == null ? "--var-file replaces it" : "deployments in bricklint.yml does not list it");
            }
            specs.addAll(
                    entries != null
                            ? configuredSpecs(root, null, entries, selection)
                            : List.of(new DeploymentSpec(
                                    root, variantOf(root, selection.varFiles()), selection.varFiles(), null, null)));
        }
        for (TerragruntUnits.Found unit : units.values()) {
            List<Selection.Configured> entries = configured.get(unit.directory());
            specs.addAll(
                    entries != null
                            ? configuredSpecs(unit.module(), unit, entries, selection)
                            : List.of(new DeploymentSpec(unit.module(), null, selection.varFiles(), null, unit)));
        }
        List<Candidate> candidates = new ArrayList<>();
        for (DeploymentSpec spec : specs) {
            candidates.add(
                    new Candidate(spec.name(), new DeploymentLoader(spec, repository, modules, graph, units, ledger)));
        }
        return candidates;
    }

    @Override
    public Uses uses(Repository repository, Selection selection, Ledger ledger, Set<String> edited) {
        return new TerraformUses(repository, edited).in(discover(repository, selection, ledger));
    }

    private static List<DeploymentSpec> configuredSpecs(
            String root,
            TerragruntUnits.@Nullable Found unit,
            List<Selection.Configured> entries,
            Selection selection) {
        List<DeploymentSpec> specs = new ArrayList<>();
        for (Selection.Configured entry : entries) {
            String variant = entry.name();
            if (variant == null && !entry.varFiles().isEmpty()) {
                variant = variantOf(unit == null ? root : unit.directory(), entry.varFiles());
            } else if (variant == null && entries.size() > 1) {
                variant = String.valueOf(specs.size() + 1);
            }
            List<String> files = new ArrayList<>(entry.varFiles());
            files.addAll(selection.varFiles());
            specs.add(new DeploymentSpec(root, variant, files, entry.variables(), unit));
        }
        return specs;
    }

    /** The last variable file names the deployment, whether it was found, configured or given. */
    private static @Nullable String variantOf(String root, List<String> files) {
        return files.isEmpty() ? null : RelativePaths.relativize(root, files.get(files.size() - 1));
    }
}
