package dev.bricklint.reader.files;

import dev.bricklint.text.InputException;
import dev.bricklint.text.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The scanned directory and the repository around it. Paths are {@link RelativePaths}; they may climb out with {@code
 * ..} as far as the git top level, and nothing beyond is read. Safe to use from several threads.
 */
public final class Repository {
    private final Disk disk;
    private final Predicate<String> excluded;
    private final Overlay overlay;
    private final Map<String, Content> contents;
    private final Reuse reuse;
    private final @Nullable Set<String> filesRead;
    private final Lazy<List<String>> files;
    private final Lazy<List<String>> allFiles;
    private final Lazy<List<String>> surroundings;
    private final Map<Predicate<String>, Repository> narrowed = new ConcurrentHashMap<>();

    private Repository(
            Disk disk, Predicate<String> excluded, Overlay overlay, Map<String, Content> contents, Reuse reuse) {
        this.disk = disk;
        this.excluded = excluded;
        this.overlay = overlay;
        this.contents = contents;
        this.reuse = reuse;
        this.filesRead = null;
        this.files = new Lazy<>();
        this.allFiles = new Lazy<>();
        this.surroundings = new Lazy<>();
    }

    /** The same repository, which notes each file that is read through it. */
    private Repository(Repository same, Set<String> filesRead) {
        this.disk = same.disk;
        this.excluded = same.excluded;
        this.overlay = same.overlay;
        this.contents = same.contents;
        this.reuse = same.reuse;
        this.files = same.files;
        this.allFiles = same.allFiles;
        this.surroundings = same.surroundings;
        this.filesRead = filesRead;
    }

    public static Repository open(Path directory) throws IOException {
        Disk disk = new Disk(directory.toRealPath());
        return new Repository(disk, path -> false, new Overlay(disk, Map.of()), new ConcurrentHashMap<>(), new Reuse());
    }

    /** This repository with some files and directories left out of {@link #files}. They can still be read. The same predicate gives the same repository, whose files are then listed once. */
    public Repository excluding(Predicate<String> paths) {
        return narrowed.computeIfAbsent(paths, absent -> new Repository(disk, paths, overlay, contents, reuse));
    }

    /**
     * This repository as it would be with some files replaced, added or (when empty) removed. Links lead to the changed
     * files. Nothing is written.
     */
    public Repository withChanges(Map<String, Optional<byte[]>> changed) {
        return new Repository(disk, excluded, overlay.with(changed), contents, reuse);
    }

    /** The same directory as it is on disk now. A file whose text is still the same keeps what was parsed from it. */
    public Repository reopened() {
        Disk fresh = new Disk(disk.root());
        Repository now =
                new Repository(fresh, excluded, new Overlay(fresh, Map.of()), new ConcurrentHashMap<>(), new Reuse());
        contents.forEach((path, earlier) -> now.content(path).takeOver(earlier));
        return now;
    }

    /** The real path of the scanned directory. */
    public Path root() {
        return disk.root();
    }

    public Optional<Path> gitTopLevel() {
        return disk.gitTopLevel();
    }

    /** The scanned directory as seen from the git top level; empty outside git. */
    public String gitPrefix() {
        return disk.gitPrefix();
    }

    /** The real location of a file, for writing to it. Fails when that is outside the repository. */
    public Path confine(String path) throws IOException {
        return disk.confine(path);
    }

    /** Outside git, lets a called module beyond the scanned directory be read, if it holds a file with a fitting name. */
    public void admitModule(String directory, Predicate<String> isModuleFile) {
        disk.admitModule(directory, isModuleFile);
    }

    /** The scanned directory's own files, sorted: not excluded, not dependencies, not generated. */
    public List<String> allFiles() {
        return allFiles.get(() -> new Walk(disk, overlay, excluded, false).below(""));
    }

    /** {@link #allFiles} without the images and web sources that fill a monorepo. Each reader picks its own. */
    public List<String> files() {
        return files.get(() -> inputs().below(""));
    }

    /** The directories that {@link #files} had to leave out, each with the reason why it cannot be read. */
    public SortedMap<String, String> unreadableDirectories() {
        files();
        SortedMap<String, String> unreadable = disk.unlisted();
        if (!unreadable.isEmpty()) {
            unreadable.keySet().removeIf(path -> inputs().isSkipped(path, ""));
        }
        return unreadable;
    }

    /** As {@link #files}, for the rest of the git repository. */
    public List<String> surroundings() {
        return surroundings.get(() -> {
            String prefix = gitPrefix();
            List<String> found = new ArrayList<>();
            if (!prefix.isEmpty()) {
                String top = RelativePaths.relativize(prefix, "");
                for (String path : inputs().below(top)) {
                    found.add(RelativePaths.relativize(prefix, RelativePaths.resolve(prefix, path)));
                }
                found.removeIf(path -> RelativePaths.isWithin(path, ""));
            }
            Collections.sort(found);
            return List.copyOf(found);
        });
    }

    /** Every file below a directory, sorted, but for dependencies and generated output. */
    public List<String> filesBelow(String directory) {
        return new Walk(disk, overlay, path -> false, false).below(directory);
    }

    /** The paths of the files directly in a directory, sorted; none when it is missing or outside the repository. */
    public List<String> filesIn(String directory) {
        List<String> paths = new ArrayList<>();
        for (String name : disk.list(directory).files()) {
            paths.add(RelativePaths.child(directory, name));
        }
        if (overlay.isEmpty()) {
            return Collections.unmodifiableList(paths);
        }
        Set<String> changed = new TreeSet<>(paths);
        changed.addAll(overlay.changedIn(directory));
        changed.removeIf(path -> !isFile(path));
        return List.copyOf(changed);
    }

    /** A path, and the others by which its symbolic links lead to the same file or directory. */
    public List<String> aliases(String path) {
        return disk.aliases(path);
    }

    /** The paths of the directories directly in a directory, sorted. */
    public List<String> directoriesIn(String directory) {
        Set<String> paths = new TreeSet<>();
        for (String name : disk.list(directory).directories()) {
            paths.add(RelativePaths.child(directory, name));
        }
        for (String path : overlay.writtenBelow(directory)) {
            List<String> below = RelativePaths.segments(path.substring(directory.length()));
            if (below.size() > 1) {
                paths.add(RelativePaths.child(directory, below.get(0)));
            }
        }
        return List.copyOf(paths);
    }

    public boolean isFile(String path) {
        Optional<Content> changed = overlay.changeTo(path);
        return changed != null
                ? changed.isPresent()
                : Collections.binarySearch(disk.list(RelativePaths.parent(path)).files(), RelativePaths.name(path))
                        >= 0;
    }

    /** Whether there is certainly nothing at a path. Outside the repository or in an empty submodule there may be. */
    public boolean lacks(String path) {
        String name = RelativePaths.name(path);
        if (name.isEmpty() || name.equals("..") || isFile(path)) {
            return false;
        }
        Listing around = disk.list(RelativePaths.parent(path));
        if (Collections.binarySearch(around.directories(), name) >= 0
                || !overlay.writtenBelow(path).isEmpty()) {
            return false;
        }
        return !around.files().isEmpty() || !around.directories().isEmpty() || lacks(RelativePaths.parent(path));
    }

    /** A file's bytes, not kept. Throws an {@link InputException} when it is missing, outside or too large. */
    public byte[] bytes(String path) {
        return content(path).bytes();
    }

    /** At least the first bytes of a file, however large it is. Throws as {@link #bytes} does. */
    public byte[] head(String path, int length) {
        noteRead(path);
        return overlay.changeTo(path) != null ? bytes(path) : disk.read(path, length);
    }

    /** A file's text, the same instance each time. Throws an {@link InputException} as above, or if it is not UTF-8. */
    public SourceText read(String path) {
        return content(path).text();
    }

    /** Parses a file once, however many deployments ask. An input error is thrown to each of them. */
    public <T> T parse(String path, Parser<T> parser) {
        return content(path).parsed(parser);
    }

    /**
     * Searches a file once for as long as it stays the same, without keeping its text.
     *
     * @param kind a constant that stands for this search, and so for the type of its result
     */
    public <T> T search(String path, Object kind, Supplier<T> search) {
        return content(path).<T>slot(kind).get(search);
    }

    private Walk inputs() {
        return new Walk(disk, overlay, excluded, true);
    }

    /**
     * Does some work, unless a variant of this repository has done it with equal inputs and no file that it read has
     * changed since. The inputs are all that decides the result besides the files. The work must read through the
     * repository that it is given, and have no other effect.
     */
    public <T> T reuse(Class<T> type, String name, List<?> inputs, Function<Repository, T> work) {
        Object earlier = reuse.find(name, inputs, overlay);
        if (earlier != null) {
            return type.cast(earlier);
        }
        Set<String> read = ConcurrentHashMap.newKeySet();
        T result = work.apply(new Repository(this, read));
        reuse.keep(name, inputs, overlay, read, result);
        return result;
    }

    /** Tells {@link #reuse} of a file that the work depends on, but that was read before. */
    public void noteRead(String path) {
        if (filesRead != null) {
            filesRead.add(path);
        }
    }

    private Content content(String path) {
        noteRead(path);
        Optional<Content> changed = overlay.changeTo(path);
        if (changed != null) {
            return changed.orElseThrow(() -> Disk.missing(path));
        }
        return contents.computeIfAbsent(path, absent -> new Content(path, () -> disk.read(path, Integer.MAX_VALUE)));
    }
}
