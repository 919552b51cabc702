package dev.bricklint.fix.reach;

import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.fix.edit.FileKinds;
import dev.bricklint.text.FlawException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Which source files may import or run which, going by the module names on their import lines. */
public final class Imports {
    private final Map<String, List<String>> filesByModule = new HashMap<>();
    private final Map<String, Set<String>> modulesByFile = new HashMap<>();
    private final Map<String, Set<String>> importersByModule = new HashMap<>();

    public Imports(Repository repository) {
        for (String path : repository.files()) {
            if (FileKinds.isSource(path)) {
                filesByModule
                        .computeIfAbsent(moduleOf(path), absent -> new ArrayList<>())
                        .add(path);
                modulesByFile.put(path, importedWords(repository, path));
            }
        }
        modulesByFile.forEach((path, words) -> {
            for (String word : words) {
                importersByModule
                        .computeIfAbsent(word, absent -> new TreeSet<>())
                        .add(path);
            }
        });
    }

    /** A file, then those that may import it. */
    public Set<String> withImporters(String path) {
        Set<String> files = new LinkedHashSet<>(List.of(path));
        String module = moduleOf(path);
        for (String importer : importersByModule.getOrDefault(module, Set.of())) {
            if (nearest(module, importer).contains(path)) {
                files.add(importer);
            }
        }
        return files;
    }

    /** A file, then those that it may import. */
    Set<String> withImported(String path) {
        Set<String> files = new LinkedHashSet<>(List.of(path));
        modulesByFile.getOrDefault(path, Set.of()).forEach(module -> files.addAll(nearest(module, path)));
        return files;
    }

    /** A module beside the importing file hides all others of its name. */
    private List<String> nearest(String module, String importer) {
        List<String> all = filesByModule.getOrDefault(module, List.of());
        String beside = RelativePaths.resolve(RelativePaths.parent(importer), module + ".py");
        return modulesByFile.containsKey(beside) ? List.of(beside) : all;
    }

    private static String moduleOf(String path) {
        String name = RelativePaths.name(path);
        return name.equals("__init__.py")
                ? RelativePaths.name(RelativePaths.parent(path))
                : name.substring(0, name.lastIndexOf('.'));
    }

    private static Set<String> importedWords(Repository repository, String path) {
        Set<String> words = new TreeSet<>();
        try {
            for (String line : repository.read(path).content().split("\n", -1)) {
                if (line.contains("import ") || line.contains("%run")) {
                    words.addAll(List.of(line.replace("\\n", " ").split("[^\\w-]+", -1)));
                }
            }
        } catch (FlawException unreadable) {
            // It imports nothing.
        }
        return words;
    }
}
