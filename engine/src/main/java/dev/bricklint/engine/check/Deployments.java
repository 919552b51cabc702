package dev.bricklint.engine.check;

import dev.bricklint.databricks.bundle.BundleReader;
import dev.bricklint.databricks.json.ApiJsonReader;
import dev.bricklint.databricks.stray.StrayFiles;
import dev.bricklint.engine.filter.git.IgnoredFiles;
import dev.bricklint.engine.resolved.ResolvedInputs;
import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.DeploymentReader;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.edit.Uses;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.reader.parallel.Workers;
import dev.bricklint.result.Notice;
import dev.bricklint.terraform.TerraformReader;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The deployments of every format.
 *
 * @param withCompute those that have something to check or to report
 * @param anyDeclared whether there is a bundle, or Terraform with compute in it, even if that has no instance
 */
record Deployments(List<Deployment> withCompute, boolean anyDeclared, FollowedOptions followed) {
    static Deployments load(Repository repository, Selection selection, Ledger ledger, InternalErrors faults) {

        List<DeploymentReader.Candidate> candidates = new ArrayList<>();
        Workers.map(
                        readers(),
                        reader -> faults.attempt(
                                () -> "discovery", null, () -> reader.discover(repository, selection, ledger)))
                .forEach(found -> found.ifPresent(candidates::addAll));
        List<Deployment> deployments = new ArrayList<>();
        Budget budget = new Budget();
        Workers.map(
                        candidates,
                        candidate -> faults.attempt(
                                () -> "deployment " + candidate.name(), null, () -> budget.load(candidate)))
                .forEach(loaded -> loaded.ifPresent(deployments::add));

        if (!selection.resolved().isEmpty()) {
            ResolvedInputs resolved = new ResolvedInputs(repository, deployments, ledger);
            for (Selection.ResolvedFile file : selection.resolved()) {
                faults.attempt(file::path, null, () -> resolved.apply(file));
            }
        }
        Set<String> partsOfOthers = new HashSet<>();
        boolean anyDeclared = false;
        for (Deployment deployment : deployments) {
            if (deployment.format() != Deployment.Format.EXPORTED) {
                partsOfOthers.addAll(deployment.filesRead());
            }
            anyDeclared |= deployment.relevant();
            ledger.read(deployment);
        }
        deployments.removeIf(deployment -> isUnrelated(deployment)
                || (deployment.format() == Deployment.Format.EXPORTED && partsOfOthers.contains(deployment.name())));
        deployments.sort(Comparator.comparing(Deployment::name));
        return new Deployments(
                deployments,
                anyDeclared || !deployments.isEmpty(),
                new FollowedOptions(candidates, repository, selection));
    }

    static Uses uses(Repository repository, Selection selection, Set<String> edited) {
        return Uses.join(Workers.map(
                readers(),
                reader -> reader.uses(
                        repository, selection, new Ledger(repository, IgnoredFiles.of(repository)), edited)));
    }

    private static List<DeploymentReader> readers() {
        return List.of(new TerraformReader(), new ApiJsonReader(), new BundleReader(), new StrayFiles());
    }

    /** A hint for each configured deployment that leads to no compute, as with a misspelt target. */
    List<Notice> unmatched(List<Selection.Configured> configured) {
        List<Notice> notices = new ArrayList<>();
        for (Selection.Configured entry : configured) {
            String suffix = entry.name() == null ? "" : ":" + entry.name();
            if (withCompute.stream()
                    .noneMatch(each ->
                            each.directory().equals(entry.root()) && each.name().endsWith(suffix))) {
                notices.add(new Notice(
                        false, "this entry of deployments matches no root or target with compute", entry.at()));
            }
        }
        return notices;
    }

    /** Bounds the resources of all deployments together, since all are in memory at once. */
    private static final class Budget {
        private int resources;
        private @Nullable InputException refusal;

        Deployment load(DeploymentReader.Candidate candidate) {
            spend(List.of());
            Deployment deployment = candidate.loader().get();
            spend(deployment.declarations());
            return deployment;
        }

        private synchronized void spend(List<Declaration> declarations) {
            resources += declarations.size();
            if (refusal == null && resources > Limit.RESOURCES.maximum()) {
                refusal = Limit.RESOURCES.exceeded(declarations.get(0).at());
            }
            if (refusal != null) {
                throw refusal;
            }
        }
    }

    private static boolean isUnrelated(Deployment deployment) {
        return deployment.declarations().isEmpty()
                && deployment.gaps().isEmpty()
                && deployment.inputErrors().isEmpty();
    }
}
