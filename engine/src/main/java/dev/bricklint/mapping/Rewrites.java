package dev.bricklint.mapping;

import dev.bricklint.declared.Deployment;
import dev.bricklint.model.Cloud;
import dev.bricklint.model.Workload;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Terraform's provider and the bundle CLI do to a cluster's settings before Databricks sees them. */
final class Rewrites {
    private static final List<String> EMPTY_MEANS_NONE =
            List.of("node_type_id", "driver_node_type_id", "instance_pool_id", "driver_instance_pool_id", "policy_id");

    private Rewrites() {}

    static Value apply(Value cluster, Workload.Kind use, Deployment.Format format) {
        return cluster.map(value -> value instanceof Obj settings ? rewrite(settings, use, format) : value);
    }

    private static Obj rewrite(Obj written, Workload.Kind use, Deployment.Format format) {
        Map<String, Value> members = written.members();
        for (String key : EMPTY_MEANS_NONE) {
            members.computeIfPresent(key, (same, value) -> Ids.orAbsent(value));
        }
        for (Cloud cloud : Cloud.values()) {
            members.computeIfPresent(cloud.attributes(), (same, block) -> withoutEmptyAvailability(block));
        }
        if (format == Deployment.Format.EXPORTED) {
            if (use == Workload.Kind.PIPELINE) {
                Reason dropped = new Reason("exports do not keep apply_policy_default_values", "add it to the file");
                members.putIfAbsent("apply_policy_default_values", new Unknown(dropped, Origin.of(written.at())));
            }
        } else if (use != Workload.Kind.PIPELINE) {
            discardWhatPoolsDecide(members);
        } else if (format == Deployment.Format.TERRAFORM) {
            members.computeIfPresent("num_workers", (same, count) -> sentWorkerCount(count, written));
        }
        return written.withMembers(members);
    }

    private static Value withoutEmptyAvailability(Value block) {
        return block.map(
                value -> value instanceof Obj attributes && attributes.keys().contains("availability")
                        ? attributes.with("availability", Ids.orAbsent(attributes.get("availability")))
                        : value);
    }

    private static void discardWhatPoolsDecide(Map<String, Value> members) {
        Value pool = members.get("instance_pool_id");
        if (pool == null || pool instanceof Absent) {
            return;
        }
        for (String key : List.of("node_type_id", "driver_node_type_id")) {
            members.computeIfPresent(
                    key, (same, type) -> pool.map(id -> id instanceof Absent ? type : new Absent(type.origin())));
        }
        for (Cloud cloud : Cloud.values()) {
            members.computeIfPresent(
                    cloud.attributes(),
                    (same, block) -> pool.map(id -> id instanceof Absent ? block : withoutSpot(block)));
        }
    }

    private static Value withoutSpot(Value block) {
        return block.map(value -> {
            if (!(value instanceof Obj attributes)) {
                return value;
            }
            Map<String, Value> kept = attributes.members();
            kept.keySet()
                    .removeAll(
                            Set.of("availability", "first_on_demand", "spot_bid_price_percent", "spot_bid_max_price"));
            return attributes.withMembers(kept);
        });
    }

    /** The provider cannot tell a pipeline's 0 from no value, unless the single-node profile is set beside it. */
    private static Value sentWorkerCount(Value written, Obj cluster) {
        return written.map(count -> !isZero(count)
                ? count
                : cluster.get("spark_conf", "spark.databricks.cluster.profile")
                        .map(profile ->
                                profile.asText().orElse("").equals("singleNode") ? count : new Absent(count.origin())));
    }

    /** The {@code num_workers} that was written but is not sent; absent when there is none. */
    static Value droppedWorkerCount(Value written, Value sent) {
        return written.get("num_workers")
                .map(count -> !isZero(count)
                        ? new Absent(count.origin())
                        : sent.get("num_workers")
                                .map(kept -> kept instanceof Absent ? count : new Absent(count.origin())));
    }

    private static boolean isZero(Value count) {
        return count.asNumber().filter(number -> number.signum() == 0).isPresent();
    }
}
