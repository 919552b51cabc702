package dev.bricklint.files;

import dev.bricklint.text.FlawException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads directories and files, and refuses any whose real location is outside the boundary. */
final class Disk {
    private final Path root;
    private final Optional<Path> gitTopLevel;
    private final Set<Path> boundary = ConcurrentHashMap.newKeySet();
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();

    /** A directory's entries by name, sorted. Links are listed as what they lead to, and again under links. */
    record Listing(List<String> files, List<String> directories, Set<String> links) {
        static final Listing EMPTY = new Listing(List.of(), List.of(), Set.of());
    }

    Disk(Path realRoot) {
        root = realRoot;
        Path top = realRoot;
        while (top != null && !Files.exists(top.resolve(".git"))) {
            top = top.getParent();
        }
        gitTopLevel = Optional.ofNullable(top);
        boundary.add(gitTopLevel.orElse(realRoot));
    }

    Path root() {
        return root;
    }

    Optional<Path> gitTopLevel() {
        return gitTopLevel;
    }

    /** Outside git there is no top level to go by, so a called module's directory counts as part of the repository. */
    void admitModule(String directory) {
        if (gitTopLevel.isPresent() || RelativePaths.isWithin(directory, "") || directory.startsWith("/")) {
            return;
        }
        try {
            Path real = locate(directory).toRealPath();
            if (readListing(real).files().stream().anyMatch(Disk::isTerraform) && boundary.add(real)) {
                listings.clear();
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            // The caller finds the directory empty and reports the module as unreadable.
        }
    }

    private static boolean isTerraform(String name) {
        return name.endsWith(".tf") || name.endsWith(".tf.json") || name.endsWith(".tofu");
    }

    /** The real location of a path. */
    Path confine(String path) throws IOException {
        Path real;
        try {
            real = locate(path).toRealPath();
        } catch (IllegalArgumentException malformed) {
            throw new NoSuchFileException(path);
        }
        for (Path allowed : boundary) {
            // CI keeps its checkout token in .git.
            if (real.startsWith(allowed) && !real.startsWith(allowed.resolve(".git"))) {
                return real;
            }
        }
        throw new FileSystemException(path, null, "it is outside the repository");
    }

    Listing list(String directory) {
        Listing listing = listings.get(directory);
        if (listing == null) {
            try {
                listing = readListing(confine(directory));
            } catch (IOException unreadable) {
                listing = Listing.EMPTY;
            }
            listings.put(directory, listing);
        }
        return listing;
    }

    private Listing readListing(Path real) throws IOException {
        List<String> files = new ArrayList<>();
        List<String> directories = new ArrayList<>();
        Set<String> links = new HashSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(real)) {
            for (Path entry : entries) {
                String name = nameOf(entry);
                BasicFileAttributes kind =
                        Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if (kind.isSymbolicLink()) {
                    links.add(name);
                }
                boolean isDirectory = kind.isSymbolicLink() ? Files.isDirectory(entry) : kind.isDirectory();
                (isDirectory ? directories : files).add(name);
            }
        }
        Collections.sort(files);
        Collections.sort(directories);
        return new Listing(files, directories, links);
    }

    byte[] read(String path) {
        try {
            Path real = confine(path);
            BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new FileSystemException(path, null, "it is not a regular file");
            }
            Limit.FILE_BYTES.check(attributes.size(), Span.ofFile(path));
            return Files.readAllBytes(real);
        } catch (IOException failure) {
            throw FlawException.invalid(Span.ofFile(path), "cannot be read: " + describe(failure));
        }
    }

    private static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return String.valueOf(reason).contains("symbolic links") ? "its symbolic links form a cycle" : "" + reason;
    }

    // Java 17 garbles accented names under an ASCII locale, as in most containers. A URI keeps their bytes.
    private Path locate(String path) {
        if (isAscii(path)) {
            return root.resolve(path);
        }
        String encoded = java.net.URLEncoder.encode(path, StandardCharsets.UTF_8);
        return Path.of(URI.create(root.toUri() + encoded.replace("+", "%20").replace("%2F", "/")));
    }

    private static String nameOf(Path entry) {
        String name = entry.getFileName().toString();
        return isAscii(name)
                ? name
                : RelativePaths.name(RelativePaths.resolve("", entry.toUri().getPath()));
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > 127) {
                return false;
            }
        }
        return true;
    }
}
