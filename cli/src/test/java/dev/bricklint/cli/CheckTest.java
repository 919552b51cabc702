package dev.bricklint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.model.Cluster;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Rule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    @TempDir
    Path directory;

    static Stream<Arguments> gates() {
        return Stream.of(
                Arguments.of(Samples.GOOD, "check --strict --fail-on info", 0),
                Arguments.of(Samples.SMALL_DRIVER, "check", 1),
                Arguments.of(Samples.SMALL_DRIVER, "check --fail-on never", 0),
                Arguments.of(Samples.NO_FALLBACK, "check", 0),
                Arguments.of(Samples.NO_FALLBACK, "check --fail-on=Warning", 1),
                Arguments.of(Samples.NO_FALLBACK, "check --fail-on info", 1),
                Arguments.of(Samples.UNKNOWN_DRIVER, "check", 0),
                Arguments.of(Samples.UNKNOWN_DRIVER, "check --strict", 1),
                Arguments.of(Samples.UNKNOWN_DRIVER, "check --strict --fail-on never", 1),
                Arguments.of("", "check", 2),
                Arguments.of("", "check --fail-on never", 2),
                Arguments.of("", "check --allow-empty", 0),
                Arguments.of(Samples.GOOD + "resource {{{", "check --allow-empty", 1));
    }

    @ParameterizedTest
    @MethodSource("gates")
    void theExitStatusFollowsTheGate(String terraform, String line, int status) throws IOException {
        write("main.tf", terraform);

        assertThat(run(line).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void offersAFixAtAModuleCallOnlyWhenAnInputTakesIt(boolean hasInput) throws IOException {
        write("main.tf", "module \"a\" { source = \"./cluster\" }");
        write("cluster/main.tf", """
                variable "first" { default = null }
                resource "databricks_cluster" "a" {
                  node_type_id = "m5.xlarge"
                  num_workers  = 2
                  aws_attributes { %s }
                }
                """.formatted(hasInput ? "first_on_demand = var.first" : ""));

        assertThat(run("check").out().contains("will try to cure 1 finding")).isEqualTo(hasInput);
        assertThat(run("check --format json").out()).contains("\"fixable\": " + hasInput, "\"fixesTried\": true");
        assertThat(run("fix --diff").out().contains("+  first  = 1")).isEqualTo(hasInput);
    }

    @Test
    void offersNoSingleFixWhenThereAreTooManyToTry() throws IOException {
        StringBuilder clusters = new StringBuilder();
        for (int index = 0; index < 201; index++) {
            clusters.append("""
                    resource "databricks_cluster" "c%d" {
                      node_type_id = "m5.xlarge"
                      num_workers  = 2
                    }
                    """.formatted(index));
        }
        write("main.tf", clusters.toString());

        assertThat(run("check").out()).contains("Next: run `bricklint fix`").doesNotContain("will try to cure");
        assertThat(run("check --format json").out()).contains("\"fixable\": true", "\"fixesTried\": false");
        assertThat(run("check --also json=all.json").out()).doesNotContain("will try to cure");
        assertThat(run("check --format rdjson").out()).contains("\"suggestions\"");
    }

    @Test
    void aFaultEndsInStatusTwoAfterTheReport() throws IOException {
        write("a/main.tf", Samples.SMALL_DRIVER);
        write("b/main.tf", Samples.TOO_DEEP);

        Run run = run("check --format checkstyle --fail-on never");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains("driver-min-cores");
        assertThat(run.err()).contains("b/main.tf:3:");
    }

    @Test
    void everyMistakeInTheConfigurationIsToldWithItsPlace() throws IOException {
        write("main.tf", Samples.GOOD);
        write("bricklint.yml", "rules:\n  driver-min-core: off\n  spot-drivr: off\n");

        Run run = run("check");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("bricklint.yml:2:3", "bricklint.yml:3:3", "spot-driver");
    }

    @Test
    void aTargetSelectsOneDeploymentAndMustExist() throws IOException {
        write("databricks.yml", Samples.BUNDLE);
        write("terraform/main.tf", Samples.GOOD);

        assertThat(run("check --target dev").status()).isEqualTo(1);
        assertThat(run("check --target prod").status()).isZero();
        assertThat(run("check --target prd --allow-empty"))
                .extracting(Run::status)
                .isEqualTo(2);
        assertThat(run("check --target prd").err()).contains("target named \"prd\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"elsewhere/small.auto", "infra/small.auto", "small.auto"})
    void aVariableFileIsFoundFromHereOrFromTheScannedDirectory(String given) throws IOException {
        write("infra/main.tf", Samples.UNKNOWN_DRIVER);
        write("infra/small.auto", "node = \"r5d.large\"\n");
        write("elsewhere/small.auto", "node = \"r5d.large\"\n");

        assertThat(run("check infra --var-file " + given).out()).contains("error[driver-min-cores]", "small.auto:1:8");
    }

    @Test
    void aVariableFileWithoutTerraformIsRefused() throws IOException {
        write("databricks.yml", Samples.BUNDLE);
        write("prod.tfvars", "");

        Run run = run("check --var-file prod.tfvars");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("there is no Terraform");
    }

    @Test
    void aRuleJarMustOfferRulesThatLoadAndAreNew() throws IOException {
        write("main.tf", Samples.GOOD);
        String list = "META-INF/services/dev.bricklint.rule.Rule";
        jar("none.jar", "README", "");
        jar("missing.jar", list, "com.example.Missing");
        jar("twin.jar", list, House.class.getName() + "\n" + Twin.class.getName());
        jar("house.jar", list, House.class.getName());

        assertThat(run("check --rules none.jar").err()).contains("none.jar offers no rule");
        assertThat(run("check --rules missing.jar").err()).contains("cannot load a rule", "com.example.Missing");
        assertThat(run("check --rules twin.jar").err()).contains("two rules have the id house");
        assertThat(run("check --rules house.jar").out()).contains("error[house]: cluster \"etl\" is not allowed");
    }

    @Test
    void runningOutOfMemoryIsToldWithoutAStackTrace() throws IOException {
        write("main.tf", Samples.GOOD);
        jar("greedy.jar", "META-INF/services/dev.bricklint.rule.Rule", Greedy.class.getName());

        Run run = run("check --rules greedy.jar");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("out of memory", "-Xmx").hasLineCount(1);
    }

    @Test
    void anInternalErrorShowsItsFramesOnlyWhenAsked() throws IOException {
        jar("greedy.jar", "META-INF/services/dev.bricklint.rule.Rule", Greedy.class.getName());

        assertThat(run("explain greedy --rules greedy.jar").err())
                .contains("internal error")
                .hasLineCount(1);
        assertThat(run("explain greedy --rules greedy.jar --verbose").err())
                .contains("Greedy.page")
                .doesNotContain("hunter2");
    }

    public static final class Twin extends Rule {
        public Twin() {
            super("house", Severity.ERROR, "Has another custom rule's id.");
        }
    }

    public static final class House extends Rule {
        public House() {
            super("house", Severity.ERROR, "There are no clusters.");
        }

        @Override
        protected void checkCluster(Cluster cluster, Check check) {
            check.reportMissing(check.subject() + " is not allowed");
        }
    }

    public static final class Greedy extends Rule {
        public Greedy() {
            super("greedy", Severity.ERROR, "Fails at everything.");
        }

        @Override
        protected void checkCluster(Cluster cluster, Check check) {
            throw new OutOfMemoryError();
        }

        @Override
        public String page() {
            throw new IllegalStateException("hunter2");
        }
    }

    private void jar(String name, String entry, String content) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(directory.resolve(name)))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(content.getBytes(StandardCharsets.UTF_8));
        }
    }

    private void write(String name, String content) throws IOException {
        Samples.write(directory, name, content);
    }

    private Run run(String line) {
        return Run.in(directory, line.split(" "));
    }
}
