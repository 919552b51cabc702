package dev.bricklint.terraform;

import dev.bricklint.data.Json;
import dev.bricklint.files.Repository;
import dev.bricklint.files.TerraformNames;
import dev.bricklint.hcl.Body;
import dev.bricklint.hcl.Hcl;
import dev.bricklint.hcl.JsonSyntax;
import java.util.ArrayList;
import java.util.List;

/** Which files Terraform and OpenTofu read, and how. */
public final class TerraformFiles {
    private TerraformFiles() {}

    /** The configuration files of a module, sorted. A {@code .tofu} file displaces its {@code .tf} twin. */
    static List<String> in(Repository repository, String directory) {
        List<String> paths = new ArrayList<>();
        for (String path : repository.filesIn(directory)) {
            if (TerraformNames.isConfiguration(path) && !isDisplaced(repository, path)) {
                paths.add(path);
            }
        }
        return paths;
    }

    /** A configuration or variable file in either syntax. Throws a flaw when it does not parse. */
    public static Body parse(Repository repository, String path) {
        return path.endsWith(".json")
                ? JsonSyntax.body(repository.parse(path, Json.PARSER))
                : repository.parse(path, Hcl.FILE);
    }

    private static boolean isDisplaced(Repository repository, String path) {
        String twin = TerraformNames.tofuTwin(path);
        return !twin.equals(path) && repository.isFile(twin);
    }
}
