package dev.bricklint.databricks.bundle;

import dev.bricklint.model.Cloud;
import dev.bricklint.model.WorkspaceCloud;
import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.secret.SecretReferences;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what one target of a bundle deploys. */
final class TargetLoader {
    private static final List<String> MERGED_SECTIONS = List.of("bundle", "workspace", "resources", "sync", "presets");

    private final Repository repository;
    private final Bundle bundle;
    private final UnreadFiles unread;
    private final Obj settings;
    private final Substitution substitution;
    private final Set<String> filesRead;
    private final List<Declaration> declarations = new ArrayList<>();
    private final List<Deployment.Gap> gaps = new ArrayList<>();

    TargetLoader(Repository repository, Bundle bundle, String targetName, Selection selection) {
        this.repository = repository;
        this.bundle = bundle;
        this.unread = bundle.unread().copy();
        this.filesRead = new LinkedHashSet<>(bundle.includedFiles());
        Obj targets = bundle.targets();
        Value target = targets.get(targetName);
        this.settings = overlay(bundle.configuration(), target);
        BundleVariables variables = new BundleVariables(
                settings.get("variables"),
                target.get("variables"),
                overridesFile(targetName),
                configured(targetName, selection),
                unread);
        this.substitution = new Substitution(
                new ReferenceScope(settings, variables, bundle.directory(), targetName, targets.keySpan(targetName)));
    }

    Deployment load(String name) {
        for (InputError inputError : unread.inputErrors()) {
            if (inputError.kind() == InputError.Kind.LIMIT) {
                throw new InputException(inputError);
            }
        }
        Value mode = mode();
        Obj own = Normalisation.settings(Trees.object(substitution.resolve(settings.get("bundle"))));
        Presets presets = new Presets(
                mode,
                Normalisation.settings(Trees.object(substitution.resolve(settings.get("presets")))),
                own.get("cluster_id") instanceof Absent ? own.get("compute_id") : own.get("cluster_id"));
        for (ResourceGroup group : ResourceGroup.values()) {
            declare(group, presets);
        }
        gaps.addAll(bundle.gaps());
        notePython(settings.get("python"));
        notePython(settings.get("experimental", "python"));
        notePython(settings.get("experimental", "pydabs"));
        WorkspaceCloud cloud = cloud();
        List<InputError> inputErrors = new ArrayList<>(unread.inputErrors());
        inputErrors.addAll(substitution.cycles());
        return new Deployment(
                name,
                bundle.directory(),
                Deployment.Format.BUNDLE,
                cloud,
                Map.of(),
                mode.asText().orElse("").equals("production"),
                true,
                List.copyOf(declarations),
                List.of(),
                List.copyOf(gaps),
                List.copyOf(inputErrors),
                Collections.unmodifiableSet(filesRead),
                secrets());
    }

    /** Where the variables that serve as credentials get their values, in any target. */
    private SecretIndex secrets() {
        SecretReferences references = new SecretReferences();
        references.search("", settings);
        List<Span> places = new ArrayList<>();
        for (String reference : references.all()) {
            if (reference.startsWith("var.")) {
                String name = reference.substring("var.".length());
                List<Value> written = new ArrayList<>(List.of(settings.get("variables", name, "default")));
                for (String target : bundle.targets().keys()) {
                    written.add(bundle.targets().get(target, "variables", name));
                }
                for (Value value : written) {
                    if (!(value instanceof Absent) && !value.at().text().contains("{{secrets/")) {
                        places.add(value.at());
                    }
                }
            }
        }
        return SecretIndex.of(places);
    }

    private static Obj overlay(Obj configuration, Value target) {
        Map<String, Value> sections = configuration.members();
        sections.remove("targets");
        for (String section : MERGED_SECTIONS) {
            sections.put(section, Merge.layers(List.of(configuration.get(section), target.get(section))));
        }
        for (String key : List.of("mode", "cluster_id", "compute_id")) {
            if (!(target.get(key) instanceof Absent)) {
                Value own = Objects.requireNonNull(sections.get("bundle"));
                sections.put("bundle", Trees.object(own).with(key, target.get(key)));
            }
        }
        return configuration.withMembers(sections);
    }

    private Map<String, Value> overridesFile(String target) {
        String path =
                RelativePaths.resolve(bundle.directory(), ".databricks/bundle/" + target + "/variable-overrides.json");
        return repository.isFile(path) ? variableFile(path) : Map.of();
    }

    private Map<String, Value> configured(String target, Selection selection) {
        Map<String, Value> variables = new HashMap<>();
        for (Selection.Configured entry : selection.configured()) {
            if (RelativePaths.resolve("", entry.root()).equals(bundle.directory())
                    && (entry.name() == null || entry.name().equals(target))) {
                for (String path : entry.varFiles()) {
                    variables.putAll(variableFile(path));
                }
                variables.putAll(entry.variables().members());
            }
        }
        return variables;
    }

    private Map<String, Value> variableFile(String path) {
        filesRead.add(path);
        return unread.readVariablesOrNote(repository, path);
    }

    private Value mode() {
        Value mode = substitution.resolve(settings.get("bundle", "mode"));
        boolean mayBeElsewhere = unread.mayDefine("presets") || unread.mayDefine("targets", "development");
        return mode instanceof Absent && mayBeElsewhere ? new Unknown(UnreadFiles.REASON, mode.origin()) : mode;
    }

    private void declare(ResourceGroup group, Presets presets) {
        Value section = substitution.resolve(settings.get("resources", group.key()));
        if (section instanceof Unknown unknown) {
            gaps.add(new Deployment.Gap("resources." + group.key(), unknown.at(), unknown.reason()));
        }
        Obj resources = Trees.object(section);
        SourcePaths paths = new SourcePaths(repository, substitution);
        for (String key : resources.keys()) {
            String address = "resources." + group.key() + "." + key;
            Span at = resources.keySpan(key);
            Value written = resources.get(key);
            if (unread.mayDefine(group.key(), key)) {
                gaps.add(new Deployment.Gap(address, at, UnreadFiles.REASON));
            } else if (written instanceof Unknown unknown) {
                gaps.add(new Deployment.Gap(address, at, unknown.reason()));
            } else if (written instanceof Obj) {
                Obj body = Normalisation.settings((Obj) Normalisation.mergeNamedItems(group, written));
                Obj deployed = (Obj) paths.apply(group, presets.apply(group, body));
                declarations.add(new Declaration(group.kind(), address, deployed, at, List.of(), presets.namePrefix()));
                Limit.INSTANCES.check(declarations.size(), at);
            }
        }
    }

    private void notePython(Value python) {
        Value resources = python.get("resources");
        if (!Trees.items(resources).isEmpty()
                || python.get("enabled").asBoolean().orElse(false)) {
            gaps.add(new Deployment.Gap(
                    "python.resources",
                    resources.at().firstLine(),
                    new Reason("bundle resources are defined in Python, which is not run", Reason.PASS_BUNDLE)));
        }
        Value mutators = python.get("mutators");
        if (!Trees.items(mutators).isEmpty()) {
            gaps.add(new Deployment.Gap(
                    "python.mutators",
                    mutators.at().firstLine(),
                    new Reason("bundle resources are changed in Python, which is not run", Reason.PASS_BUNDLE)));
        }
    }

    /** A host that is only partly known may still show its domain. */
    private @Nullable WorkspaceCloud cloud() {
        Value written = settings.get("workspace", "host");
        String host =
                substitution.resolve(written).asText().orElse(written.asText().orElse(""));
        return Cloud.ofHost(host)
                .map(cloud -> new WorkspaceCloud(cloud, !Cloud.isSampleHost(host)))
                .orElse(null);
    }

    /** A top-level section as it holds for this target. */
    Value section(String key) {
        return substitution.resolve(settings.get(key));
    }
}
