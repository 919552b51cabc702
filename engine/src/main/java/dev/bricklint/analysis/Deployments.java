package dev.bricklint.analysis;

import dev.bricklint.bundle.BundleFrontEnd;
import dev.bricklint.declared.Deployment;
import dev.bricklint.declared.FrontEnd;
import dev.bricklint.declared.Selection;
import dev.bricklint.exported.ExportedFrontEnd;
import dev.bricklint.files.Repository;
import dev.bricklint.terraform.TerraformFrontEnd;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The deployments of every format.
 *
 * @param withCompute those that have something to check or to report
 * @param anyDeclared whether there is a bundle, or Terraform with compute in it, even if that has no instance
 */
record Deployments(List<Deployment> withCompute, boolean anyDeclared) {
    static Deployments load(Repository repository, Selection selection, Faults faults) {
        List<FrontEnd> frontEnds = List.of(new TerraformFrontEnd(), new ExportedFrontEnd(), new BundleFrontEnd());
        List<FrontEnd.Candidate> candidates = new ArrayList<>();
        Workers.map(
                        frontEnds,
                        frontEnd ->
                                faults.attempt(() -> "discovery", null, () -> frontEnd.discover(repository, selection)))
                .forEach(found -> found.ifPresent(candidates::addAll));
        List<Deployment> deployments = new ArrayList<>();
        Workers.map(
                        candidates,
                        candidate -> faults.attempt(() -> "deployment " + candidate.name(), null, candidate.loader()))
                .forEach(loaded -> loaded.ifPresent(deployments::add));

        Set<String> partsOfOthers = new HashSet<>();
        boolean anyDeclared = false;
        for (Deployment deployment : deployments) {
            if (deployment.format() != Deployment.Format.EXPORTED) {
                partsOfOthers.addAll(deployment.filesRead());
                anyDeclared = true;
            }
        }
        deployments.removeIf(deployment -> isUnrelated(deployment)
                || (deployment.format() == Deployment.Format.EXPORTED && partsOfOthers.contains(deployment.name())));
        deployments.sort(Comparator.comparing(Deployment::name));
        return new Deployments(deployments, anyDeclared || !deployments.isEmpty());
    }

    private static boolean isUnrelated(Deployment deployment) {
        return deployment.declarations().isEmpty()
                && deployment.gaps().isEmpty()
                && deployment.flaws().isEmpty();
    }
}
