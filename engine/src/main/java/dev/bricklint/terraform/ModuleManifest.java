package dev.bricklint.terraform;

import dev.bricklint.data.Json;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.text.FlawException;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where {@code terraform init} put a root's modules. A key is the names of the calls, joined with dots. */
final class ModuleManifest {
    private final String root;
    private final NavigableMap<String, String> pathsByKey = new TreeMap<>();

    private ModuleManifest(String root) {
        this.root = root;
    }

    /** Empty when there is none or it is damaged: its modules then count as not downloaded. */
    static ModuleManifest of(Repository repository, String root) {
        ModuleManifest manifest = new ModuleManifest(root);
        String data = RelativePaths.resolve(root, ".terraform");
        if (!repository.directoriesIn(root).contains(data)) {
            return manifest;
        }
        try {
            if (repository.parse(data + "/modules/modules.json", Json.PARSER).get("Modules") instanceof Seq entries) {
                for (Value entry : entries.items()) {
                    manifest.add(
                            entry.get("Key").asText().orElse(""),
                            entry.get("Dir").asText().orElse(""));
                }
            }
            return manifest;
        } catch (FlawException missingOrDamaged) {
            return manifest;
        }
    }

    private void add(String key, String path) {
        String normal = Modules.resolve("", path);
        if (RelativePaths.isWithin(normal, ".terraform")) {
            pathsByKey.put(key, normal);
        }
    }

    /** Where a downloaded module is, from the root. */
    @Nullable
    String pathOf(String key) {
        return pathsByKey.get(key);
    }

    List<String> directories() {
        return resolve(pathsByKey.values());
    }

    /** The directories of the downloaded modules that the one with this key calls, directly or not. */
    List<String> directoriesBelow(String key) {
        return resolve(pathsByKey.subMap(key + ".", key + "/").values());
    }

    private List<String> resolve(Collection<String> paths) {
        List<String> directories = new ArrayList<>();
        for (String path : paths) {
            directories.add(RelativePaths.resolve(root, path));
        }
        return directories;
    }
}
