package dev.bricklint.databricks.bundle;

import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.edit.Uses;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One target of one bundle, yet to be evaluated. */
record BundleTarget(String name, Repository repository, Bundle bundle, String target, Selection selection)
        implements Supplier<Deployment> {
    /** The sections besides resources that take effect. Any other holds variables or anchors. */
    private static final List<String> SECTIONS =
            List.of("presets", "workspace", "artifacts", "bundle", "sync", "scripts", "permissions", "run_as");

    @Override
    public Deployment get() {
        List<?> inputs = List.of(target, bundle.includedFiles(), bundle.gaps(), selection.configured());
        return repository.reuse(Deployment.class, bundle.rootFile() + ":" + name, inputs, files -> {
            files.noteRead(bundle.rootFile());
            bundle.includedFiles().forEach(files::noteRead);
            return new TargetLoader(files, bundle, target, selection).load(name);
        });
    }

    /** All that the target deploys, compute or not, if it reads any of some files. */
    Uses uses(Set<String> edited) {
        List<String> read = new ArrayList<>(get().filesRead());
        read.add(bundle.rootFile());
        List<String> reaching = read.stream()
                .flatMap(path -> repository.aliases(path).stream())
                .filter(edited::contains)
                .toList();
        if (reaching.isEmpty()) {
            return Uses.NONE;
        }
        TargetLoader loader = new TargetLoader(repository, bundle, target, selection);
        Deployment deployment = loader.load(name);
        Map<String, Value> settings = new LinkedHashMap<>();
        SECTIONS.forEach(section -> settings.put(section, loader.section(section)));
        Trees.object(loader.section("resources"))
                .members()
                .forEach((kind, resources) -> Trees.object(resources)
                        .members()
                        .forEach((key, body) -> settings.put("resources." + kind + "." + key, body)));
        // Compute is compared as it is sent, without the values that a target overrides.
        deployment.declarations().forEach(declaration -> settings.put(declaration.address(), declaration.body()));
        Uses uses = new Uses(new ArrayList<>(), new HashMap<>());
        settings.forEach((address, body) -> uses.all().add(new Uses.Use(name, address, body.at(), body, Map.of())));
        deployment
                .inputErrors()
                .forEach(error -> reaching.forEach(file -> uses.unreadable().putIfAbsent(file, error)));
        return uses;
    }
}
