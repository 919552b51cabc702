package dev.bricklint.terraform.plan;

import dev.bricklint.model.Cloud;
import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.terraform.ComputeTypes;
import dev.bricklint.terraform.Regions;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the compute of a plan, as {@code terraform show -json} prints it. */
public final class PlanReader {
    private final Value plan;
    private final Span file;

    private PlanReader(Value plan) {
        this.plan = plan;
        this.file = Span.ofFile(plan.at().path());
    }

    public static boolean isPlan(Value document) {
        return document.get("planned_values") instanceof Obj || document.get("resource_changes") instanceof Seq;
    }

    /** Throws an input error when the plan covers only a part of its configuration. */
    public static Deployment read(Value plan) {
        String path = plan.at().path();
        PlanReader reader = new PlanReader(plan);
        return new Deployment(
                path,
                RelativePaths.parent(path),
                Deployment.Format.TERRAFORM,
                null,
                reader.regions(),
                false,
                true,
                reader.declarations(),
                List.of(),
                List.of(),
                List.of(),
                Set.of(),
                SecretIndex.EMPTY);
    }

    private List<Declaration> declarations() {
        if (plan.get("errored").asBoolean().orElse(false)
                || !plan.get("complete").asBoolean().orElse(true)) {
            throw InputException.invalid(file, "this plan failed, or covers only some resources; make a whole one");
        }
        List<Value> changes = changes();
        changes.removeIf(change -> kindOf(change) == null || isData(change));
        // The policies and pools that data sources found in the workspace.
        List<Value> lookedUp = resourcesIn(plan.get("prior_state", "values", "root_module"));
        lookedUp.removeIf(data ->
                !isData(data) || (kindOf(data) != Declaration.Kind.POLICY && kindOf(data) != Declaration.Kind.POOL));
        Map<String, String> addressesById = new HashMap<>();
        lookedUp.forEach(
                data -> data.get("values", "id").asText().ifPresent(id -> addressesById.put(id, address(data))));
        Set<String> addresses = new HashSet<>();
        for (Value change : changes) {
            addresses.add(address(change));
            change.get("change", "after", "id").asText().ifPresent(id -> addressesById.put(id, address(change)));
        }
        List<Declaration> declarations = new ArrayList<>();
        Set<String> used = new HashSet<>();
        for (Value change : changes) {
            PlanReferences references =
                    PlanReferences.of(plan.get("configuration", "root_module"), address(change), addresses);
            PlanBody body = new PlanBody(change.get("change"), references, addressesById, used);
            declarations.add(declare(
                    change,
                    body.of(
                            text(change, "type"),
                            references.expressionsOf(text(change, "type"), text(change, "name")))));
        }
        for (Value data : lookedUp) {
            if (used.contains(address(data))) {
                declarations.add(declare(data, PlanBody.ofDataSource(data)));
            }
        }
        return declarations;
    }

    /** What exists after the apply. A plan that was cut down to its planned values has those stand for its changes. */
    private List<Value> changes() {
        List<Value> changes = items(plan.get("resource_changes"));
        if (changes.isEmpty()) {
            for (Value resource : resourcesIn(plan.get("planned_values", "root_module"))) {
                if (resource instanceof Obj planned) {
                    Map<String, Value> change = Map.of(
                            "before", planned.get("values", "id"),
                            "after", planned.get("values"),
                            "after_sensitive", planned.get("sensitive_values"));
                    changes.add(planned.with("change", Obj.of(change, planned.origin())));
                }
            }
        }
        changes.removeIf(change -> !(change.get("change", "after") instanceof Obj));
        return changes;
    }

    private static List<Value> resourcesIn(Value module) {
        List<Value> resources = items(module.get("resources"));
        items(module.get("child_modules")).forEach(child -> resources.addAll(resourcesIn(child)));
        return resources;
    }

    private Map<Cloud, String> regions() {
        List<Value> changes = changes();
        return Regions.agreed((type, argument) -> {
            List<Value> stated = new ArrayList<>();
            Value provider = plan.get("configuration", "provider_config", type, "expressions", argument);
            stated.add(provider.get("constant_value").or(() -> variable(provider)));
            for (Value change : changes) {
                if (text(change, "type").equals(type)
                        && !change.get("change", "after_sensitive", argument)
                                .asBoolean()
                                .orElse(false)) {
                    stated.add(change.get("change", "after", argument));
                }
            }
            stated.removeIf(region -> region instanceof Absent);
            return stated;
        });
    }

    /** The value of the one variable that an expression of the root refers to, unless that is sensitive. */
    private Value variable(Value expression) {
        List<Value> references = items(expression.get("references"));
        String reference = references.size() == 1 ? references.get(0).asText().orElse("") : "";
        String name = reference.startsWith("var.") ? reference.substring("var.".length()) : "";
        Value sensitive = plan.get("configuration", "root_module", "variables", name, "sensitive");
        return sensitive.asBoolean().orElse(false) ? new Absent(plan.origin()) : plan.get("variables", name, "value");
    }

    private Declaration declare(Value resource, Obj body) {
        return new Declaration(Objects.requireNonNull(kindOf(resource)), address(resource), body, file, List.of());
    }

    private static Declaration.@Nullable Kind kindOf(Value resource) {
        return ComputeTypes.kindOf(text(resource, "type"));
    }

    private static boolean isData(Value resource) {
        return text(resource, "mode").equals("data");
    }

    private static String address(Value resource) {
        return text(resource, "address");
    }

    static String text(Value object, String key) {
        return object.get(key).asText().orElse("");
    }

    static List<Value> items(Value list) {
        return list instanceof Seq seq ? seq.items() : new ArrayList<>();
    }
}
