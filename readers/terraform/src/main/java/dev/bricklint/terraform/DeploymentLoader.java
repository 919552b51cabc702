package dev.bricklint.terraform;

import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.terraform.expression.Referent;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates one deployment: walks the modules that lead to compute and pulls what their compute resources need. */
record DeploymentLoader(
        DeploymentSpec spec,
        Repository repository,
        Modules modules,
        ModuleGraph graph,
        Map<String, TerragruntUnits.Found> units,
        Ledger ledger)
        implements Supplier<Deployment> {
    private static final String SWITCHED_OFF = " is switched off by its count or for_each in every deployment";

    private record Loaded(Deployment deployment, DeploymentSecrets secrets, Ledger notes) {}

    @Override
    public Deployment get() {
        // A Terragrunt unit also depends on the units around it.
        Loaded loaded = spec.unit() != null ? load() : reuse();
        return loaded.deployment.withSecrets(loaded.secrets.index(this));
    }

    private Loaded reuse() {
        List<?> inputs = List.of(
                spec.root(),
                spec.variableFiles(),
                Optional.ofNullable(spec.variables()),
                modules.scanned(),
                graph.leadingToCompute());
        Loaded loaded = repository.reuse(Loaded.class, "terraform " + spec.name(), inputs, files -> {
            Ledger notes = new Ledger(files, path -> false);
            return new DeploymentLoader(spec, files, modules, graph, units, notes).load();
        });
        ledger.addBlocksOf(loaded.notes);
        return loaded;
    }

    private Loaded load() {
        DeploymentState state = new DeploymentState(spec, repository, modules);
        List<Deployment.Gap> gaps =
                new ArrayList<>(spec.unit() == null ? List.of() : spec.unit().gaps());
        List<ModuleInstance> walked = new ArrayList<>();
        RootInputs inputs = inputs(state);
        walked.add(root(state, inputs));

        List<Declaration> declarations = new ArrayList<>();
        for (int index = 0; index < walked.size(); index++) {
            addDeclarations(walked.get(index), state, declarations);
            addCallees(walked.get(index), walked, gaps);
        }
        for (Map.Entry<Span, Boolean> block : state.optionalClusters().entrySet()) {
            if (block.getValue()) {
                ledger.deployed(block.getKey());
            } else {
                ledger.passedOver(block.getKey(), "a cluster" + SWITCHED_OFF);
            }
        }

        CloudEvidence cloud = new CloudEvidence();
        List<Deployment.Upload> uploads = new ArrayList<>();
        boolean runsCode = false;
        for (Declaration declaration : declarations) {
            runsCode |= declaration.kind() == Declaration.Kind.PIPELINE || declaration.kind() == Declaration.Kind.JOB;
        }
        boolean relevant = false;
        for (ModuleInstance module : walked) {
            relevant |= hasComputeBlock(module);
            cloud.add(module, state);
            if (runsCode) {
                addUploads(module, uploads);
            }
        }
        Deployment deployment = new Deployment(
                spec.name(),
                spec.directory(),
                Deployment.Format.TERRAFORM,
                cloud.agreed(),
                declarations.isEmpty()
                        ? Map.of()
                        : Regions.of(
                                walked,
                                spec.unit() == null ? List.of() : spec.unit().providers(),
                                state),
                false,
                relevant,
                List.copyOf(declarations),
                List.copyOf(uploads),
                List.copyOf(gaps),
                state.inputErrors(),
                state.evaluation().filesRead(),
                SecretIndex.EMPTY);
        return new Loaded(deployment, DeploymentSecrets.of(this, walked.get(0), state, inputs), ledger);
    }

    ModuleInstance root(DeploymentState state) {
        return root(state, inputs(state));
    }

    RootInputs inputs(DeploymentState state) {
        return new RootInputs(state, new UnitOutputs(repository, modules, units));
    }

    private ModuleInstance root(DeploymentState state, Inputs inputs) {
        return new ModuleInstance(state, ModuleSite.root(spec.root()), "", inputs, List.of());
    }

    static Declaration.@Nullable Kind kindOf(Block block) {
        return block.type().equals("resource") ? ComputeTypes.kindOf(block.label(0)) : null;
    }

    /** Whether a module declares compute, or would call a module that does if its count were not 0. */
    private boolean hasComputeBlock(ModuleInstance module) {
        for (Block block : module.configuration().resources().values()) {
            if (kindOf(block) != null) {
                return true;
            }
        }
        for (Block block : module.configuration().calls().values()) {
            ModuleCall call = module.call(block);
            if (call.concernsCompute(graph) && call.instances().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private void addDeclarations(ModuleInstance module, DeploymentState state, List<Declaration> declarations) {
        for (Map.Entry<String, Block> entry : module.configuration().resources().entrySet()) {
            Block block = entry.getValue();
            state.evaluation().spend(1, block.header());
            Declaration.Kind kind = kindOf(block);
            if (kind == null) {
                continue;
            }
            Collection<ResourceInstance> instances =
                    module.resource(entry.getKey(), block).instances();
            if (instances.isEmpty()) {
                ledger.passedOver(block.header(), entry.getKey() + SWITCHED_OFF);
            }
            for (ResourceInstance resource : instances) {
                Instance instance = resource.instance();
                if (state.attempt(() -> ApiBody.of(instance, state)) instanceof Obj body) {
                    declarations.add(new Declaration(
                            kind,
                            instance.address(),
                            body,
                            block.header(),
                            module.site().calls()));
                }
            }
        }
    }

    private void addCallees(ModuleInstance module, List<ModuleInstance> walked, List<Deployment.Gap> gaps) {
        for (Block block : module.configuration().calls().values()) {
            ModuleCall call = module.call(block);
            if (!call.concernsCompute(graph)) {
                if (call.isNearMiss()) {
                    ledger.passedOver(block.header(), "a remote module is handed no compute setting");
                }
                continue;
            }
            if (call.instances().isEmpty()) {
                ledger.passedOver(block.header(), "module." + block.label(0) + SWITCHED_OFF);
            }
            for (Referent instance : call.instances()) {
                if (instance instanceof UnknownReferent unreadable) {
                    gaps.add(new Deployment.Gap(call.address(), block.header(), unreadable.reason()));
                    break;
                }
                walked.add((ModuleInstance) instance);
            }
        }
    }

    private static void addUploads(ModuleInstance module, List<Deployment.Upload> uploads) {
        for (Map.Entry<String, Block> entry : module.configuration().resources().entrySet()) {
            if (ResourceInstance.isUpload(entry.getValue())) {
                for (ResourceInstance resource :
                        module.resource(entry.getKey(), entry.getValue()).instances()) {
                    Deployment.Upload upload = resource.upload();
                    if (upload != null) {
                        uploads.add(upload);
                    }
                }
            }
        }
    }
}
