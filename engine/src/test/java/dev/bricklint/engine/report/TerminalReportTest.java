package dev.bricklint.engine.report;

import static dev.bricklint.engine.report.Samples.PLAIN;
import static dev.bricklint.engine.report.Samples.find;
import static dev.bricklint.engine.report.Samples.finding;
import static dev.bricklint.engine.report.Samples.notChecked;
import static dev.bricklint.engine.report.Samples.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.result.Changes;
import dev.bricklint.result.CheckChange;
import dev.bricklint.result.ComputeChange;
import dev.bricklint.result.CostChange;
import dev.bricklint.result.NotChecked;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Result;
import dev.bricklint.result.Severity;
import dev.bricklint.secret.LineRedactor;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalReportTest {
    @Test
    void readsLikeACompilersReport() {
        Result result = Samples.with(
                        Samples.of(Samples.smallDriver()),
                        List.of(
                                notChecked("a", "one", "var.x has no value"),
                                notChecked("b", "one", "var.x has no value")),
                        new Notice(false, "an override matches nothing", null))
                .withChanges(new Changes(
                        "main",
                        List.of(new ComputeChange(
                                "prod",
                                "ingest",
                                List.of("driver a to b"),
                                true,
                                List.of("Then wait."),
                                Samples.model(Obj.empty(Origin.of(Span.ofFile("main.tf")))),
                                CostChange.NONE)),
                        List.of(new CheckChange("a is turned off everywhere", null))));
        assertThat(ReportFormat.TERMINAL.render(result, PLAIN)).isEqualTo("""
                error[driver-min-cores]: the driver has 2 cores
                  --> env/prod/main.tf:2:18
                   |
                 2 |   node_type_id = "r5d.large"
                   |                  ^^^^^^^^^^^ the driver inherits this
                   = via modules/pipeline/main.tf:2
                   = note: called here (env/prod/main.tf:1)
                   = deployments: env/prod and env/dev
                   = help: set driver_node_type_id
                   = fix: bricklint fix --unsafe

                not checked: var.x has no value
                  --> modules/pipeline/main.tf:1
                   = skipped: a and b on 1 resource
                   = help: supply it

                notice: an override matches nothing

                Compute changes: no change in cost
                  - prod ingest: driver a to b
                    This restarts the continuous pipeline.
                    Then wait.

                Changes to the checks:
                  - a is turned off everywhere

                1 error   driver-min-cores

                Next: `bricklint fix --unsafe` will try to cure 1 finding; review its edits, which may change hardware.
                Found 1 error. Checked 2 pipelines and 1 policy in 2 deployments; 1 resource not fully checked.
                """);
    }

    @Test
    void saysOneLineWhenAllIsWell() {
        Result result = Samples.of();
        assertThat(ReportFormat.TERMINAL.render(
                        result.with(
                                List.of(), List.of(), List.of(), result.tally().withHidden(3, 1, 2)),
                        PLAIN))
                .isEqualTo(
                        "No findings (3 in the baseline, 1 from before this change)."
                                + " Checked 2 pipelines and 1 policy in 2 deployments; 0 not checked, besides 2 from before.\n");
    }

    @Test
    void givesTheRarerCausesOneLineEach() {
        List<NotChecked> entries = new ArrayList<>(List.of(notChecked("a", "other", "cause 7")));
        IntStream.range(0, 8).forEach(number -> entries.add(notChecked("a", "one", "cause " + number)));
        Result result = Samples.with(Samples.of(), entries);
        assertThat(ReportFormat.TERMINAL.render(result, PLAIN))
                .startsWith("not checked: cause 7")
                .contains("cause 3\n  -->", "not checked: cause 4 (modules/pipeline/main.tf:1)\nnot checked: cause 5");
        assertThat(ReportFormat.TERMINAL.render(result, options(false, true, true)))
                .contains("error[not-checked]: cause 6", "resource: other in env/dev")
                .doesNotContain("cause 4 (");
    }

    @Test
    void putsTheWorstFindingOfAPlaceFirst() {
        Span at = find(Samples.MAIN, "module");
        Result result = Samples.of(finding(Severity.INFO, "a", at), finding(Severity.ERROR, "b", at));
        assertThat(ReportFormat.TERMINAL.render(result, PLAIN))
                .startsWith("error")
                .contains("1 error and 1 info.");
    }

    @Test
    void namesAFewDeploymentsUnlessVerbose() {
        Result result = Samples.of(Samples.smallDriver()
                .withSubjects(Stream.of("etl:dev", "etl:prod", "web:dev", "web:prod", "x")
                        .map(name -> Samples.subject(name, ""))
                        .toList()));
        assertThat(ReportFormat.TERMINAL.render(result, PLAIN))
                .contains("deployments: etl:dev, :prod, web:dev and 2 more\n");
        assertThat(ReportFormat.TERMINAL.render(result, options(false, true, false)))
                .contains("web:prod and x\n", "via modules/pipeline/main.tf:1 (var.type)\n");
    }

    @Test
    void coloursOnlyWhenAskedAndChangesNothingElse() {
        Result result = Samples.of(Samples.smallDriver());
        String coloured = ReportFormat.TERMINAL.render(result, options(true, false, false));
        assertThat(coloured).startsWith("\u001b[1;31merror");
        assertThat(coloured.replaceAll("\u001b\\[[0-9;]*m", "")).isEqualTo(ReportFormat.TERMINAL.render(result, PLAIN));
    }

    @Test
    void showsNoExcerptOfAFileThatWasNotRead() {
        assertThat(ReportFormat.TERMINAL.render(
                        Samples.of(finding(Severity.ERROR, "not UTF-8", Span.ofFile("a.tf"))), PLAIN))
                .contains("--> a.tf\n")
                .doesNotContain("^");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                "\tx = HERE|8",
                "名前 = HERE|7",
                "e\u0301 = HERE|4",
                "😀 HERE|3",
                "\u202e HERE|9",
                "##[ HERE|5",
                "f(token=\"abc\", HERE)|23"
            })
    void putsCaretsUnderTheMarkedText(String line, int indent) {
        Excerpt excerpt = excerpt(line + "\r\nnext", "HERE");
        assertThat(List.of(excerpt.indent(), excerpt.length())).containsExactly(indent, 4);
        assertThat(DisplayWidth.of(excerpt.text().substring(0, excerpt.text().indexOf("HERE"))))
                .isEqualTo(indent);
    }

    @Test
    void marksOnlyTheFirstLineAndAtLeastOneCell() {
        assertThat(excerpt("a {\r\n b\r\n}", "a {\r\n b")).isEqualTo(new Excerpt("a {", 0, 3));
        assertThat(excerpt("ab\ncd", "\nc")).isEqualTo(new Excerpt("ab", 2, 1));
    }

    @Test
    void showsAWindowOfAVeryLongLine() {
        Excerpt excerpt = excerpt("😀".repeat(5_000) + " HERE " + "b".repeat(5_000), "HERE");
        assertThat(excerpt.text()).matches("\\.\\.\\.(😀)+ HERE b+\\.\\.\\.").hasSizeLessThan(150);
        assertThat(excerpt.length()).isEqualTo(4);
    }

    private static Excerpt excerpt(String content, String marked) {
        return Excerpt.of(find(new SourceText("a", content), marked), new LineRedactor(SecretIndex.EMPTY));
    }

    @Test
    void givesRepeatedNoticesOneLineEach() {
        Span at = find(Samples.MAIN, "module");
        Result result = Samples.with(
                Samples.of(),
                List.of(),
                new Notice(false, "stale: a", at),
                new Notice(false, "other", null),
                new Notice(false, "stale: b", at));
        assertThat(ReportFormat.TERMINAL.render(result, PLAIN))
                .containsOnlyOnce("notice: stale")
                .contains("= also env/prod/main.tf:1: b\n\nnotice: other\n");
    }
}
