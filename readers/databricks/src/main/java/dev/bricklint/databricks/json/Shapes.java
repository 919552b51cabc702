package dev.bricklint.databricks.json;

import dev.bricklint.reader.Declaration;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the objects of the Databricks API by their keys. */
final class Shapes {
    /** The settings of a cluster that a policy may rule on and that few other formats share. */
    static final Set<String> CLUSTER_ATTRIBUTES = Set.of(
            "node_type_id",
            "driver_node_type_id",
            "instance_pool_id",
            "driver_instance_pool_id",
            "spark_version",
            "spark_conf",
            "spark_env_vars",
            "num_workers",
            "autoscale",
            "aws_attributes",
            "azure_attributes",
            "gcp_attributes",
            "custom_tags",
            "cluster_type",
            "cluster_log_conf",
            "autotermination_minutes",
            "data_security_mode",
            "runtime_engine",
            "dbus_per_hour");

    private static final Set<String> RULE_TYPES = Set.of(
            "fixed", "forbidden", "allowlist", "blocklist", "whitelist", "blacklist", "regex", "range", "unlimited");

    /** Besides the attributes, the keys that can make an object a declaration. */
    private static final List<String> TELLING_KEYS = List.of(
            "libraries",
            "task_key",
            "new_cluster",
            "policy_id",
            "policy_family_id",
            "ingestion_definition",
            "gateway_definition",
            "newClusterNodeType",
            "newClusterVersion");

    /** The keys that a request or a response starts with, besides all those. */
    private static final Set<String> OPENING_KEYS = Set.of(
            "name",
            "id",
            "spec",
            "settings",
            "new_settings",
            "jobs",
            "job_id",
            "job_clusters",
            "tasks",
            "pipeline_id",
            "pipeline_type",
            "clusters",
            "cluster_id",
            "cluster_name",
            "instance_pool_name",
            "definition",
            "configuration",
            "continuous",
            "development",
            "catalog",
            "edition",
            "run_name",
            "schedule",
            "email_notifications",
            "max_concurrent_runs",
            "timeout_seconds");

    private Shapes() {}

    /** JSON that has none of these declares nothing. */
    static List<String> keywords() {
        List<String> words = new ArrayList<>();
        for (Collection<String> keys : List.of(CLUSTER_ATTRIBUTES, TELLING_KEYS)) {
            for (String key : keys) {
                words.add("\"".concat(key));
            }
        }
        return words;
    }

    /** Whether malformed JSON starts as an object of the API does, rather than as a schema, a log or a note. */
    static boolean opensLikeOurs(String text) {
        int start = text.indexOf('"') + 1;
        String key = text.substring(start, Math.max(start, text.indexOf('"', start)));
        String attribute = key.contains(".") ? key.substring(0, key.indexOf('.')) : key;
        return !text.stripLeading().startsWith("/")
                && !text.contains("}\n{")
                && !text.contains("}\r\n{")
                && (OPENING_KEYS.contains(key) || TELLING_KEYS.contains(key) || CLUSTER_ATTRIBUTES.contains(attribute));
    }

    static Declaration.@Nullable Kind kindOf(Obj body) {
        if (has(body, "run_id")) {
            return null;
        }
        if (isJob(body)) {
            return Declaration.Kind.JOB;
        }
        if (isPipeline(body)) {
            return Declaration.Kind.PIPELINE;
        }
        if (hasScalar(body, "instance_pool_name") && hasScalar(body, "node_type_id")) {
            return Declaration.Kind.POOL;
        }
        if (isCluster(body)) {
            return Declaration.Kind.CLUSTER;
        }
        return isPolicy(body) ? Declaration.Kind.POLICY : null;
    }

    /** Whether an object is a policy's rules, of which some may be malformed. */
    static boolean isDefinition(Obj rules) {
        for (String path : rules.keys()) {
            int dot = path.indexOf('.');
            if (CLUSTER_ATTRIBUTES.contains(dot < 0 ? path : path.substring(0, dot))
                    && RULE_TYPES.contains(rules.get(path, "type").asText().orElse(""))) {
                return true;
            }
        }
        return false;
    }

    static boolean has(Value value, String key) {
        return value instanceof Obj obj && obj.keys().contains(key) && !(obj.get(key) instanceof Absent);
    }

    /** A job with no cluster of its own only matters when it is continuous, or its tasks name or need compute. */
    private static boolean isJob(Obj body) {
        if (body.get("new_cluster") instanceof Obj cluster && setsCompute(cluster)) {
            return true;
        }
        for (Value shared : items(body, "job_clusters")) {
            if (has(shared, "new_cluster")) {
                return true;
            }
        }
        for (Value task : items(body, "tasks")) {
            boolean matters = has(task, "new_cluster")
                    || has(task.get("for_each_task", "task"), "new_cluster")
                    || has(task, "environment_key")
                    || (has(task, "job_cluster_key") && hasScalar(body, "name"))
                    || (!has(task, "job_cluster_key")
                            && !has(task, "existing_cluster_id")
                            && (has(task, "spark_python_task") || has(task, "python_wheel_task")))
                    || body.get("continuous") instanceof Obj;
            if (matters && has(task, "task_key")) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPipeline(Obj body) {
        boolean isNamed = hasScalar(body, "name");
        for (Value library : items(body, "libraries")) {
            boolean isSource = has(library.get("notebook"), "path")
                    || has(library.get("file"), "path")
                    || has(library.get("glob"), "include");
            if (isSource && (isNamed || has(body, "clusters"))) {
                return true;
            }
        }
        for (Value cluster : items(body, "clusters")) {
            // A list of all-purpose clusters has the same key.
            boolean isAllPurpose = has(cluster, "cluster_name") || has(cluster, "cluster_id");
            if (!isAllPurpose && (isNamed || has(cluster, "label")) && setsCompute(cluster)) {
                return true;
            }
        }
        return isNamed && (has(body, "ingestion_definition") || has(body, "gateway_definition"));
    }

    private static boolean isCluster(Obj body) {
        // Each run of a job or pipeline shows up in a list of clusters, though nobody declared it there.
        String source = body.get("cluster_source").asText().orElse("UI");
        return (source.equals("UI") || source.equals("API"))
                && (hasScalar(body, "spark_version") || hasScalar(body, "cluster_name"))
                && (hasScalar(body, "node_type_id")
                        || hasScalar(body, "instance_pool_id")
                        || hasScalar(body, "policy_id"))
                && !isOtherSettings(body);
    }

    /** An application's own file may name a node type and a runtime too, among keys that no cluster has. */
    private static boolean isOtherSettings(Obj body) {
        int foreign = 0;
        for (String key : body.keys()) {
            foreign += CLUSTER_ATTRIBUTES.contains(key) ? 0 : 1;
        }
        return 2 * foreign > body.keys().size()
                && Collections.disjoint(
                        body.keys(),
                        List.of("cluster_name", "num_workers", "autoscale", "is_single_node", "policy_id"));
    }

    private static boolean isPolicy(Obj body) {
        Value definition = body.get("definition");
        if (!hasScalar(body, "name") || !has(body, "definition")) {
            return hasScalar(body, "name") && hasScalar(body, "policy_family_id");
        }
        if (definition instanceof Obj rules) {
            return isDefinition(rules);
        }
        // The text is not decoded, so that a malformed definition is still reported as one.
        String text = definition.at().text();
        for (String attribute : CLUSTER_ATTRIBUTES) {
            if (text.contains("\"" + attribute) && text.contains("\"type")) {
                return true;
            }
        }
        return false;
    }

    private static boolean setsCompute(Value cluster) {
        return hasScalar(cluster, "node_type_id")
                || hasScalar(cluster, "driver_node_type_id")
                || hasScalar(cluster, "instance_pool_id")
                || hasScalar(cluster, "policy_id")
                || hasScalar(cluster, "spark_version")
                || (hasScalar(cluster, "label") && (has(cluster, "num_workers") || has(cluster, "autoscale")));
    }

    private static boolean hasScalar(Value value, String key) {
        return has(value, key) && !(value.get(key) instanceof Obj || value.get(key) instanceof Seq);
    }

    private static List<Value> items(Obj body, String key) {
        return body.get(key) instanceof Seq seq ? seq.items() : List.of();
    }
}
