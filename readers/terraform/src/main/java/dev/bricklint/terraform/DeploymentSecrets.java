package dev.bricklint.terraform;

import dev.bricklint.secret.SecretIndex;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Indexes the secrets of an evaluated deployment. Most of a root is modules without compute, and reading them would be
 * a tenth of a check. So at first only the calls with compute are traced, which is where most findings stand.
 */
record DeploymentSecrets(List<Span> known, Set<String> files, List<Span> places, Set<String> dataFiles) {
    static DeploymentSecrets of(
            DeploymentLoader loader, ModuleInstance root, DeploymentState state, RootInputs inputs) {
        Set<String> dataFiles = Set.copyOf(state.evaluation().filesRead());
        SecretSources sources = new SecretSources(state, inputs, dataFiles);
        // A unit's inputs may be written in the files of any other unit.
        if (loader.spec().unit() != null) {
            return new DeploymentSecrets(sources.all(), Set.of(), List.of(), dataFiles);
        }
        Configuration configuration = root.configuration();
        List<Block> computeCalls = new ArrayList<>();
        List<Block> others = new ArrayList<>(configuration.variables().values());
        others.addAll(configuration.outputs().values());
        for (Block call : configuration.calls().values()) {
            (root.call(call).concernsCompute(loader.graph()) ? computeCalls : others).add(call);
        }
        List<Span> known = sources.ofCalls(computeCalls);

        List<Span> places = new ArrayList<>(sources.ifOutputsWereSecret());
        for (Attribute local : configuration.locals().values()) {
            places.add(local.value().at());
        }
        for (Block block : others) {
            for (Attribute attribute : block.body().attributes().values()) {
                places.add(attribute.value().at());
            }
        }
        for (Block resource : configuration.resources().values()) {
            if (DeploymentLoader.kindOf(resource) == null) {
                places.add(resource.body().at());
            }
        }
        Set<String> files = new HashSet<>(dataFiles);
        for (String directory : state.opened()) {
            if (!sources.hasTraced(directory)) {
                files.addAll(loader.modules().configuration(directory).files());
            }
        }
        Obj configured = loader.spec().variables();
        if (configured != null) {
            files.add(configured.at().path());
        }
        return new DeploymentSecrets(known, files, places, dataFiles);
    }

    /** Takes today's loader, since a deployment is reused after an edit to a module without compute. */
    SecretIndex index(DeploymentLoader loader) {
        return new SecretIndex(known, List.of(new SecretIndex.Search(files, places, () -> all(loader))));
    }

    /** With a new state, so that the evaluated values need not be kept. */
    private List<Span> all(DeploymentLoader loader) {
        DeploymentState state = new DeploymentState(loader.spec(), loader.repository(), loader.modules());
        return new SecretSources(state, loader.inputs(state), dataFiles).all();
    }
}
