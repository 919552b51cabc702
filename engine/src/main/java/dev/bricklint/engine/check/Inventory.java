package dev.bricklint.engine.check;

import dev.bricklint.engine.inspect.Resolver;
import dev.bricklint.engine.link.Linker;
import dev.bricklint.engine.link.OutsideResources;
import dev.bricklint.model.AllPurposeCluster;
import dev.bricklint.model.ConfFile;
import dev.bricklint.model.Identity;
import dev.bricklint.model.Job;
import dev.bricklint.model.Pipeline;
import dev.bricklint.model.Policy;
import dev.bricklint.model.Pool;
import dev.bricklint.model.Problem;
import dev.bricklint.model.Resource;
import dev.bricklint.model.StreamRead;
import dev.bricklint.model.Table;
import dev.bricklint.model.Workload;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.reader.parallel.Workers;
import dev.bricklint.result.Resolved;
import dev.bricklint.result.Tally;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.secret.SecretMarker;
import dev.bricklint.secret.SecretPlaces;
import dev.bricklint.terraform.TerraformNames;
import dev.bricklint.text.InputError;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Everything that the rules are given, and the deployments that it came from. */
record Inventory(List<Deployment> deployments, List<Resource> resources) {
    static Inventory of(
            Repository repository,
            List<Deployment> deployments,
            OutsideResources outside,
            Ledger ledger,
            InternalErrors faults) {
        List<Resource> resources = new ArrayList<>();
        List<InputError> fileErrors = new ArrayList<>();
        // On a worker, for its deep stack.
        Workers.map(
                        List.of(outside),
                        given -> faults.attempt(
                                () -> "linking", null, () -> new Linker(repository, deployments, given, ledger)))
                .get(0)
                .ifPresent(linker -> {
                    resources.addAll(build(linker.compute(), faults));
                    resources.addAll(build(linker.policies(resources), faults));
                    resources.addAll(linker.confFiles());
                    fileErrors.addAll(linker.inputErrors());
                });
        for (Deployment deployment : deployments) {
            deployment
                    .inputErrors()
                    .forEach(inputError -> addInputError(inputError, deployment.name(), resources, faults));
        }
        fileErrors.forEach(
                inputError -> addInputError(inputError, inputError.at().path(), resources, faults));
        return new Inventory(deployments, resources);
    }

    private static List<Resource> build(List<Linker.Pending> pending, InternalErrors faults) {
        List<Resource> built = new ArrayList<>();
        Workers.map(
                        pending,
                        each -> faults.attempt(
                                () -> each.identity().address() + " in "
                                        + each.identity().deployment(),
                                each.identity().at(),
                                each.builder()))
                .forEach(resource -> resource.ifPresent(built::add));
        return built;
    }

    private static void addInputError(
            InputError inputError, String deployment, List<Resource> resources, InternalErrors faults) {
        if (inputError.kind() == InputError.Kind.LIMIT) {
            faults.add(inputError);
        } else {
            String path = inputError.at().path();
            Identity identity = new Identity(deployment, path, path, inputError.at(), List.of(), false);
            resources.add(new Problem(identity, Problem.Kind.UNREADABLE, inputError.message()));
        }
    }

    /** The files that the deployments are made of. */
    Set<String> filesInUse(Repository repository) {
        Set<String> files = new TreeSet<>();
        for (Resource resource : resources) {
            files.add(resource.identity().at().path());
            resource.identity().calls().forEach(call -> files.add(call.path()));
            if (resource instanceof Pipeline pipeline) {
                files.addAll(pipeline.workload().code().files());
            } else {
                resource.clusters()
                        .forEach(cluster ->
                                files.addAll(cluster.workload().code().files()));
            }
        }
        Set<String> modules = new HashSet<>();
        for (String file : files) {
            if (TerraformNames.isTerraform(file)) {
                modules.add(RelativePaths.parent(file));
            }
        }
        for (String module : modules) {
            for (String file : repository.filesIn(module)) {
                if (TerraformNames.isTerraform(file)) {
                    files.add(file);
                }
            }
        }
        deployments.forEach(deployment -> files.addAll(deployment.filesRead()));
        files.removeIf(TerraformNames::isDownloaded);
        return files;
    }

    SecretIndex secrets() {
        SecretPlaces secrets = new SecretPlaces();
        for (Resource resource : resources) {
            secrets.search(resource instanceof Policy policy ? policy.definition() : resource.settings());
            for (Workload workload : resource.workloads()) {
                for (Value session : workload.code().sessionConfs()) {
                    secrets.search(session);
                }
                for (Table table : workload.code().tables()) {
                    secrets.search(table.properties());
                    secrets.search(table.sparkConf());
                }
                for (StreamRead read : workload.code().reads()) {
                    secrets.search(SecretMarker.mark(read.options()));
                }
            }
        }
        List<SecretIndex> all = new ArrayList<>(List.of(SecretIndex.of(secrets.all())));
        for (Deployment deployment : deployments) {
            all.add(deployment.secrets());
        }
        return SecretIndex.join(all);
    }

    List<Resolved> inventory() {
        List<Resolved> inventory = new ArrayList<>();
        for (Resource resource : resources) {
            Resolver.resolve(resource).ifPresent(inventory::add);
        }
        inventory.sort(Comparator.comparing(Resolved::deployment));
        return inventory;
    }

    Tally tally(int suppressed) {
        int tables = 0;
        for (Resource resource : resources) {
            if (resource instanceof Pipeline pipeline) {
                for (Table table : pipeline.workload().code().tables()) {
                    tables += table.kind().isStored() ? 1 : 0;
                }
            }
        }
        return new Tally(
                deployments.size(),
                count(Pipeline.class),
                count(Job.class),
                count(AllPurposeCluster.class),
                count(Policy.class),
                count(Pool.class),
                tables,
                count(ConfFile.class),
                suppressed,
                0,
                0,
                0);
    }

    private int count(Class<? extends Resource> kind) {
        int count = 0;
        for (Resource resource : resources) {
            count += kind.isInstance(resource) ? 1 : 0;
        }
        return count;
    }
}
