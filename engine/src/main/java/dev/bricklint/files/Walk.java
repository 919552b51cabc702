package dev.bricklint.files;

import dev.bricklint.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Finds the files below a directory, but for dependencies, generated output and what is skipped.
 *
 * @param inputsOnly whether to keep only the formats that bricklint reads
 */
record Walk(Disk disk, Overlay overlay, Predicate<String> skipped, boolean inputsOnly) {
    private static final int WORTH_THREADS = 32;

    /** The paths, sorted. */
    List<String> below(String start) {
        List<String> found = new ArrayList<>();
        for (List<String> level = List.of(start); !level.isEmpty(); ) {
            if (level.size() >= WORTH_THREADS) {
                // The disk keeps the listings.
                Workers.map(level, disk::list);
            }
            List<String> next = new ArrayList<>();
            for (String directory : level) {
                if (!ForeignDirectories.isVirtualEnvironment(
                                disk.list(directory).files())
                        && (directory.equals(start) || !disk.isWorktree(directory))) {
                    visit(directory, found, next);
                }
            }
            level = next;
        }
        Collections.sort(found);
        if (overlay.isEmpty()) {
            return Collections.unmodifiableList(found);
        }
        Set<String> changed = new TreeSet<>(found);
        changed.removeIf(overlay::removes);
        for (String path : overlay.writtenBelow(start)) {
            if ((!inputsOnly || isInput(path)) && !isSkipped(path, start)) {
                changed.add(path);
            }
        }
        return List.copyOf(changed);
    }

    private void visit(String directory, List<String> files, List<String> directories) {
        Listing listing = disk.list(directory);
        for (String name : listing.files()) {
            if (!inputsOnly || isInput(name)) {
                String path = RelativePaths.child(directory, name);
                if (!skipped.test(path)) {
                    files.add(path);
                }
            }
        }
        for (String name : listing.directories()) {
            String path = RelativePaths.child(directory, name);
            // What a link leads to is either found under its own name or not ours to read.
            if (!listing.links().contains(name)
                    && !ForeignDirectories.includes(name, listing.files())
                    && !skipped.test(path)) {
                directories.add(path);
            }
        }
    }

    private static boolean isInput(String name) {
        return switch (RelativePaths.extension(name)) {
            case "hcl", "json", "yml", "yaml", "conf", "properties", "py", "sql", "ipynb", "scala", "r" -> true;
            default -> TerraformNames.isHcl(name);
        };
    }

    boolean isSkipped(String path, String start) {
        for (String at = path; at.length() > start.length(); at = RelativePaths.parent(at)) {
            List<String> siblings = disk.list(RelativePaths.parent(at)).files();
            if (skipped.test(at) || ForeignDirectories.includes(RelativePaths.name(at), siblings)) {
                return true;
            }
        }
        return false;
    }
}
