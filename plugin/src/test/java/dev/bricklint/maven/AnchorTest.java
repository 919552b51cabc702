package dev.bricklint.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.model.Build;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnchorTest {
    /** Each chain leads from the running module to its outermost parent. A star marks those that have the plugin. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /repo*                                  | /repo       | /repo/target
            /repo/a/b* /repo/a* /repo*              | /repo       | /repo/target
            /repo/infra* /repo                      | /repo/infra | /repo/infra/target
            /repo/api* /repo/parent*                | /repo       | /repo/parent/target
            /repo/api* /repo* remote*               | /repo       | /repo/target
            /repo/api /repo                         | /started    | /started/target
            remote                                  | /started    | /started/target
            """)
    void isAtTheOutermostPomOnDiskThatHasThePlugin(String chain, File directory, File buildDirectory) {
        MavenProject running = null;
        String[] links = chain.split(" ", -1);
        for (int index = links.length - 1; index >= 0; index--) {
            MavenProject parent = running;
            running = project(links[index]);
            running.setParent(parent);
        }

        Anchor anchor = Anchor.of(Path.of("/started"), running);

        assertThat(anchor)
                .isEqualTo(new Anchor(
                        directory.toPath().toAbsolutePath(),
                        buildDirectory.toPath().toAbsolutePath()));
    }

    @Test
    void staysInItsOwnGitRepository(@TempDir Path checkouts) throws IOException {
        Path infra = Files.createDirectories(checkouts.resolve("infra/.git")).getParent();
        MavenProject running = project(infra + "*");
        running.setParent(project(checkouts.resolve("company-parent") + "*"));

        assertThat(Anchor.of(infra, running)).isEqualTo(new Anchor(infra, infra.resolve("target")));
    }

    private static MavenProject project(String link) {
        Build build = new Build();
        build.setDirectory("target");
        if (link.endsWith("*")) {
            Plugin plugin = new Plugin();
            plugin.setGroupId("dev.bricklint");
            plugin.setArtifactId("bricklint-maven-plugin");
            build.addPlugin(plugin);
        }
        MavenProject project = new MavenProject();
        project.setBuild(build);
        if (!link.startsWith("remote")) {
            project.setFile(new File(link.replace("*", ""), "pom.xml"));
        }
        return project;
    }
}
