package dev.bricklint.engine.filter.git;

import dev.bricklint.reader.files.Glob;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.text.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells the files that a .gitignore leaves out of the repository. Starting git costs a tenth of a run, so it is asked
 * only once a pattern looks like a path in question. Without git, nothing counts as ignored.
 */
public final class IgnoredFiles implements Predicate<String> {
    private static final String FILE_NAME = ".gitignore";

    private final Repository repository;
    private final Map<String, Patterns> patterns = new HashMap<>();
    private final Map<String, Boolean> answers = new HashMap<>();
    private @Nullable Set<String> ignored;

    /** The last names of a .gitignore's patterns. */
    private record Patterns(Set<String> plain, List<String> wild) {
        boolean fit(String name) {
            for (String pattern : wild) {
                String end = pattern.substring(
                        Math.max(Math.max(pattern.lastIndexOf('*'), pattern.lastIndexOf('?')), pattern.lastIndexOf(']'))
                                + 1);
                if (name.endsWith(end)
                        && (pattern.contains("[")
                                ? name.contains(fixedStart(pattern))
                                : Glob.ofName(pattern).matches(name))) {
                    return true;
                }
            }
            return plain.contains(name);
        }

        private static String fixedStart(String pattern) {
            String start = pattern.substring(0, pattern.indexOf('['));
            return start.substring(Math.max(start.lastIndexOf('*'), start.lastIndexOf('?')) + 1);
        }
    }

    private IgnoredFiles(Repository repository) {
        this.repository = repository;
    }

    /** The variants of a repository share one, so that trying a fix does not start git again. */
    public static IgnoredFiles of(Repository repository) {
        return repository.reuse(IgnoredFiles.class, "ignored files", List.of(), IgnoredFiles::new);
    }

    @Override
    public synchronized boolean test(String path) {
        return answers.computeIfAbsent(path, this::isIgnored);
    }

    private boolean isIgnored(String path) {
        if (repository.gitTopLevel().isEmpty() || !mayBeIgnored(path)) {
            return false;
        }
        if (ignored == null) {
            ignored = askGit();
        }
        for (String at = path; !at.isEmpty(); at = RelativePaths.parent(at)) {
            if (ignored.contains(at)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayBeIgnored(String path) {
        String prefix = repository.gitPrefix();
        List<String> names = RelativePaths.segments(path);
        for (String at = RelativePaths.resolve(prefix, path); !at.isEmpty(); ) {
            at = RelativePaths.parent(at);
            String file = RelativePaths.relativize(prefix, RelativePaths.resolve(at, FILE_NAME));
            for (String name : repository.isFile(file) ? names : List.<String>of()) {
                if (patternsIn(file).fit(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Patterns patternsIn(String file) {
        Patterns found = patterns.get(file);
        if (found == null) {
            found = new Patterns(new HashSet<>(), new ArrayList<>());
            patterns.put(file, found);
            try {
                for (String line : repository.read(file).content().split("\n", -1)) {
                    add(RelativePaths.segments(line.strip()), found);
                }
            } catch (InputException unreadable) {
                found.wild().add("*");
            }
        }
        return found;
    }

    /** Of {@code out/*} the telling name is {@code out}. */
    private static void add(List<String> names, Patterns patterns) {
        int last = names.size() - 1;
        while (last > 0 && names.get(last).replace("*", "").isEmpty()) {
            last--;
        }
        if (last >= 0 && !names.get(0).startsWith("#") && !names.get(0).startsWith("!")) {
            (Glob.hasWildcards(names.get(last)) ? patterns.wild() : patterns.plain()).add(names.get(last));
        }
    }

    /** Files and whole directories. A tracked file is never among them, whatever the patterns say. */
    private Set<String> askGit() {
        Set<String> paths = new HashSet<>();
        try {
            GitProcess git = new GitProcess(
                    "git",
                    repository.root(),
                    "",
                    "ls-files",
                    "-z",
                    "--others",
                    "--ignored",
                    "--directory",
                    "--exclude-per-directory=" + FILE_NAME);
            for (String path : git.finish().orElse("").split("\0", -1)) {
                paths.add(RelativePaths.resolve("", path));
            }
        } catch (IOException noGit) {
            // Checking a file too many is the safer mistake.
        }
        return paths;
    }
}
