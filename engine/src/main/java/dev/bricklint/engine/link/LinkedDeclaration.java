package dev.bricklint.engine.link;

import dev.bricklint.model.Attributes;
import dev.bricklint.model.Identity;
import dev.bricklint.model.Policy;
import dev.bricklint.model.Tool;
import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.data.Json;
import dev.bricklint.reader.files.Lazy;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.secret.SecretMarker;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Str;
import dev.bricklint.value.StringParts;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A declaration in its deployment, with what is derived from it once however many clusters refer to it. */
final class LinkedDeclaration {
    private final Deployment deployment;
    private final Declaration declaration;
    private final Identity identity;
    private final LinkedWorkspace workspace;
    private final Lazy<Obj> settings = new Lazy<>();
    private final Lazy<Definition> definition = new Lazy<>();

    /** A policy's decoded rules, and the object that clusters see of it. */
    record Definition(Value rules, @Nullable InputError malformed, Obj link) {}

    LinkedDeclaration(Deployment deployment, Declaration declaration, boolean production, LinkedWorkspace workspace) {
        this.workspace = workspace;
        this.deployment = deployment;
        this.declaration = declaration;
        Value name = declaredName();
        String shown = name.isSensitive() ? "" : name.asText().orElse("").strip();
        this.identity = new Identity(
                deployment.name(),
                declaration.address(),
                shown.isEmpty() ? declaration.address() : shown,
                shown.isEmpty() ? knownParts(name) : shown,
                declaration.at(),
                declaration.calls(),
                production,
                toolOf(deployment.format()),
                deployment.cloud(),
                declaration.kind().name().toLowerCase(Locale.ROOT));
    }

    /** What is kept in a workspace and saved as a file. */
    static LinkedDeclaration ofExport(Declaration declaration, LinkedWorkspace workspace) {
        String path = declaration.at().path();
        Deployment file = new Deployment(
                path,
                RelativePaths.parent(path),
                Deployment.Format.EXPORTED,
                null,
                Map.of(),
                false,
                true,
                List.of(declaration),
                List.of(),
                List.of(),
                List.of(),
                Set.of(),
                SecretIndex.EMPTY);
        return new LinkedDeclaration(file, declaration, false, workspace);
    }

    private static Tool toolOf(Deployment.Format format) {
        if (format == Deployment.Format.TERRAFORM) {
            return Tool.TERRAFORM;
        }
        return format == Deployment.Format.BUNDLE ? Tool.BUNDLE : Tool.API;
    }

    private static String knownParts(Value name) {
        if (!(name instanceof Unknown partial && partial.stringParts() instanceof StringParts.Spliced spliced)) {
            return name.isSensitive() ? "\0" : name.asText().orElse("\0");
        }
        StringBuilder text = new StringBuilder();
        for (Value part : spliced.parts()) {
            text.append(knownParts(part));
        }
        return text.toString();
    }

    Deployment deployment() {
        return deployment;
    }

    LinkedWorkspace workspace() {
        return workspace;
    }

    Declaration.Kind kind() {
        return declaration.kind();
    }

    Identity identity() {
        return identity;
    }

    Obj settings() {
        return settings.get(() -> SecretMarker.mark((Obj) workspace.resolve(declaration.body())));
    }

    Value declaredName() {
        return declaration.body().get(Attributes.nameKey(kind().name().toLowerCase(Locale.ROOT)));
    }

    Value namePrefix() {
        return declaration.namePrefix();
    }

    /** The id that an export of it carries. */
    Optional<String> exportedId() {
        Obj body = declaration.body();
        return switch (kind()) {
            case POLICY -> body.get("policy_id").asText();
            case POOL -> body.get("instance_pool_id").asText();
            case PIPELINE -> body.get("pipeline_id").or(() -> body.get("id")).asText();
            case CLUSTER -> body.get("cluster_id").asText();
            case JOB -> Optional.empty();
        };
    }

    Definition definition() {
        return definition.get(() -> {
            InputError malformed = null;
            Value rules;
            Value enforced;
            try {
                rules = SecretMarker.mark(workspace.resolve(decodeRules()));
                enforced = overFamily(rules);
            } catch (InputException failure) {
                if (failure.inputError().kind() == InputError.Kind.LIMIT) {
                    throw failure;
                }
                malformed = failure.inputError();
                rules = new Unknown(
                        new Reason("a policy's definition is malformed", "correct the definition"),
                        Origin.of(malformed.at()));
                enforced = rules;
            }
            Origin origin = Origin.of(identity.at());
            Map<String, Value> link = Map.of(
                    "name", new Str(identity.name(), origin),
                    "deployment", new Str(identity.deployment(), origin),
                    "address", new Str(identity.address(), origin),
                    "definition", enforced);
            return new Definition(rules, malformed, Obj.of(new TreeMap<>(link), origin));
        });
    }

    private Value decodeRules() {
        Obj body = declaration.body();
        Obj none = Obj.empty(Origin.of(identity.at()));
        return decode(body.get("definition"))
                .or(() -> Ids.orAbsent(body.get("policy_family_id"))
                        .map(family -> family instanceof Absent
                                ? none
                                : decode(body.get("policy_family_definition_overrides"))
                                        .or(() -> none)
                                        .map(overrides -> overrides instanceof Obj known
                                                ? known.withRest(furtherRules(known, family))
                                                : overrides)));
    }

    /** Clusters meet the rules of an exported family too. The policy itself is judged only on its own. */
    private Value overFamily(Value rules) {
        Optional<Value> family = workspace.family(declaration.body().get("policy_family_id"));
        if (family.isEmpty() || !(SecretMarker.mark(decode(family.get())) instanceof Obj inherited)) {
            return rules;
        }
        return rules.map(own -> {
            if (!(own instanceof Obj overrides
                    && overrides.rest() != null
                    && overrides.rest().reason().cause().equals(Policy.FAMILY.cause()))) {
                return own;
            }
            Map<String, Value> merged = inherited.members();
            merged.putAll(overrides.members());
            return overrides.withRest(null).withMembers(merged);
        });
    }

    /** Unknown overrides are named first, as they are the user's to supply. */
    private static Unknown furtherRules(Obj overrides, Value family) {
        Unknown rest = overrides.rest();
        return rest != null
                ? new Unknown(rest.reason(), rest.origin())
                : new Unknown(Policy.FAMILY, Origin.of(family.at()));
    }

    private static Value decode(Value written) {
        if (written instanceof Unknown unknown && !unknown.isChoice()) {
            return Json.decode(unknown);
        }
        if (written instanceof Unknown choice) {
            List<Alternative> decoded = new ArrayList<>();
            choice.alternatives().forEach(option -> decoded.add(option.withValue(decode(option.value()))));
            return Unknown.choice(choice.reason(), decoded, Origin.of(choice.at()));
        }
        Value text = Ids.orAbsent(written);
        return text instanceof Str ? Json.decode(text) : text;
    }
}
