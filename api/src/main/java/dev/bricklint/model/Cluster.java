package dev.bricklint.model;

import dev.bricklint.value.Absent;
import dev.bricklint.value.Bool;
import dev.bricklint.value.Num;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Ref;
import dev.bricklint.value.Str;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * One cluster, and the one place that works out its effective values from what it, its policy and its pools declare.
 * Every value may be unknown.
 */
public final class Cluster {
    private static final int DEFAULT_PIPELINE_MIN_WORKERS = 1;
    private static final int DEFAULT_PIPELINE_MAX_WORKERS = 5;

    private final String label;
    private final Value declared;
    private final Value written;
    private final Value addedByTool;
    private final Workload workload;
    private final Links links;
    private final Value policy;

    /** What has been worked out. A rule asks again for each way that a choice can go, and choices are slow to map. */
    private final Map<String, Value> derived = new ConcurrentHashMap<>();

    /**
     * @param label the pipeline cluster's label, the job cluster's or task's key, or empty
     * @param declared the settings that reach Databricks; absent for a pipeline that declares no cluster
     * @param written the settings before the deploying tool dropped any
     * @param addedByTool what the deploying tool sends although it was not written so: an object, or absent
     */
    public Cluster(String label, Value declared, Value written, Value addedByTool, Workload workload, Links links) {
        this(label, declared, written, addedByTool, workload, links, links.policy(declared.get("policy_id")));
    }

    private Cluster(
            String label,
            Value declared,
            Value written,
            Value addedByTool,
            Workload workload,
            Links links,
            Value policy) {
        this.label = label;
        this.declared = declared;
        this.written = written;
        this.addedByTool = addedByTool;
        this.workload = workload;
        this.links = links;
        this.policy = policy;
    }

    /** A cluster that states nothing, under a policy with these rules. */
    static Cluster under(Value definition, Origin origin, Links links) {
        Absent none = new Absent(origin);
        Workload idle = new Workload(Workload.Kind.JOB, new Bool(false, origin), none, List.of(), Code.NONE);
        Obj policy = Obj.of(Map.of("definition", definition), origin);
        return new Cluster("", Obj.empty(origin), none, none, idle, links, policy);
    }

    /** This cluster as it would be if its policy set nothing. */
    public Cluster withoutPolicy() {
        return new Cluster(label, declared, written, addedByTool, workload, links, new Absent(policy.origin()));
    }

    public String label() {
        return label;
    }

    public Workload workload() {
        return workload;
    }

    public Catalog catalog() {
        return links.catalog();
    }

    /** The cluster's settings before the deploying tool dropped any. */
    public Value written() {
        return written;
    }

    /** A pipeline's {@code num_workers} that was written but is not sent; absent when there is none. */
    public Value droppedWorkerCount() {
        return written.get("num_workers").map(count -> {
            Value none = new Absent(count.origin());
            return workload.isPipeline()
                            && count.asNumber().orElse(BigDecimal.ONE).signum() == 0
                    ? declared.get("num_workers").map(sent -> sent instanceof Absent ? count : none)
                    : none;
        });
    }

    /**
     * What Terraform or the bundle CLI sends for a setting in place of what was written, such as 60 for an omitted
     * {@code autotermination_minutes}. Absent when the setting goes as written.
     */
    public Value addedByTool(String setting) {
        return addedByTool.get(setting);
    }

    /** The cluster's own settings; absent for a pipeline that declares no cluster. */
    public Value declared() {
        return declared;
    }

    /** What the cluster itself says at one of the {@link Attributes} paths. */
    public Value declared(String attribute) {
        return Attributes.get(declared, attribute);
    }

    /** An object of the policy's {@code name} and {@code definition}; absent when there is no policy. */
    public Value policy() {
        return policy;
    }

    /** The policy's rule on an attribute. */
    public Value rule(String attribute) {
        return policy.get("definition").get(attribute);
    }

    /** The value that the policy fixes for an attribute. */
    public Value fixed(String attribute) {
        return Policy.fixedValue(policy.get("definition"), attribute);
    }

    /** What the cluster says, else what its policy fixes, else the policy's default if the cluster asks for those. */
    public Value setting(String attribute) {
        return once(attribute, () -> {
            Value own = declared(attribute);
            return own.or(
                    () -> fixed(attribute).or(() -> policyDefault(attribute)).or(() -> own));
        });
    }

    /** Not {@code computeIfAbsent}, since one value is worked out from others. */
    private Value once(String name, Supplier<Value> derivation) {
        Value value = derived.get(name);
        if (value == null) {
            value = derivation.get();
            derived.put(name, value);
        }
        return value;
    }

    private Value policyDefault(String attribute) {
        return rule(attribute)
                .get("defaultValue")
                .map(fallback -> fallback instanceof Absent
                        ? fallback
                        : declared.get("apply_policy_default_values")
                                .map(apply -> apply.asBoolean().orElse(false) ? fallback : new Absent(apply.origin())));
    }

    /** A Spark setting in each place above the tables that could hold it, strongest first. The cluster's is last. */
    public List<Value> sparkSettings(String key) {
        List<Value> settings = workload.sparkSettings(key);
        settings.add(setting("spark_conf." + key));
        return settings;
    }

    /** The settings of the workers' pool; absent when there is none. */
    public Value workerPool() {
        return once("the worker pool", () -> links.pool(poolId("instance_pool_id", "node_type_id")));
    }

    /** The settings of the pool that the driver comes from, its own or the workers'. */
    public Value driverPool() {
        return once("the driver pool", this::findDriverPool);
    }

    private Value findDriverPool() {
        Value own = links.pool(poolId("driver_instance_pool_id", "node_type_id"));
        return workload.isPipeline()
                ? own.or(this::workerPool)
                : poolId("instance_pool_id", "node_type_id")
                        .map(workers -> workers instanceof Absent ? workers : own.or(this::workerPool));
    }

    // A cluster cannot have both a node type and a pool. So if it states a type, an unreadable policy adds no pool.
    private Value poolId(String attribute, String typeAttribute) {
        Value id = setting(attribute);
        boolean typeStated = declared(typeAttribute) instanceof Str || declared(typeAttribute) instanceof Ref;
        return id instanceof Unknown unknown && !unknown.isChoice() && typeStated ? declared(attribute) : id;
    }

    /** The workers' node type: a name, a reference to a filter, or absent when Databricks chooses. */
    public Value workerType() {
        return once(
                "the worker type",
                () -> workerPool()
                        .map(pool -> pool instanceof Absent ? setting("node_type_id") : pool.get("node_type_id")));
    }

    /** The driver's node type: its pool's, its own, its policy's or the workers'. */
    public Value driverType() {
        return once(
                "the driver type",
                () -> driverPool()
                        .map(pool -> pool instanceof Absent
                                ? setting("driver_node_type_id").or(this::workerType)
                                : pool.get("node_type_id")));
    }

    public Value minWorkers() {
        return once("the fewest workers", () -> workers("autoscale.min_workers", DEFAULT_PIPELINE_MIN_WORKERS));
    }

    /** The most workers it can have; 0 on a single node. */
    public Value maxWorkers() {
        return once("the most workers", () -> workers("autoscale.max_workers", DEFAULT_PIPELINE_MAX_WORKERS));
    }

    private Value workers(String bound, int pipelineDefault) {
        Value size = declared("autoscale")
                .map(autoscale -> autoscale instanceof Absent
                        ? declared("num_workers").or(() -> setting(bound)).or(() -> setting("num_workers"))
                        : setting(bound)
                                .or(() -> new Unknown(
                                        new Reason(bound + " is not set", "set " + bound), autoscale.origin())))
                .or(() -> new Num(workload.isPipeline() ? pipelineDefault : 0, Origin.of(declared.at())));
        return declared("is_single_node")
                .map(single -> single.asBoolean().orElse(false) ? new Num(0, single.origin()) : size);
    }

    /** The name of a {@link Cloud}: by the node type, else the attribute block, else the policy, else the provider. Unknown when the node type goes against the others. */
    public Value cloud() {
        return once("the cloud", this::findCloud);
    }

    private Value findCloud() {
        Value byType = workerType()
                .or(this::driverType)
                .map(type -> named(type.asText().flatMap(catalog()::cloudOf)));
        if (byType instanceof Str name) {
            return isContradicted(Cloud.valueOf(name.text()))
                    ? new Unknown(
                            new Reason(
                                    "its node type and its other settings name different clouds",
                                    "use the node types and settings of one cloud"),
                            Origin.of(workerType().at()))
                    : byType;
        }
        Optional<Cloud> byOthers = driverType()
                .asText()
                .flatMap(catalog()::cloudOf)
                .or(this::cloudOfBlocks)
                .or(() -> links.workspace().map(WorkspaceCloud::cloud));
        if (byOthers.isPresent()) {
            return named(byOthers);
        }
        // Give the node type's reason, since its remedy makes the cloud known too.
        return byType.or(() -> workerType() instanceof Ref picked
                ? Catalog.whyNotFound(picked)
                : new Unknown(
                        new Reason("nothing says which cloud it runs on", "set node_type_id"),
                        Origin.of(declared.at())));
    }

    /** Advice for the node type's cloud would mislead when the node type is the mistake. */
    private boolean isContradicted(Cloud cloud) {
        WorkspaceCloud workspace = links.workspace().orElse(null);
        if (workspace != null && workspace.isStated()) {
            return workspace.cloud() != cloud;
        }
        boolean another = workspace != null && workspace.cloud() != cloud;
        for (Cloud other : Cloud.values()) {
            another |= declared.get(other.attributes()) instanceof Obj;
        }
        // Weaker evidence counts only against AWS. Its spot default alone would make rules ask for aws_attributes.
        return cloud == Cloud.AWS && another && !(declared.get(cloud.attributes()) instanceof Obj);
    }

    private Value named(Optional<Cloud> cloud) {
        Origin origin = Origin.of(declared.at());
        return cloud.isPresent() ? new Str(cloud.get().name(), origin) : new Absent(origin);
    }

    private Optional<Cloud> cloudOfBlocks() {
        Set<Cloud> stated = EnumSet.noneOf(Cloud.class);
        Set<Cloud> inPolicy = EnumSet.noneOf(Cloud.class);
        for (Cloud cloud : Cloud.values()) {
            if (declared.get(cloud.attributes()) instanceof Obj
                    || workerPool().get(cloud.attributes()) instanceof Obj) {
                stated.add(cloud);
            }
            if (policy.get("definition") instanceof Obj rules
                    && rules.keys().stream().anyMatch(key -> key.startsWith(cloud.attributes()))) {
                inPolicy.add(cloud);
            }
        }
        Set<Cloud> clouds = stated.isEmpty() ? inPolicy : stated;
        return clouds.size() == 1 ? Optional.of(clouds.iterator().next()) : Optional.empty();
    }

    /** The workers' availability on a cloud when no pool decides it; absent for the cloud's default. */
    public Value availability(Cloud cloud) {
        Value stated = setting(cloud.attributes() + ".availability");
        // GCP's older switch says the same.
        return cloud != Cloud.GCP
                ? stated
                : stated.or(() -> setting("gcp_attributes.use_preemptible_executors")
                        .map(on -> on.asBoolean().orElse(false)
                                ? new Str("PREEMPTIBLE_GCP", on.origin())
                                : on instanceof Unknown ? on : new Absent(stated.origin())));
    }

    /** How many nodes, the driver first, are on demand whatever the availability. */
    public Value firstOnDemand(Cloud cloud) {
        return setting(cloud.attributes() + ".first_on_demand");
    }
}
