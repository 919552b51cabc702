package dev.bricklint.terraform;

import dev.bricklint.reader.edit.Uses;
import dev.bricklint.terraform.expression.Evaluator;
import dev.bricklint.terraform.expression.LostOperands;
import dev.bricklint.terraform.expression.Referent;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Evaluates every block of one deployment that takes values, whether or not it is compute. */
final class RootUses {
    /** These name other things, or decide which instances there are. The instances are listed one by one. */
    private static final Set<String> NO_VALUES =
            Set.of("count", "for_each", "depends_on", "provider", "providers", "ignore_changes");

    private static final Pattern KEY = Pattern.compile("\\[\\\\?\"([^\"\\\\]*)|[A-Za-z_][\\w-]*");

    private final DeploymentState state;
    private final LostOperands lost;
    private final List<Uses.Use> uses = new ArrayList<>();
    private final List<InputError> unreadable = new ArrayList<>();

    /** An output of the root counts as a use when the predicate accepts its name. */
    RootUses(DeploymentState state, Supplier<Inputs> inputs, Predicate<String> isReadElsewhere) {
        this.state = state;
        this.lost = state.evaluation().keepLostOperands();
        try {
            ModuleInstance root =
                    new ModuleInstance(state, ModuleSite.root(state.spec().root()), "", inputs.get(), List.of());
            List<ModuleInstance> all = new ArrayList<>(List.of(root));
            for (int index = 0; index < all.size(); index++) {
                addAllButCompute(all.get(index), all);
            }
            root.configuration().outputs().forEach((name, output) -> {
                if (isReadElsewhere.test(name)) {
                    add("output." + name, output, root.evaluator());
                }
            });
            // A lost operand goes to the first block that needs it, and compute is what the edit may change.
            all.forEach(module -> addResources(module, true));
        } catch (InputException tooLarge) {
            unreadable.add(tooLarge.inputError());
        }
    }

    List<Uses.Use> uses() {
        return uses;
    }

    /** Why there may be further uses. */
    Optional<InputError> unreadable() {
        return unreadable.stream().findFirst();
    }

    private void addAllButCompute(ModuleInstance module, List<ModuleInstance> modules) {
        Configuration configuration = module.configuration();
        unreadable.addAll(configuration.inputErrors());
        addResources(module, false);
        List<Block> others = new ArrayList<>(configuration.providers());
        others.addAll(configuration.checks());
        configuration
                .variables()
                .values()
                .forEach(variable -> others.addAll(variable.body().blocks("validation", 0)));
        for (int index = 0; index < others.size(); index++) {
            add(module.prefix() + others.get(index).type() + "." + index, others.get(index), module.evaluator());
        }
        for (Block block : configuration.calls().values()) {
            Instance template = new Instance(module.call(block).address(), block, module.evaluator(), List.of());
            boolean isRemote = false;
            for (Referent instance : module.call(block).instances()) {
                if (instance instanceof ModuleInstance called) {
                    modules.add(called);
                } else {
                    isRemote = true;
                }
            }
            if (isRemote) {
                new Expansion<>(state, template, each -> new ResourceInstance(state, each, ""))
                        .instances()
                        .forEach(this::add);
            }
        }
    }

    private void addResources(ModuleInstance module, boolean compute) {
        module.configuration().resources().forEach((name, block) -> {
            if (compute == (block.type().equals("resource") && ComputeTypes.kindOf(block.label(0)) != null)) {
                module.resource(name, block).instances().forEach(this::add);
            }
        });
    }

    private void add(ResourceInstance resource) {
        add(
                resource.instance().address(),
                resource.instance().block(),
                resource.instance().evaluator());
    }

    private void add(String address, Block block, Evaluator evaluator) {
        uses.add(
                new Uses.Use(state.spec().name(), address, block.header(), settings(block, evaluator), ignored(block)));
    }

    private Obj settings(Block block, Evaluator evaluator) {
        Map<String, Value> members = new LinkedHashMap<>();
        for (Attribute attribute : block.body().attributes().values()) {
            if (!NO_VALUES.contains(attribute.name())) {
                List<Value> values = new ArrayList<>(List.of(state.attempt(() -> evaluator.evaluate(attribute))));
                values.addAll(lost.drain());
                members.put(
                        attribute.name(),
                        Seq.of(values, Origin.of(attribute.at())).via(attribute.at(), attribute.name()));
            }
        }
        Map<String, List<Value>> nested = new LinkedHashMap<>();
        for (Block inner : block.body().blocks()) {
            nested.computeIfAbsent(StaticSyntax.typeMadeBy(inner), absent -> new ArrayList<>())
                    .addAll(repetitions(inner, evaluator));
        }
        nested.forEach((type, blocks) -> members.put(type, Seq.of(blocks, Origin.of(block.at()))));
        return Obj.of(members, Origin.of(block.at()));
    }

    private List<Obj> repetitions(Block block, Evaluator evaluator) {
        Attribute forEach = block.body().attribute("for_each");
        if (!StaticSyntax.isDynamic(block) || forEach == null) {
            return List.of(settings(block, evaluator));
        }
        String iterator = Iterators.nameOf(block);
        Span at = forEach.value().at();
        List<Obj> made = new ArrayList<>();
        for (BlockInstance each :
                BlockInstance.of(state.attempt(() -> evaluator.evaluate(forEach)), at, state.evaluation())) {
            for (Block content : block.body().blocks("content", 0)) {
                made.add(settings(content, evaluator.with(iterator, each.asIterator(at))));
            }
        }
        return made;
    }

    /** The paths under {@code ignore_changes}, without indexes. {@code all} is the empty path. */
    private static Map<List<String>, Span> ignored(Block block) {
        Map<List<String>, Span> paths = new HashMap<>(0);
        for (Block lifecycle : block.body().blocks("lifecycle", 0)) {
            Attribute list = lifecycle.body().attribute("ignore_changes");
            if (list != null) {
                List<Span> items = list.value() instanceof Expression.Tuple tuple
                        ? tuple.items().stream().map(Expression::at).toList()
                        : list.value() instanceof Expression.Json json && json.value() instanceof Seq seq
                                ? seq.items().stream().map(Value::at).toList()
                                : List.of(list.value().at());
                items.forEach(item -> paths.put(keysIn(item.text()), list.at()));
            }
        }
        return paths;
    }

    private static List<String> keysIn(String reference) {
        List<String> keys = KEY.matcher(reference)
                .results()
                .map(key -> Objects.requireNonNullElse(key.group(1), key.group()))
                .toList();
        return keys.equals(List.of("all")) ? List.of() : keys;
    }
}
