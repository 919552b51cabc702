package dev.bricklint.terraform;

import dev.bricklint.declared.FrontEnd;
import dev.bricklint.declared.Selection;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads Terraform and OpenTofu. Only the roots that lead to Databricks compute become deployments. */
public final class TerraformFrontEnd implements FrontEnd {
    @Override
    public List<Candidate> discover(Repository repository, Selection selection) {
        Modules modules = new Modules(repository);
        ModuleGraph graph = new ModuleGraph(repository, modules);
        Terragrunt terragrunt = new Terragrunt(repository, graph);

        Map<String, List<Selection.Configured>> configured = new HashMap<>();
        for (Selection.Configured entry : selection.configured()) {
            configured
                    .computeIfAbsent(RelativePaths.resolve("", entry.root()), root -> new ArrayList<>())
                    .add(entry);
        }
        Set<String> roots = new TreeSet<>(graph.roots());
        roots.addAll(terragrunt.roots());
        for (String root : configured.keySet()) {
            if (graph.leadsToCompute(root)) {
                roots.add(root);
            }
        }

        VariableFiles variableFiles = new VariableFiles(repository, modules, roots);
        List<Candidate> candidates = new ArrayList<>();
        for (String root : roots) {
            List<Plan> plans = configured.containsKey(root)
                    ? configuredPlans(root, configured.get(root), selection)
                    : foundPlans(root, variableFiles, terragrunt.unitsOf(root), selection);
            for (Plan plan : plans) {
                candidates.add(new Candidate(plan.name(), new DeploymentLoader(plan, repository, modules, graph)));
            }
        }
        return candidates;
    }

    private static List<Plan> configuredPlans(String root, List<Selection.Configured> entries, Selection selection) {
        List<Plan> plans = new ArrayList<>();
        for (Selection.Configured entry : entries) {
            String variant = entry.name();
            if (variant == null && !entry.varFiles().isEmpty()) {
                variant = variantOf(root, entry.varFiles());
            } else if (variant == null && entries.size() > 1) {
                variant = String.valueOf(plans.size() + 1);
            }
            List<String> files = new ArrayList<>(entry.varFiles());
            files.addAll(selection.varFiles());
            plans.add(new Plan(root, variant, files, entry.variables(), List.of()));
        }
        return plans;
    }

    /** The last variable file names the deployment, whether it was found, configured or given. */
    private static @Nullable String variantOf(String root, List<String> files) {
        return files.isEmpty() ? null : RelativePaths.relativize(root, files.get(files.size() - 1));
    }

    private static List<Plan> foundPlans(
            String root, VariableFiles variableFiles, List<Terragrunt.Unit> units, Selection selection) {
        List<Plan> plans = new ArrayList<>();
        if (selection.varFiles().isEmpty()) {
            for (List<String> files : variableFiles.named(root)) {
                plans.add(new Plan(root, variantOf(root, files), files, null, units));
            }
        }
        return plans.isEmpty()
                ? List.of(new Plan(root, variantOf(root, selection.varFiles()), selection.varFiles(), null, units))
                : plans;
    }
}
