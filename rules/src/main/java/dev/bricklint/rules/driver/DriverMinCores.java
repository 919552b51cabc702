package dev.bricklint.rules.driver;

import dev.bricklint.model.Cluster;
import dev.bricklint.model.Job;
import dev.bricklint.model.NodeType;
import dev.bricklint.model.Policy;
import dev.bricklint.model.Resource;
import dev.bricklint.price.Need;
import dev.bricklint.price.Role;
import dev.bricklint.result.Fix;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Draft;
import dev.bricklint.rule.Option;
import dev.bricklint.rule.Rule;
import dev.bricklint.rules.common.Drivers;
import dev.bricklint.rules.common.Fixes;
import dev.bricklint.rules.common.Jobs;
import dev.bricklint.rules.common.Policies;
import dev.bricklint.rules.common.Scopes;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Ref;
import dev.bricklint.value.Str;
import dev.bricklint.value.Target;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** On two cores the Spark driver often misses its start-up timeout. */
public final class DriverMinCores extends Rule {
    private static final Option<Integer> MIN = Option.integer("min", 4, "The fewest vCPUs that a driver may have.");

    /** Of the memory types that Databricks offers in small sizes. */
    private static final int MOST_GIB_PER_CORE = 8;

    public DriverMinCores() {
        super("driver-min-cores", Severity.ERROR, "A driver needs at least four cores.", MIN);
    }

    @Override
    public boolean appliesTo(Resource resource) {
        return Scopes.hasCluster(resource) || Scopes.isUnusedPolicy(resource);
    }

    @Override
    protected List<Need> needs(Cluster cluster, Role role, Check check) {
        return role == Role.DRIVER ? List.of(Need.cores(check.option(MIN))) : List.of();
    }

    @Override
    protected void checkCluster(Cluster cluster, Check check) {
        check.isolated(() -> checkUnderUnreadablePolicy(cluster, check));
        check.isolated(() -> checkFilter(cluster, check));
        smallType(cluster, cluster.driverType(), check).ifPresent(type -> {
            Optional<NodeType> better = Drivers.suggest(cluster, type, check);
            Draft draft = Drivers.report(
                    cluster, check, "the driver of " + check.subject() + " has " + shortfall(type, check), better);
            Jobs.milderIfUnused(draft, cluster, check);
            if (better.isPresent() && !check.isSet(cluster.driverPool())) {
                String attribute = Drivers.attributeToSet(cluster, check);
                draft.fix(Fixes.set(cluster, attribute, better.get().name(), true, true));
            }
        });
    }

    /** The cluster stays not checked as well, since the policy may fix a driver of any size. */
    private static void checkUnderUnreadablePolicy(Cluster cluster, Check check) {
        Value workers = cluster.declared("node_type_id");
        if (cluster.rule(Drivers.TYPE) instanceof Unknown rule
                && !rule.isChoice()
                && cluster.declared(Drivers.TYPE) instanceof Absent
                && workers instanceof Str
                && !check.isSet(cluster.driverPool())) {
            smallType(cluster, workers, check)
                    .ifPresent(type -> check.report(
                                    workers,
                                    "the driver of " + check.subject() + " probably has " + shortfall(type, check))
                            .label("the driver inherits this, unless the policy says otherwise")
                            .help("set " + Drivers.TYPE
                                    + Drivers.choice(Drivers.suggest(cluster, type, check), workers))
                            .asksFor(cluster.declared(Drivers.TYPE))
                            .atMost(Severity.WARNING));
        }
    }

    /** A data source picks the smallest type that passes. The cluster stays not checked, since a workspace may offer none so small. */
    private static void checkFilter(Cluster cluster, Check check) {
        Value driver = check.known(cluster.driverType());
        if (!(driver instanceof Ref ref && ref.target() instanceof Target.NodeFilter filter)) {
            return;
        }
        int small = Integer.highestOneBit(check.option(MIN) - 1);
        if (small >= 2
                && least(filter, "min_cores", check) <= small
                && least(filter, "min_gpus", check) <= 0
                && least(filter, "gb_per_core", check) <= MOST_GIB_PER_CORE
                && least(filter, "min_memory_gb", check) <= (long) small * MOST_GIB_PER_CORE) {
            check.report(
                            driver,
                            "the driver of " + check.subject() + " may get " + small + " cores; it needs at least "
                                    + check.option(MIN))
                    .label("this picks the smallest type that passes its filters")
                    .related(filter.filters().at().firstLine(), "the filters")
                    .about("filter")
                    .help("set min_cores = " + check.option(MIN) + " in " + filter.address())
                    .atMost(Severity.WARNING);
        }
    }

    private static long least(Target.NodeFilter filter, String name, Check check) {
        return check.number(filter.filters().get(name)).orElse(BigDecimal.ZERO).longValue();
    }

    @Override
    protected void checkJob(Job job, Check check) {
        Jobs.requireClustersDeclared(job, check);
    }

    @Override
    protected void checkPolicy(Policy policy, Check check) {
        Policies.ifUnused(policy).ifPresent(cluster -> {
            if (check.isSet(cluster.fixed(Drivers.TYPE))) {
                checkFixedDriver(cluster, check);
            } else if (check.isSet(cluster.driverType())) {
                checkImpliedDriver(cluster, check);
            }
        });
    }

    private static void checkFixedDriver(Cluster cluster, Check check) {
        Value fixed = cluster.fixed(Drivers.TYPE);
        smallType(cluster, fixed, check).ifPresent(type -> {
            Optional<NodeType> better = Drivers.suggest(cluster, type, check);
            Draft draft = check.report(fixed, check.subject() + " fixes a driver with " + shortfall(type, check))
                    .help("fix " + Drivers.TYPE + Drivers.choice(better, fixed));
            better.ifPresent(larger -> draft.fix(new Fix(true, List.of(new Fix.Replace(fixed, larger.name())))));
        });
    }

    /** A pool or the workers' type decides. That is certain only where a cluster cannot name another driver. */
    private static void checkImpliedDriver(Cluster cluster, Check check) {
        boolean pooled = check.isSet(cluster.driverPool());
        String rule = Policies.ruleType(cluster, pooled ? "driver_instance_pool_id" : Drivers.TYPE, check);
        boolean certain = rule.equals("fixed")
                || rule.equals("forbidden")
                || check.number(cluster.fixed("num_workers"))
                        .filter(count -> count.signum() == 0)
                        .isPresent();
        if (certain || rule.isEmpty()) {
            Value implied = cluster.driverType();
            smallType(cluster, implied, check)
                    .ifPresent(type -> check.report(
                                    implied, check.subject() + " gives a driver " + shortfall(type, check))
                            .label(certain ? "" : "the driver inherits this, unless a cluster names its own")
                            .help((pooled ? "fix a driver pool with node_type_id" : "fix " + Drivers.TYPE)
                                    + Drivers.choice(Drivers.suggest(cluster, type, check), implied))
                            .atMost(certain ? Severity.ERROR : Severity.WARNING));
        }
    }

    private static Optional<NodeType> smallType(Cluster cluster, Value setting, Check check) {
        return filterAsksForEnough(setting, check)
                ? Optional.empty()
                : Optional.of(check.nodeType(cluster.catalog(), setting))
                        .filter(type -> type.cores() < check.option(MIN));
    }

    private static boolean filterAsksForEnough(Value type, Check check) {
        return check.known(type) instanceof Ref ref
                && ref.target() instanceof Target.NodeFilter filter
                && least(filter, "min_cores", check) >= check.option(MIN);
    }

    private static String shortfall(NodeType type, Check check) {
        String cores = type.cores() == 1 ? "1 core" : type.cores() + " cores";
        return cores + " (" + type.name() + "); it needs at least " + check.option(MIN);
    }
}
