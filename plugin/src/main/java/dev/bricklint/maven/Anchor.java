package dev.bricklint.maven;

import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Where a goal works, whichever module happens to run it: at the outermost POM on disk that has the plugin. A plugin
 * that a parent declares therefore covers the same files under {@code -pl} and from a module's directory.
 *
 * @param directory what is scanned by default, and where relative paths start
 */
record Anchor(Path directory, Path buildDirectory) {
    static Anchor of(MavenSession session, @Nullable MavenProject running, String pluginKey) {
        Path started =
                Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
        if (running == null || !declares(running, pluginKey)) {
            return new Anchor(started, started.resolve("target"));
        }
        MavenProject outermost = running;
        Path directory = directoryOf(running);
        while (outermost.getParent() != null && declares(outermost.getParent(), pluginKey)) {
            outermost = outermost.getParent();
            // A parent may sit beside its modules, not above them.
            while (!directoryOf(outermost).startsWith(directory) && directory.getParent() != null) {
                directory = directory.getParent();
            }
        }
        return new Anchor(
                directory, directoryOf(outermost).resolve(outermost.getBuild().getDirectory()));
    }

    /** A parent from a Maven repository has no file, and nor has the stand-in for a missing POM. */
    private static boolean declares(MavenProject project, String pluginKey) {
        return project.getFile() != null && project.getPlugin(pluginKey) != null;
    }

    private static Path directoryOf(MavenProject project) {
        return project.getBasedir().toPath().toAbsolutePath().normalize();
    }
}
