package dev.bricklint.terraform;

import dev.bricklint.reader.data.DataFiles;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows each secret of a deployment back to where it is written. Nothing is evaluated, so this
 * covers the modules without compute too.
 */
final class SecretSources {
    /** Past this many names in a reference, the member that they reach is masked whole. */
    private static final int MOST_NAMES = 6;

    private static final Set<String> DEFINED = Set.of("var", "local", "output", "module");

    /** Functions whose result has the members of their arguments. */
    private static final Set<String> KEEP_MEMBERS = Set.of("merge", "try", "coalesce", "tomap", "tolist", "concat");

    /** A module with the calls of it, its own calls by name, and the references in it that are known to be secret. */
    private record Module(
            ModuleSite site,
            Configuration configuration,
            List<Call> calls,
            Map<String, Module> callees,
            Set<String> secrets) {}

    private record Call(Module caller, Block block) {}

    /** @param names as {@code var}, {@code db}, {@code login}; a {@code *} stands for any member */
    private record Secret(Module module, List<String> names) {}

    private final DeploymentState state;
    private final RootInputs inputs;
    private final Set<String> dataFiles;
    private final Map<String, Module> byDirectory = new HashMap<>();
    private final Module root;
    private final Deque<Secret> pending = new ArrayDeque<>();
    private final Set<Span> places = new LinkedHashSet<>();

    /** The data files are those that the deployment's values were read from. */
    SecretSources(DeploymentState state, RootInputs inputs, Set<String> dataFiles) {
        this.state = state;
        this.inputs = inputs;
        this.dataFiles = dataFiles;
        this.root = open(ModuleSite.root(state.spec().root()));
    }

    List<Span> all() {
        return ofCalls(root.configuration.calls().values());
    }

    /** Only what the root, some of its calls and the modules below them treat as secret. */
    List<Span> ofCalls(Collection<Block> rootCalls) {
        followSecretsOf(root);
        Deque<Module> callers = new ArrayDeque<>(List.of(root));
        while (!callers.isEmpty()) {
            Module caller = callers.pop();
            for (Block call : caller.site.calls().isEmpty()
                    ? rootCalls
                    : caller.configuration.calls().values()) {
                ModuleSite site = caller.site.callee(call, state);
                if (site == null) {
                    continue;
                }
                Module callee = byDirectory.get(site.directory());
                if (callee == null) {
                    callee = open(site);
                    followSecretsOf(callee);
                    callers.add(callee);
                }
                callee.calls.add(new Call(caller, call));
                caller.callees.put(call.label(0), callee);
            }
        }
        return trace();
    }

    /** What there would be to mask if the rest of the deployment used every output of those modules as a secret. */
    List<Span> ifOutputsWereSecret() {
        for (Module module : byDirectory.values()) {
            for (String output : module.site.calls().isEmpty()
                    ? Set.<String>of()
                    : module.configuration.outputs().keySet()) {
                List<String> everyMember = new ArrayList<>(List.of("output", output));
                everyMember.addAll(Collections.nCopies(MOST_NAMES - everyMember.size(), "*"));
                add(module, everyMember);
            }
        }
        return trace();
    }

    boolean hasTraced(String directory) {
        return byDirectory.containsKey(directory);
    }

    private Module open(ModuleSite site) {
        Module module = new Module(
                site, state.configuration(site.directory()), new ArrayList<>(), new HashMap<>(), new HashSet<>());
        byDirectory.put(site.directory(), module);
        return module;
    }

    private void followSecretsOf(Module module) {
        for (SecretUses.Use use : module.configuration.secrets()) {
            follow(module, use.reference(), use.at(), List.of());
        }
    }

    private void follow(Module module, String reference, Span at, List<String> member) {
        // A reference in a template is as it was written, and what it indexes is masked whole.
        int index = reference.indexOf('[');
        List<String> names =
                new ArrayList<>(List.of((index < 0 ? reference : reference.substring(0, index)).split("\\.", -1)));
        names.addAll(index < 0 ? member : List.of());
        names = names.subList(0, Math.min(names.size(), MOST_NAMES));
        if (names.size() > 1 && DEFINED.contains(names.get(0))) {
            add(module, names);
        } else if (!names.get(0).equals("data")) {
            followIterator(module, names, at);
        }
    }

    private void followIterator(Module module, List<String> names, Span at) {
        Configuration configuration = module.configuration;
        String twoNames = String.join(".", names.subList(0, Math.min(2, names.size())));
        if (configuration.resources().containsKey(twoNames)) {
            return;
        }
        state.evaluation()
                .spend(
                        (configuration.resources().size()
                                        + configuration.locals().size())
                                / 8,
                        at);
        Expression ofLoop = Iterators.collectionOf(names.get(0), at, configuration);
        Expression collection = ofLoop != null ? ofLoop : Iterators.collectionOf(twoNames, at, configuration);
        if (collection != null) {
            List<String> member = new ArrayList<>(List.of("*"));
            member.addAll(names.subList(ofLoop != null ? 1 : 2, names.size()));
            if (module.secrets.add(collection.at() + String.join(".", member))) {
                hide(module, collection, member);
            }
        }
    }

    private void add(Module module, List<String> names) {
        if (module.secrets.add(String.join(".", names))) {
            pending.add(new Secret(module, names));
        }
    }

    private List<Span> trace() {
        while (!pending.isEmpty()) {
            Secret secret = pending.pop();
            Module module = secret.module;
            String name = secret.names.get(1);
            List<String> member = secret.names.subList(2, secret.names.size());
            switch (secret.names.get(0)) {
                case "local" -> hide(module, module.configuration.locals().get(name), member);
                case "output" ->
                    hide(module, attribute(module.configuration.outputs().get(name), "value"), member);
                case "module" -> traceCall(module, name, member);
                default -> traceVariable(module, name, member);
            }
        }
        return List.copyOf(places);
    }

    private void traceCall(Module caller, String name, List<String> member) {
        Module callee = caller.callees.get(name);
        Block call = caller.configuration.calls().get(name);
        int output = attribute(call, "for_each") != null || attribute(call, "count") != null ? 1 : 0;
        if (callee != null && member.size() > output) {
            List<String> names = new ArrayList<>(List.of("output"));
            names.addAll(member.subList(output, member.size()));
            add(callee, names);
        }
    }

    private void traceVariable(Module module, String name, List<String> member) {
        Block variable = module.configuration.variables().get(name);
        if (variable == null) {
            return;
        }
        hide(module, attribute(variable, "default"), member);
        for (Attribute given : module.site.calls().isEmpty() ? inputs.written(name) : List.<Attribute>of()) {
            hide(module, given, member);
        }
        for (Call call : module.calls) {
            hide(call.caller, attribute(call.block, name), member);
        }
    }

    private static @Nullable Attribute attribute(@Nullable Block block, String name) {
        return block == null ? null : block.body().attribute(name);
    }

    private void hide(Module module, @Nullable Attribute written, List<String> member) {
        if (written != null) {
            hide(module, written.value(), member);
        }
    }

    /** Masks one member of a value where the syntax shows which it is, and else all of the value. */
    private void hide(Module module, Expression value, List<String> member) {
        state.evaluation().spend(1, value.at());
        if (value instanceof Expression.Traversal traversal && traversal.source() instanceof Expression.Variable) {
            follow(module, SecretUses.reference(traversal), value.at(), member);
        } else if (value instanceof Expression.Variable) {
            follow(module, value.at().text(), value.at(), member);
        } else if (member.isEmpty() || !hideMember(module, value, member)) {
            places.add(value.at());
            for (SecretUses.Use use : SecretUses.behind(value)) {
                follow(module, use.reference(), use.at(), List.of());
            }
        }
    }

    private boolean hideMember(Module module, Expression value, List<String> member) {
        String name = member.get(0);
        List<String> rest = member.subList(1, member.size());
        if (value instanceof Expression.Mapping mapping) {
            for (Expression.Entry entry : mapping.entries()) {
                String key = StaticSyntax.literal(entry.key());
                if (key == null || name.equals("*") || name.equals(key)) {
                    hide(module, entry.value(), rest);
                }
            }
        } else if (value instanceof Expression.Json json && json.value() instanceof Obj object) {
            for (String key : object.keys()) {
                if (name.equals("*") || name.equals(key)) {
                    hide(module, new Expression.Json(object.get(key)), rest);
                }
            }
        } else if (value instanceof Expression.Json json && json.value() instanceof Seq list) {
            list.items().forEach(item -> hide(module, new Expression.Json(item), rest));
        } else if (value instanceof Expression.Call call && call.name().endsWith("decode")) {
            hideInDataFiles(module, member);
            // The text may also stand in the call itself.
            return false;
        } else if (value instanceof Expression.Tuple) {
            value.parts().forEach(item -> hide(module, item, rest));
        } else if (value instanceof Expression.For loop && !loop.groups()) {
            hide(module, loop.value(), rest);
        } else if (value instanceof Expression.Conditional choice) {
            hide(module, choice.whenTrue(), member);
            hide(module, choice.whenFalse(), member);
        } else if (value instanceof Expression.Wrapped
                || (value instanceof Expression.Call call
                        && KEEP_MEMBERS.contains(call.name())
                        && !call.expandsLast())) {
            value.parts().forEach(part -> hide(module, part, member));
        } else {
            return false;
        }
        return true;
    }

    /** Which file is decoded is not known without evaluating, so the member is masked in every file that has it. */
    private void hideInDataFiles(Module module, List<String> member) {
        for (String path : Set.copyOf(member).equals(Set.of("*")) ? Set.<String>of() : dataFiles) {
            try {
                if (DataFiles.isJsonOrYaml(path)) {
                    hideMember(module, new Expression.Json(DataFiles.read(state.repository(), path)), member);
                }
            } catch (InputException missingOrTemplate) {
                // It has no members that a report could quote.
            }
        }
    }
}
