package dev.bricklint.databricks.bundle;

import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.Environments;
import dev.bricklint.reader.files.Glob;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.text.InputException;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Finds the includes of a bundle whose files a script has yet to write. */
final class GeneratedIncludes {
    private static final Reason NOT_GENERATED = new Reason(
            "a bundle includes files that are not in the repository",
            "generate them before the check, or pass the validated bundle with --resolved");

    private GeneratedIncludes() {}

    /** Whether something says that a script writes the files of a pattern. */
    static boolean isExpected(Repository repository, String directory, Obj root, String pattern) {
        return !(root.get("experimental", "scripts", "preinit") instanceof Absent)
                || isGeneratedName(pattern)
                || lacksIgnoredFile(repository, directory, RelativePaths.resolve("", pattern));
    }

    /**
     * A gap for each pattern whose files are missing. One that merely matches nothing is common: the default template has
     * {@code resources/*.yml} however empty that is, and many list both {@code *.yml} and {@code *.yaml}.
     */
    static List<Deployment.Gap> of(Repository repository, String directory, Obj root, Set<String> unmatched) {
        List<Deployment.Gap> gaps = new ArrayList<>();
        for (Value entry : Trees.items(root.get("include"))) {
            String written = entry.asText().orElse("").replace('\\', '/');
            String pattern = RelativePaths.resolve("", written);
            boolean isMissing = unmatched.contains(written)
                    && (isExpected(repository, directory, root, pattern)
                            || isOutputFolder(
                                    repository, RelativePaths.resolve(directory, Glob.baseDirectory(pattern))));
            if (isMissing || lacksIgnoredFile(repository, directory, pattern)) {
                gaps.add(new Deployment.Gap("include " + pattern, entry.at(), NOT_GENERATED));
            }
        }
        return gaps;
    }

    /** Whether a folder is missing or holds only the likes of {@code .gitkeep}. */
    private static boolean isOutputFolder(Repository repository, String folder) {
        for (String path : repository.filesIn(folder)) {
            if (!RelativePaths.name(path).startsWith(".")) {
                return false;
            }
        }
        return repository.directoriesIn(folder).isEmpty()
                && !RelativePaths.name(folder).equals("resources");
    }

    /** Whether the bundle's .gitignore names a file that the pattern would take, and there is none. */
    private static boolean lacksIgnoredFile(Repository repository, String directory, String pattern) {
        String ignoreFile = RelativePaths.resolve(directory, ".gitignore");
        String folder = Glob.baseDirectory(pattern);
        try {
            if ((!folder.isEmpty() || !Glob.hasWildcards(pattern)) && repository.isFile(ignoreFile)) {
                for (String line : repository.read(ignoreFile).content().split("\n", -1)) {
                    String ignored = line.strip().substring(line.startsWith("/") ? 1 : 0);
                    if (RelativePaths.isWithin(ignored, folder)
                            && Glob.of(IncludePattern.asGlob(pattern)).matches(ignored)
                            && (!Glob.hasWildcards(ignored)
                                    ? !repository.isFile(RelativePaths.resolve(directory, ignored))
                                    : IncludePattern.expand(repository, directory, ignored)
                                            .isEmpty())) {
                        return true;
                    }
                }
            }
        } catch (InputException | IllegalArgumentException unusable) {
            // Then only the pattern itself can tell.
        }
        return false;
    }

    private static boolean isGeneratedName(String pattern) {
        return !Collections.disjoint(Environments.words(pattern), List.of("generated", "gen", "rendered"));
    }
}
