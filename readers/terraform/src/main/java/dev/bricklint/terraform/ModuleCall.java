package dev.bricklint.terraform;

import dev.bricklint.terraform.expression.Referent;
import dev.bricklint.text.InputError;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One {@code module} block of one module instance. The module is not read until something needs it. */
final class ModuleCall implements Referent {
    private final DeploymentState state;
    private final Instance template;
    private final @Nullable ModuleSite site;
    private final List<Instance> expanded = new ArrayList<>();
    private @Nullable Expansion<Referent> expansion;

    ModuleCall(DeploymentState state, Instance template, ModuleInstance caller) {
        this.state = state;
        this.template = template;
        this.site = caller.site().callee(template.block(), state);
    }

    String address() {
        return template.address();
    }

    /** Whether the module may declare compute or, if it cannot be read, whether that is worth saying. */
    boolean concernsCompute(ModuleGraph graph) {
        if (site == null || !state.modules().exists(site.directory())) {
            return isLocal() || namesOwnModule(graph) || isHandedSettings();
        }
        return graph.leadsToCompute(site.directory())
                || (isOutdated(site) && isHandedSettings())
                || !Collections.disjoint(
                        graph.leadingToCompute(), state.manifest().directoriesBelow(site.key()));
    }

    private boolean isOutdated(ModuleSite found) {
        Download download = isLocal() ? null : state.manifest().find(found.key());
        return download != null && !download.serves(template.block().body());
    }

    private boolean namesOwnModule(ModuleGraph graph) {
        String source = StaticSyntax.literal(template.block().body(), "source");
        String twin = source == null ? null : Modules.subdirectoryOf(source);
        return (twin != null && graph.leadsToCompute(twin))
                || !Collections.disjoint(graph.leadingToCompute(), graph.computedCallees(template.block()));
    }

    private boolean isHandedSettings() {
        if (HandedSettings.areWrittenIn(template.block(), state)) {
            return true;
        }
        expansion();
        for (Instance instance : expanded) {
            if (HandedSettings.arePassedBy(instance, state)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a call that cannot be read speaks of Databricks, though it hands over no compute. */
    boolean isNearMiss() {
        return site == null
                && template.block().at().text().toLowerCase(Locale.ROOT).contains("databricks");
    }

    private boolean isLocal() {
        String source = StaticSyntax.literal(template.block().body(), "source");
        return source != null && Modules.isLocal(source);
    }

    /** Each is a {@link ModuleInstance} or an {@link UnknownReferent}. */
    Collection<Referent> instances() {
        return expansion().instances();
    }

    @Override
    public @Nullable Referent member(String key, Span at) {
        return expansion().member(key, at);
    }

    @Override
    public Value value(Span at) {
        return expansion().value(at);
    }

    private Expansion<Referent> expansion() {
        if (expansion == null) {
            expansion = new Expansion<>(state, template, this::instantiate);
        }
        return expansion;
    }

    private Referent instantiate(Instance instance) {
        Span header = instance.block().header();
        String name = "module." + instance.block().label(0);
        expanded.add(instance);
        if (site == null && StaticSyntax.literal(instance.block().body(), "source") == null) {
            return new UnknownReferent(
                    new Reason(
                            "the source of " + name + " is computed",
                            "run tofu get first, or pass the plan with --resolved"),
                    instance.address());
        }
        if (site == null || !state.modules().exists(site.directory())) {
            return new UnknownReferent(
                    isLocal()
                            ? new Reason(
                                    "the source of " + name + " holds no Terraform files that can be read",
                                    "correct the source, or check out the module inside the repository")
                            : new Reason(
                                    name + " is not downloaded",
                                    "run terraform get first, or pass the plan with --resolved"),
                    instance.address());
        }
        if (isOutdated(site)) {
            return new UnknownReferent(
                    new Reason(
                            "the download of " + name + " is of another source or version", "run terraform get first"),
                    instance.address());
        }
        if (site.callers().contains(site.directory())) {
            List<String> chain = new ArrayList<>(site.callers());
            chain.replaceAll(directory -> directory.isEmpty() ? "." : directory);
            String cycle = DeploymentState.describeCycle(
                    chain, chain.get(site.callers().indexOf(site.directory())));
            InputError inputError =
                    new InputError(InputError.Kind.INVALID, header, "these modules call each other: " + cycle);
            state.report(inputError);
            return new UnknownReferent(Reason.unreadable(inputError.at()), instance.address());
        }
        Limit.MODULE_DEPTH.check(site.calls().size(), header);
        Inputs arguments = new ModuleArguments(instance.block(), instance.evaluator());
        return new ModuleInstance(state, site, instance.address() + ".", arguments, instance.conditions());
    }
}
