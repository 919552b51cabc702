package dev.bricklint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real launcher in a clone whose java and mvn are scripts that record their calls. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final List<String> TOOLS =
            List.of("awk cat cp dirname find grep mkdir mv readlink rm sed sleep touch".split(" "));

    private static final String JAVA = """
            case $* in
              -version) echo "openjdk version \\"${FAKE_VERSION:-17.0.1}\\" 2021-10-19" >&2 ;;
              --list-modules) echo "${FAKE_MODULE:-jdk.compiler}@17" ;;
              *-Xshare:dump*)
                echo dump >>"$CALLS"
                for word; do case $word in -XX:SharedArchiveFile=*) : >"${word#*=}" ;; esac; done ;;
              *-XX:DumpLoadedClassList*)
                [ -z "${GITHUB_STEP_SUMMARY:-}" ] || echo summary >>"$CALLS"
                for word; do case $word in -XX:DumpLoadedClassList=*) : >"${word#*=}" ;; esac; done ;;
              *)
                for word; do case $word in *.jar) grep -q whole "$word" || exit 1 ;; esac; done
                printf '<%s>' "$PWD" "$LC_ALL" "$@"
                exit "${FAKE_STATUS:-0}" ;;
            esac
            """;

    private static final String MAVEN = """
            echo mvn >>"$CALLS"
            echo "Maven talks on standard output"
            mkdir -p cli/target
            echo half >cli/target/bricklint.jar
            sleep "${FAKE_BUILD_SECONDS:-0}"
            [ -z "${FAKE_BUILD_FAILS:-}" ] && echo whole >cli/target/bricklint.jar
            """;

    private final Map<String, String> environment = new HashMap<>();
    private Path scratch;
    private Path clone;
    private Path launcher;

    @BeforeEach
    void makeAClone(@TempDir Path temporary) throws IOException {
        scratch = temporary.toRealPath();
        clone = scratch.resolve("my clone");
        launcher = clone.resolve("bin/bricklint");
        for (String file : List.of("bin/bricklint", "cli/src/launcher/prepare.sh")) {
            Files.createDirectories(clone.resolve(file).getParent());
            Files.copy(Path.of("..", file), clone.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Samples.write(clone, "pom.xml", "");
        Samples.write(clone, "docs/rules/spot-driver.md", "");
        script("tools/java", JAVA);
        script("tools/mvn", MAVEN);
        for (String tool : TOOLS) {
            script("tools/" + tool, "exec '" + onRealPath(tool) + "' \"$@\"\n");
        }
        environment.put("PATH", scratch.resolve("tools").toString());
        environment.put("CALLS", Samples.write(scratch, "calls", "").toString());
    }

    @Test
    void buildsOnceAndPassesArgumentsAndStatusThrough() throws Exception {
        environment.put("GITHUB_STEP_SUMMARY", "summary.md");
        Run first = run("check", "two words", "*", "");
        environment.put("FAKE_STATUS", "1");
        environment.put("BRICKLINT_JAVA_OPTS", "-Xmx512m -Xss1m");
        Run second = run("check");

        assertThat(first.out()).startsWith("<" + scratch + "><C.UTF-8>").endsWith("<check><two words><*><>");
        assertThat(first.err()).contains("Maven talks");
        assertThat(second.out()).contains("<-Xmx512m><-Xss1m>", "<-XX:SharedArchiveFile=" + clone);
        assertThat(second.err()).isEmpty();
        assertThat(second.status()).isEqualTo(1);
        assertThat(calls()).containsExactly("mvn", "dump");
    }

    @Test
    void findsTheCloneThroughLinks() throws Exception {
        Files.createSymbolicLink(scratch.resolve("linked bin"), launcher.getParent());
        Files.createSymbolicLink(scratch.resolve("tools/relative"), Path.of("../linked bin/bricklint"));
        launcher = Files.createSymbolicLink(scratch.resolve("absolute"), scratch.resolve("tools/relative"));

        assertThat(run().out()).endsWith("<-jar><" + jar() + ">");
    }

    @Test
    void rebuildsWhenASourceIsNewer() throws Exception {
        run();
        age(jar(), 60);
        age(clone.resolve("pom.xml"), 120);

        assertThat(run().status()).isZero();
        assertThat(calls()).containsExactly("mvn", "dump", "mvn", "dump");
    }

    @Test
    void rebuildsAJarThatDoesNotRun() throws Exception {
        Samples.write(clone, "cli/target/bricklint.jar", "half");

        assertThat(run().status()).isZero();
        assertThat(calls()).containsExactly("mvn", "dump");
    }

    @Test
    void eachJvmGetsItsOwnArchiveUntilItIsUpgraded() throws Exception {
        Path other = script("other jdk/bin/java", JAVA);
        run();
        environment.put("JAVA_HOME", scratch.resolve("other jdk").toString());
        assertThat(run().out()).contains(other + ".jsa>");
        age(other, 60);
        run();
        environment.remove("JAVA_HOME");
        run();

        assertThat(calls()).containsExactly("mvn", "dump", "dump", "dump");
    }

    @Test
    void twoCopiesAtOnceShareOneBuild() throws Exception {
        environment.put("FAKE_BUILD_SECONDS", "0.5");
        Process one = Run.start(scratch, environment, launcher.toString());
        Process other = Run.start(scratch, environment, launcher.toString());

        assertThat(List.of(Run.of(one).status(), Run.of(other).status())).containsOnly(0);
        assertThat(calls()).containsExactly("mvn", "dump");
    }

    @Test
    void takesOverFromABuilderThatWasKilled() throws Exception {
        Process gone = Run.start(scratch, environment, "/bin/sh", "-c", ":");
        gone.waitFor();
        Path lock = Samples.write(clone, "cli/target/launcher/lock", gone.pid() + "\n");

        Run run = run();

        assertThat(run.status()).isZero();
        assertThat(run.err()).doesNotContain("waiting");
        assertThat(lock).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "java, '', '', Java was not found",
        "mvn, '', '', Maven was not found",
        "'', JAVA_HOME, /nowhere, which has no bin/java",
        "'', FAKE_VERSION, 11.0.2, is version 11.",
        "'', FAKE_VERSION, 1.8.0_392, is version 8.",
        "'', FAKE_MODULE, java.base, has no compiler",
        "'', FAKE_BUILD_FAILS, yes, the build failed"
    })
    void namesWhatIsMissing(String tool, String variable, String value, String message) throws Exception {
        if (variable.isEmpty()) {
            Files.delete(scratch.resolve("tools").resolve(tool));
        } else {
            environment.put(variable, value);
        }

        Run run = run();

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
        assertThat(jar()).doesNotExist();
    }

    private Run run(String... words) throws IOException, InterruptedException {
        String[] command =
                Stream.concat(Stream.of(launcher.toString()), Stream.of(words)).toArray(String[]::new);
        return Run.of(Run.start(scratch, environment, command));
    }

    private Path jar() {
        return clone.resolve("cli/target/bricklint.jar");
    }

    private List<String> calls() throws IOException {
        return Files.readAllLines(scratch.resolve("calls"));
    }

    private Path script(String name, String body) throws IOException {
        return Files.setPosixFilePermissions(
                Samples.write(scratch, name, "#!/bin/sh\n" + body), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private static void age(Path file, int seconds) throws IOException {
        Files.setLastModifiedTime(
                file, FileTime.from(Files.getLastModifiedTime(file).toInstant().minusSeconds(seconds)));
    }

    private static Path onRealPath(String tool) {
        return Stream.of(System.getenv("PATH").split(":"))
                .map(directory -> Path.of(directory, tool))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow();
    }
}
