package dev.bricklint.terraform;

import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.terraform.expression.EvalContext;
import dev.bricklint.terraform.expression.Evaluator;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Body;
import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.terraform.syntax.Hcl;
import dev.bricklint.terraform.terragrunt.ExtraArguments;
import dev.bricklint.terraform.terragrunt.Unit;
import dev.bricklint.terraform.terragrunt.UnitLoader;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Bool;
import dev.bricklint.value.Num;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Str;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The values that variable files, Terragrunt and the configuration give to a root. */
final class RootInputs implements Inputs {
    /** One source of variables. The reason says why it may set others too. */
    private record Layer(
            Map<String, Attribute> attributes, @Nullable Reason rest) {}

    private final DeploymentState state;
    private final Evaluator constants;

    /** The strongest first. */
    private final Deque<Layer> layers = new ArrayDeque<>();

    RootInputs(DeploymentState state, UnitLoader.Outputs dependencies) {
        this.state = state;
        this.constants = new Evaluator(state.evaluation(), EvalContext.EMPTY);
        TerragruntUnits.Found unit = state.spec().unit();
        if (unit == null) {
            state.modules().automaticFiles(state.spec().root()).forEach(this::addFile);
        } else {
            addUnit(new UnitLoader(state.repository(), unit.directory(), dependencies));
        }
        state.spec().variableFiles().forEach(this::addFile);
        Obj configured = state.spec().variables();
        if (configured != null) {
            add(configured, (name, value) -> value);
        }
    }

    /** Terragrunt passes inputs through the environment, and copies the unit's files over the module's. */
    private void addUnit(UnitLoader loader) {
        Unit unit = loader.unit();
        ExtraArguments extra = new ExtraArguments(unit);
        add(unit.inputs(), this::throughText);
        extra.environment().forEach(variables -> add(variables, this::throughText));
        Map<String, String> automatic = new TreeMap<>();
        for (String directory : List.of(state.spec().root(), unit.directory())) {
            for (String path : state.modules().automaticFiles(directory)) {
                String name = RelativePaths.name(path);
                automatic.put(name.startsWith("terraform.tfvars") ? " " + name : name, path);
            }
        }
        automatic.values().forEach(this::addFile);
        for (ExtraArguments.Argument argument : extra.commandLine()) {
            if (argument instanceof ExtraArguments.Assignments assignments) {
                add(assignments.variables(), this::throughText);
            } else if (argument instanceof ExtraArguments.VariableFile file) {
                addFile(
                        file,
                        loader.locate(unit.directory(), file.path().text()),
                        loader.locate(state.spec().root(), file.path().text()));
            }
        }
        loader.filesRead().forEach(state.evaluation()::noteRead);
        loader.inputErrors().forEach(state::report);
    }

    private void addFile(ExtraArguments.VariableFile file, String inUnit, String inModule) {
        String path = state.repository().isFile(inUnit) ? inUnit : inModule;
        if (state.repository().isFile(path)) {
            addFile(path);
        } else if (!file.optional()) {
            layers.push(new Layer(
                    Map.of(),
                    new Reason(
                            "a variable file that Terragrunt passes is not in the repository ("
                                    + file.path().at() + ")",
                            "commit the file, or generate it before the check")));
        }
    }

    private void addFile(String path) {
        state.evaluation().noteRead(path);
        try {
            Body file = Hcl.parse(state.repository(), path);
            if (!file.blocks().isEmpty()) {
                throw InputException.invalid(
                        file.blocks().get(0).header(), "a variable file cannot hold blocks; is an '=' missing?");
            }
            layers.push(new Layer(file.attributes(), null));
        } catch (InputException failure) {
            state.report(failure.inputError());
            layers.push(
                    new Layer(Map.of(), Reason.unreadable(failure.inputError().at())));
        }
    }

    private void add(Obj variables, BiFunction<String, Value, Value> received) {
        Map<String, Attribute> attributes = new HashMap<>();
        variables
                .members()
                .forEach((name, value) -> attributes.put(
                        name,
                        new Attribute(
                                name, variables.keySpan(name), new Expression.Json(received.apply(name, value)))));
        Unknown rest = variables.rest();
        layers.push(new Layer(attributes, rest == null ? null : rest.reason()));
    }

    /** The environment and the command line carry text, which Terraform parses unless the variable takes a scalar. */
    private Value throughText(String name, Value value) {
        Block variable = state.configuration(state.spec().root()).variables().get(name);
        if (variable == null) {
            return value;
        }
        Attribute type = variable.body().attribute("type");
        boolean staysText = type == null
                || List.of("string", "number", "bool")
                        .contains(type.value().at().text().replace("\"", ""));
        return value.map(known -> state.attempt(() -> {
            if (known instanceof Obj || known instanceof Seq) {
                return staysText ? constants.call("jsonencode", known) : known;
            }
            if (known instanceof Str text
                    && !staysText
                    && (text.text().startsWith("{") || text.text().startsWith("["))) {
                return constants.call("jsondecode", known);
            }
            return type == null && (known instanceof Num || known instanceof Bool)
                    ? constants.call("tostring", known)
                    : known;
        }));
    }

    @Override
    public @Nullable Value given(String variable, Span at) {
        for (Layer layer : layers) {
            Attribute attribute = layer.attributes.get(variable);
            if (attribute != null) {
                return constants.constant(attribute);
            }
            if (layer.rest != null) {
                return new Unknown(layer.rest, Origin.of(at));
            }
        }
        return null;
    }

    /** Every value that is written for a variable, whether or not it wins. */
    List<Attribute> written(String variable) {
        List<Attribute> written = new ArrayList<>();
        for (Layer layer : layers) {
            Attribute attribute = layer.attributes.get(variable);
            if (attribute != null) {
                written.add(attribute);
            }
        }
        return written;
    }

    @Override
    public String remedy() {
        String place = state.spec().unit() == null ? "in a .tfvars file" : "among the unit's inputs";
        return "set it " + place + ", or under deployments in bricklint.yml";
    }
}
