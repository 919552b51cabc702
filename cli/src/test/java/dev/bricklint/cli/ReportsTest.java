package dev.bricklint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
    private static final Map<String, String> GITHUB =
            Map.of("GITHUB_ACTIONS", "true", "GITHUB_STEP_SUMMARY", "summary.md");
    private static final String ESCAPE = "\u001b[";

    @TempDir
    Path directory;

    @BeforeEach
    void writeOneError() throws IOException {
        Samples.write(directory, "main.tf", Samples.SMALL_DRIVER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--format sarif --output out/a.sarif --format json --output b.json",
                "--format sarif=out/a.sarif --format=JSON=b.json",
                "--output b.json --format json --also sarif=out/a.sarif"
            })
    void severalFormatsGoToTheirFiles(String options) {
        Run run = Run.in(directory, ("check " + options).split(" "));

        assertThat(run).isEqualTo(new Run(1, "", "bricklint: the check failed with 1 error\n"));
        assertThat(directory.resolve("out/a.sarif")).content().contains("\"ruleId\"");
        assertThat(directory.resolve("b.json"))
                .hasContent(Run.in(directory, "check", "--format", "json").out());
    }

    @Test
    void aRunThatIsRefusedLeavesNoEarlierReportBehind() throws IOException {
        Run.in(directory, "check", "--also", "json=report.out");
        Samples.write(directory, "bricklint.yml", "rulez: {}");

        assertThat(Run.in(directory, "check", "--also", "json=report.out").status())
                .isEqualTo(2);
        assertThat(directory.resolve("report.out")).doesNotExist();
    }

    @Test
    void aLinkUnderAReportsNameIsReplacedAndNotFollowed(@TempDir Path outside) throws IOException {
        Path other = Files.writeString(outside.resolve("other"), "kept");
        Files.createSymbolicLink(directory.resolve("a.sarif"), other);

        Run.in(directory, "check", "--also", "sarif=a.sarif");

        assertThat(other).hasContent("kept");
        assertThat(directory.resolve("a.sarif")).content().contains("\"ruleId\"");
    }

    @Test
    void aMergedFindingShowsTheWayToTheResourceThatItNames() throws IOException {
        String cluster = Samples.cluster("local.node");
        Samples.write(directory, "main.tf", "locals { node = \"r5d.large\" }\n");
        Samples.write(directory, "a.tf", cluster.replace("etl", "a"));
        Samples.write(directory, "b.tf", cluster.replace("etl", "b"));

        assertThat(Run.in(directory, "check").out()).contains("cluster \"a\" (and 1 more)", "via a.tf:3");
    }

    @Test
    void gitHubGetsAnnotationsAndASummaryAppended() throws IOException {
        Samples.write(directory, "summary.md", "earlier\n");

        Run run = Run.in(directory, GITHUB, false, "check", "--also", "sarif=a.sarif");

        assertThat(run.out()).contains("error[driver-min-cores]", "\n::error file=main.tf,line=3");
        assertThat(directory.resolve("summary.md"))
                .content()
                .startsWith("earlier\n")
                .contains("driver-min-cores");
        assertThat(directory.resolve("a.sarif")).exists();
    }

    @Test
    void aSummaryThatCannotBeWrittenCostsNeitherTheReportNorTheVerdict() throws IOException {
        Files.createDirectory(directory.resolve("summary.md"));

        Run run = Run.in(directory, GITHUB, false, "check");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("::error");
        assertThat(run.err()).contains("cannot write the step summary");
    }

    @Test
    void theVerdictIsToldOnlyWhenTheReportDoesNotMakeItEvident() {
        assertThat(Run.in(directory, "check").err()).isEmpty();
        assertThat(Run.in(directory, "check", "--strict").err()).contains("failed with 1 error");
    }

    @Test
    void azureGetsAnnotations() {
        assertThat(Run.in(directory, Map.of("TF_BUILD", "True"), false, "check").out())
                .contains("error[driver-min-cores]", "\n##vso[task.logissue type=error")
                .doesNotContain("::error");
    }

    @Test
    void anExplicitFormatIsPrintedAlone() {
        assertThat(Run.in(directory, GITHUB, false, "check", "--format", "terminal")
                        .out())
                .isEqualTo(Run.in(directory, "check").out());
        assertThat(directory.resolve("summary.md")).doesNotExist();
    }

    @Test
    void aPathCannotBecomeAWorkflowCommandInAnErrorMessage() {
        assertThat(Run.in(directory, "check", "a\n::error::b ##[error]c").err())
                .hasLineCount(1)
                .doesNotContain("##[");
    }

    @Test
    void colourIsForTerminalsThatWantIt() {
        assertThat(Run.in(directory, Map.of("NO_COLOR", ""), true, "check").out())
                .contains(ESCAPE);
        assertThat(Run.in(directory, Map.of(), false, "check").out()).doesNotContain(ESCAPE);
        assertThat(Run.in(directory, Map.of("NO_COLOR", "1"), true, "check").out())
                .doesNotContain(ESCAPE);
        assertThat(Run.in(directory, Map.of("TERM", "dumb"), true, "check").out())
                .doesNotContain(ESCAPE);

        Run.in(directory, Map.of(), true, "check", "--output", "report.txt");
        assertThat(directory.resolve("report.txt"))
                .content()
                .contains("driver-min-cores")
                .doesNotContain(ESCAPE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            terraform.tfvars      | x = "hunter2                 | x = (sensitive)
            terraform.tfvars      | x "hunter2"                  | (sensitive)
            terraform.tfvars.json | {"x": "hunter2",,}           | {"x": (sensitive)
            variables.tf          | variable "x" { default = "hunter2 | default = (sensitive)
            variables.tf          | locals { size = "small       | size = "small
            """)
    void aLineThatDoesNotParseShowsNoValueOfAVariable(String file, String line, String shown) throws IOException {
        Samples.write(directory, file, line + "\n");

        assertThat(Run.in(directory, "check").out())
                .contains("error[parse-error]", shown)
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--format json --output -", "--format json=-"})
    void aDashIsStandardOutput(String options) {
        assertThat(Run.in(directory, ("check " + options).split(" ")).out()).startsWith("{");
        assertThat(directory.resolve("-")).doesNotExist();
    }
}
