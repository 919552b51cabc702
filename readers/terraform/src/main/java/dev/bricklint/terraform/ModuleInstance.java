package dev.bricklint.terraform;

import dev.bricklint.terraform.expression.Evaluator;
import dev.bricklint.terraform.expression.Referent;
import dev.bricklint.terraform.function.EvaluationError;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.text.InputError;
import dev.bricklint.text.Span;
import dev.bricklint.value.Condition;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Symbol;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A root, or one instance of a called module. As a referent it is its outputs. */
final class ModuleInstance implements Referent {
    private final DeploymentState state;
    private final ModuleSite site;
    private final String prefix;
    private final Inputs inputs;
    private final List<Condition> conditions;
    private final Configuration configuration;
    private final Evaluator evaluator;
    private final Map<String, ModuleCall> calls = new HashMap<>();
    private final Map<String, Expansion<ResourceInstance>> resources = new HashMap<>();

    /** The prefix starts the addresses of what is in it, as {@code module.a["x"].} does. */
    ModuleInstance(DeploymentState state, ModuleSite site, String prefix, Inputs inputs, List<Condition> conditions) {
        this.state = state;
        this.site = site;
        this.prefix = prefix;
        this.inputs = inputs;
        this.conditions = conditions;
        this.configuration = state.configuration(site.directory());
        this.evaluator = new Evaluator(state.evaluation(), new ModuleScope(this, state));
        for (InputError inputError : configuration.inputErrors()) {
            state.report(inputError);
        }
    }

    String prefix() {
        return prefix;
    }

    ModuleSite site() {
        return site;
    }

    Configuration configuration() {
        return configuration;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    /** The address in the deployment of something in this module. */
    String addressOf(String name) {
        return prefix + name;
    }

    Referent variable(String name, Span at) {
        Block variable = configuration.variables().get(name);
        if (variable == null) {
            return undefined("var." + name, at);
        }
        return Referent.of(state.once(
                prefix + "var." + name,
                variable.header(),
                () -> named(InputVariables.evaluate(variable, inputs, state, at), name)));
    }

    /** An unknown input of the root is the source of all that is computed from it. */
    private Value named(Value input, String name) {
        return prefix.isEmpty()
                        && input instanceof Unknown unknown
                        && unknown.symbol().source().isEmpty()
                ? unknown.withSymbol(Symbol.named("var." + name))
                : input;
    }

    Referent local(String name, Span at) {
        String note = "local." + name;
        Attribute local = configuration.locals().get(name);
        if (local == null) {
            return undefined(note, at);
        }
        return Referent.of(state.once(
                prefix + note, local.nameAt(), () -> evaluator.evaluate(local).via(local.nameAt(), note)));
    }

    Referent call(String name, Span at) {
        Block block = configuration.calls().get(name);
        return block == null ? undefined("module." + name, at) : call(block);
    }

    ModuleCall call(Block block) {
        ModuleCall call = calls.get(block.label(0));
        if (call == null) {
            state.evaluation().spendOnElements(4 + site.calls().size(), block.header());
            call = new ModuleCall(state, template("module." + block.label(0), block), this);
            calls.put(block.label(0), call);
        }
        return call;
    }

    /** The name is {@code type.name} or {@code data.type.name}. */
    Referent resource(String name, Span at) {
        Block block = configuration.resources().get(name);
        return block == null ? undefined(name, at) : resource(name, block);
    }

    Expansion<ResourceInstance> resource(String name, Block block) {
        Expansion<ResourceInstance> expansion = resources.get(name);
        if (expansion == null) {
            expansion = new Expansion<>(
                    state, template(name, block), instance -> new ResourceInstance(state, instance, name));
            resources.put(name, expansion);
        }
        return expansion;
    }

    private Instance template(String name, Block block) {
        return new Instance(prefix + name, block, evaluator, conditions);
    }

    @Override
    public Referent member(String name, Span at) {
        Block output = configuration.outputs().get(name);
        Attribute value = output == null ? null : output.body().attribute("value");
        if (output == null || value == null) {
            if (configuration.inputErrors().isEmpty()) {
                throw new EvaluationError(at, "the module has no output " + name);
            }
            return undefined(name, at);
        }
        return Referent.of(output(output, value));
    }

    private Value output(Block output, Attribute attribute) {
        String note = "output." + output.label(0);
        return state.once(prefix + note, output.header(), () -> {
            Value value = evaluator.evaluate(attribute).via(attribute.at(), note);
            return InputVariables.isSensitive(output) ? value.asSensitive() : value;
        });
    }

    @Override
    public Value value(Span at) {
        Map<String, Value> outputs = new LinkedHashMap<>();
        for (Block output : configuration.outputs().values()) {
            Attribute value = output.body().attribute("value");
            if (value != null) {
                outputs.put(output.label(0), output(output, value));
            }
        }
        List<InputError> inputErrors = configuration.inputErrors();
        return Obj.of(outputs, Origin.of(at))
                .withRest(
                        inputErrors.isEmpty()
                                ? null
                                : new Unknown(
                                        Reason.unreadable(inputErrors.get(0).at()),
                                        Symbol.named(prefix),
                                        Origin.of(at)));
    }

    /** No error that {@code try} could catch: the name may be in a file that does not parse, or a generated one. */
    private Referent undefined(String name, Span at) {
        List<InputError> inputErrors = configuration.inputErrors();
        return new UnknownReferent(
                inputErrors.isEmpty()
                        ? new Reason(name + " is not defined (" + at + ")", "define it")
                        : Reason.unreadable(inputErrors.get(0).at()),
                prefix + name);
    }
}
