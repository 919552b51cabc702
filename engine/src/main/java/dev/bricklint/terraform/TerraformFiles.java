package dev.bricklint.terraform;

import dev.bricklint.data.Json;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.hcl.Body;
import dev.bricklint.hcl.Hcl;
import dev.bricklint.hcl.JsonSyntax;
import java.util.ArrayList;
import java.util.List;

/** Which files Terraform and OpenTofu read, and how. */
final class TerraformFiles {
    private static final String JSON = ".json";

    private TerraformFiles() {}

    static boolean isConfiguration(String path) {
        return (hasSuffix(path, ".tf") || hasSuffix(path, ".tofu")) && !isHidden(path);
    }

    static boolean isVariableFile(String path) {
        return hasSuffix(path, ".tfvars");
    }

    static boolean isOverride(String path) {
        String stem = RelativePaths.name(stem(path));
        return stem.equals("override") || stem.endsWith("_override");
    }

    /** The path without {@code .tf}, {@code .tfvars.json} or the like. */
    static String stem(String path) {
        return path.substring(0, path.lastIndexOf('.', path.length() - 1 - (path.endsWith(JSON) ? JSON.length() : 0)));
    }

    /** The configuration files of a module, sorted. A {@code .tofu} file displaces its {@code .tf} twin. */
    static List<String> in(Repository repository, String directory) {
        List<String> paths = new ArrayList<>();
        for (String path : repository.filesIn(directory)) {
            if (isConfiguration(path)
                    && !(hasSuffix(path, ".tf")
                            && repository.isFile(stem(path) + (path.endsWith(JSON) ? ".tofu.json" : ".tofu")))) {
                paths.add(path);
            }
        }
        return paths;
    }

    /** A configuration or variable file in either syntax. Throws a flaw when it does not parse. */
    static Body parse(Repository repository, String path) {
        return path.endsWith(JSON)
                ? JsonSyntax.body(repository.parse(path, Json.PARSER))
                : repository.parse(path, Hcl.FILE);
    }

    private static boolean hasSuffix(String path, String suffix) {
        int end = path.length() - (path.endsWith(JSON) ? JSON.length() : 0);
        return path.startsWith(suffix, end - suffix.length());
    }

    private static boolean isHidden(String path) {
        return RelativePaths.name(path).startsWith(".");
    }
}
