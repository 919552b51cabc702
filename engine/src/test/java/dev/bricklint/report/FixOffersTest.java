package dev.bricklint.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.result.Severity;
import dev.bricklint.text.SourceText;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixOffersTest {
    @ParameterizedTest
    @CsvSource({
        "a.tf, \"200\", false, 8, true",
        "a.tf, 2 * 100, false, 8, false",
        "a.tf, var.large ? 200 : var.partitions, false, 8, false",
        "a.tf, 200, true, 8, false",
        "../a.tf, 200, false, 8, false",
        "a.tf, 200, false, 16, false"
    })
    void announcesNoFixThatIsSureToBeLeft(
            String path, String written, boolean sensitive, String othersWish, boolean announced) {
        Origin origin = Origin.of(new SourceText(path, written).span(0, written.length()));
        Value value = new Str("200", sensitive ? origin.asSensitive() : origin);

        String report =
                Format.TERMINAL.render(Samples.of(wanting(value, "8"), wanting(value, othersWish)), Samples.PLAIN);

        assertThat(report.contains("bricklint fix")).isEqualTo(announced);
    }

    private static Finding wanting(Value value, String text) {
        return new Finding(
                "shuffle-partitions",
                Severity.ERROR,
                "wants " + text,
                value.at(),
                "",
                "",
                List.of(),
                List.of(Samples.subject("env/prod", text)),
                Fix.safe(new Fix.Replace(value, text)));
    }
}
