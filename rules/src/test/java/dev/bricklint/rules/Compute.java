package dev.bricklint.rules;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A random pipeline and policy that can be written in every format. Values are JSON literals. */
record Compute(
        boolean continuous,
        Map<String, String> cluster,
        Map<String, String> sparkConf,
        Map<String, String> aws,
        String pinnedType) {
    private static final List<String> TYPES =
            List.of("\"r5d.large\"", "\"m6i.xlarge\"", "\"r6id.2xlarge\"", "\"m7g.xlarge\"");

    static Compute random(Random random) {
        Map<String, String> cluster = new TreeMap<>();
        Map<String, String> sparkConf = new TreeMap<>();
        Map<String, String> aws = new TreeMap<>();
        cluster.put("node_type_id", pick(random, TYPES));
        cluster.put("num_workers", pick(random, List.of("1", "2", "\"2\"", "4")));
        maybe(random, cluster, "driver_node_type_id", TYPES);
        maybe(random, sparkConf, "spark.sql.shuffle.partitions", List.of("8", "\"8\"", "\"16\"", "200"));
        maybe(
                random,
                sparkConf,
                "spark.databricks.delta.autoCompact.enabled",
                List.of("true", "\"TRUE\"", "\"auto\"", "false"));
        maybe(random, aws, "availability", List.of("\"SPOT\"", "\"SPOT_WITH_FALLBACK\"", "\"ON_DEMAND\""));
        maybe(random, aws, "first_on_demand", List.of("0", "1", "\"0\""));
        return new Compute(random.nextBoolean(), cluster, sparkConf, aws, pick(random, TYPES));
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static void maybe(Random random, Map<String, String> settings, String key, List<String> choices) {
        if (random.nextInt(3) > 0) {
            settings.put(key, pick(random, choices));
        }
    }

    /** Terraform in which each compute literal has passed through a function, such as one that names a variable. */
    String terraform(UnaryOperator<String> literal) {
        return """
                resource "databricks_cluster_policy" "p" {
                  name = "sizes"
                  definition = jsonencode({ node_type_id = { type = "fixed", value = %s } })
                }

                resource "databricks_pipeline" "p" {
                  name = "orders"
                  continuous = %s
                  cluster {
                    policy_id = databricks_cluster_policy.p.id
                %s
                    spark_conf = {
                %s
                    }
                    aws_attributes {
                %s
                    }
                  }
                }
                """.formatted(
                        literal.apply(pinnedType),
                        literal.apply(String.valueOf(continuous)),
                        join(cluster, "    %s = %s", "\n", literal),
                        join(sparkConf, "      \"%s\" = %s", "\n", literal),
                        join(aws, "      %s = %s", "\n", literal));
    }

    Map<String, String> bundle() {
        return Map.of("databricks.yml", """
                bundle:
                  name: shop
                resources:
                  cluster_policies:
                    p:
                      name: sizes
                      definition:
                        node_type_id: { type: fixed, value: %s }
                  pipelines:
                    p:
                      name: orders
                      continuous: %s
                      clusters:
                        - policy_id: ${resources.cluster_policies.p.id}
                %s
                          spark_conf: { %s }
                          aws_attributes: { %s }
                """.formatted(
                        pinnedType,
                        continuous,
                        join(cluster, "          %s: %s", "\n", UnaryOperator.identity()),
                        members(sparkConf),
                        members(aws)));
    }

    Map<String, String> exports() {
        return Map.of("policy.json", """
                {"policy_id": "ABC123", "name": "sizes", "definition": {"node_type_id": {"type": "fixed", "value": %s}}}
                """.formatted(pinnedType), "pipeline.json", """
                {"name": "orders", "continuous": %s, "libraries": [], "clusters": [
                  {"label": "default", "policy_id": "ABC123", %s, "spark_conf": {%s}, "aws_attributes": {%s}}]}
                """.formatted(
                        continuous, members(cluster), members(sparkConf), members(aws)));
    }

    private static String members(Map<String, String> settings) {
        return join(settings, "\"%s\": %s", ", ", UnaryOperator.identity());
    }

    private static String join(
            Map<String, String> settings, String format, String separator, UnaryOperator<String> literal) {
        return settings.entrySet().stream()
                .map(entry -> format.formatted(entry.getKey(), literal.apply(entry.getValue())))
                .collect(Collectors.joining(separator));
    }
}
