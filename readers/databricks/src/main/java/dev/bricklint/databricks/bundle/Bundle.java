package dev.bricklint.databricks.bundle;

import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.data.DataFiles;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A root file merged with the files that it includes, before any target is chosen.
 *
 * @param unread the files that are needed but cannot be read
 * @param gaps the includes whose files are yet to be generated
 */
record Bundle(
        String rootFile, List<String> includedFiles, Obj configuration, UnreadFiles unread, List<Deployment.Gap> gaps) {
    static Bundle read(Repository repository, String rootFile) {
        UnreadFiles unread = new UnreadFiles();
        Obj empty = Obj.empty(Origin.of(Span.ofFile(rootFile)));
        Obj root = unread.readOrNote(repository, rootFile).orElse(empty);
        Set<String> unmatched = new HashSet<>();
        List<String> included = included(repository, rootFile, root, unread, unmatched);
        List<Deployment.Gap> gaps = GeneratedIncludes.of(repository, RelativePaths.parent(rootFile), root, unmatched);
        List<Value> layers = new ArrayList<>(List.of(root));
        for (String path : included) {
            unread.readOrNote(repository, path).ifPresent(layers::add);
        }
        try {
            return new Bundle(rootFile, included, (Obj) Merge.layers(layers), unread, gaps);
        } catch (InputException tooLarge) {
            unread.note(tooLarge.inputError());
            return new Bundle(rootFile, included, empty, unread, gaps);
        }
    }

    String directory() {
        return RelativePaths.parent(rootFile);
    }

    Obj targets() {
        Value targets = configuration.get("targets");
        return Trees.object(targets instanceof Absent ? configuration.get("environments") : targets);
    }

    private static List<String> included(
            Repository repository, String rootFile, Obj root, UnreadFiles unread, Set<String> unmatched) {
        Set<String> files = new LinkedHashSet<>();
        for (Value entry : Trees.items(root.get("include"))) {
            String pattern = entry.asText().orElse("").replace('\\', '/');
            try {
                List<String> matches = IncludePattern.expand(repository, RelativePaths.parent(rootFile), pattern);
                files.addAll(matches);
                if (matches.isEmpty()) {
                    unmatched.add(pattern);
                }
            } catch (IllegalArgumentException unusable) {
                if (GeneratedIncludes.isExpected(repository, RelativePaths.parent(rootFile), root, pattern)) {
                    unmatched.add(pattern);
                    continue;
                }
                unread.noteMissing(new InputError(
                        InputError.Kind.INVALID, entry.at(), "cannot be included: " + unusable.getMessage()));
            }
        }
        files.remove(rootFile);
        files.removeIf(path -> !DataFiles.isJsonOrYaml(path));
        return List.copyOf(files);
    }
}
