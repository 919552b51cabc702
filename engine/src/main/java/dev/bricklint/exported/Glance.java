package dev.bricklint.exported;

import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.text.FlawException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the keys near the start of a JSON file suggest, found without decoding or parsing it. */
final class Glance {
    private static final int BYTES_SEEN = 128 << 10;
    private static final int LONGEST_KEY = 40;

    private static final Set<String> FOREIGN_NAMES =
            Set.of("package.json", "package-lock.json", "composer.json", "tsconfig.json", "bricklint-baseline.json");
    private static final List<String> FOREIGN_ENDINGS =
            List.of(".tf.json", ".tfvars.json", ".schema.json", ".lvdash.json", ".sarif.json");

    /** Keys of JSON Schemas, Terraform plans and state, ARM templates, and what the bundle commands print. */
    private static final Set<String> FOREIGN_KEYS =
            Set.of("$ref", "$defs", "terraform_version", "format_version", "contentVersion", "resources");

    private static final Set<String> API_KEYS = Set.of(
            "libraries",
            "notebook",
            "glob",
            "task_key",
            "new_cluster",
            "job_clusters",
            "instance_pool_name",
            "policy_id",
            "policy_family_id",
            "ingestion_definition",
            "gateway_definition");

    private final Set<String> ownKeys = new HashSet<>();
    private boolean isForeign;
    private boolean isJsonLines;

    private Glance() {}

    static boolean mayBeOursByName(String path) {
        if (!path.regionMatches(true, path.length() - ".json".length(), ".json", 0, ".json".length())) {
            return false;
        }
        for (String ending : FOREIGN_ENDINGS) {
            if (path.endsWith(ending)) {
                return false;
            }
        }
        return !FOREIGN_NAMES.contains(RelativePaths.name(path));
    }

    static Glance at(Repository repository, String path) {
        Glance glance = new Glance();
        try {
            byte[] bytes = repository.bytes(path);
            // Without its zero bytes, a file in UTF-16 is still recognised, and so refused by name.
            glance.scan(new String(bytes, 0, Math.min(bytes.length, BYTES_SEEN), StandardCharsets.ISO_8859_1)
                    .replace("\0", ""));
        } catch (FlawException unreadable) {
            glance.isForeign = true;
        }
        return glance;
    }

    boolean mayBeOurs() {
        return !isForeign && !ownKeys.isEmpty();
    }

    /** Whether the file is surely meant for Databricks, so that a fault in it is worth failing a build for. */
    boolean isClearlyOurs() {
        boolean hasDistinctiveKey = ownKeys.contains("notebook") && ownKeys.contains("libraries");
        for (String key : ownKeys) {
            hasDistinctiveKey |= key.contains("node_type_id") || key.equals("spark_version") || key.equals("task_key");
        }
        return hasDistinctiveKey
                && (ownKeys.size() > 1 || ownKeys.iterator().next().contains("node_type_id"))
                && !isJsonLines;
    }

    private void scan(String head) {
        for (int quote = head.indexOf('"'); quote >= 0 && !isForeign; quote = head.indexOf('"', quote + 1)) {
            int end = quote + 1;
            while (end < head.length() && end - quote < LONGEST_KEY && isKeyPart(head.charAt(end))) {
                end++;
            }
            if (end > quote + 3 && endsKey(head, end)) {
                String key = head.substring(quote + 1, end);
                isForeign = FOREIGN_KEYS.contains(key) && head.charAt(end) == '"' && ownKeys.isEmpty();
                if (API_KEYS.contains(key) || Shapes.CLUSTER_ATTRIBUTES.contains(key)) {
                    ownKeys.add(key);
                }
            }
        }
        isJsonLines = !ownKeys.isEmpty() && (head.contains("}\n{\"") || head.contains("}\r\n{\""));
    }

    /** A policy's keys go on after a dot, and within its JSON text their quotes are escaped. */
    private static boolean endsKey(String head, int end) {
        return head.startsWith(".", end)
                || head.startsWith("\\\"", end)
                || head.startsWith("\":", end)
                || head.startsWith("\" ", end);
    }

    private static boolean isKeyPart(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
    }
}
