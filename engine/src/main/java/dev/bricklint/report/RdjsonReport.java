package dev.bricklint.report;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Related;
import dev.bricklint.result.Result;
import dev.bricklint.result.TextEdit;
import dev.bricklint.text.Span;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** reviewdog's diagnostic format, with fixes as suggestions. reviewdog posts the messages as Markdown. */
final class RdjsonReport {
    private static final int MOST_RELATED = 20;

    private final Result result;
    private final ReportOptions options;
    private final LineRedactor redactor;
    private final ByteColumns columns = new ByteColumns();
    private final JsonText json = new JsonText();

    private RdjsonReport(Result result, ReportOptions options) {
        this.result = result;
        this.options = options;
        this.redactor = new LineRedactor(result.secrets());
    }

    static String render(Result result, ReportOptions options) {
        return new RdjsonReport(result, options).render();
    }

    private String render() {
        json.object().object("source").put("name", "bricklint").end().array("diagnostics");
        for (Alert alert : Alert.of(result, options.strict())) {
            StringJoiner message = new StringJoiner("\n");
            for (String line : alert.lines()) {
                message.add(Markdown.text(line));
            }
            json.object()
                    .put("message", message.toString())
                    .put("severity", alert.severity().name());
            json.object("code").put("value", alert.rule()).end();
            location(alert.at());
            Finding finding = alert.finding();
            if (finding != null) {
                related(finding.related());
                suggestions(finding);
            }
            json.end();
        }
        return json.finish();
    }

    private void related(List<Related> places) {
        json.array("related_locations");
        for (Related place : places.subList(0, Math.min(places.size(), MOST_RELATED))) {
            json.object().put("message", Markdown.text(place.message()));
            location(place.at().firstLine());
            json.end();
        }
        json.end();
    }

    /** All edits or none. A suggestion can only change the finding's own file, and is shown with its whole lines. */
    private void suggestions(Finding finding) {
        List<TextEdit> edits = options.suggestions().apply(finding);
        for (TextEdit edit : edits) {
            if (!edit.at().path().equals(finding.at().path())
                    || redactor.hidesOnLinesOf(edit.at())
                    || !LineRedactor.redact(edit.text()).equals(edit.text())) {
                return;
            }
        }
        json.array("suggestions");
        for (TextEdit edit : edits) {
            json.object();
            range(edit.at());
            json.put("text", edit.text()).end();
        }
        json.end();
    }

    private void location(@Nullable Span at) {
        json.object("location").put("path", GitPaths.of(result, at));
        if (at != null) {
            range(at);
        }
        json.end();
    }

    private void range(Span at) {
        json.object("range");
        json.object("start")
                .put("line", at.line())
                .put("column", columns.of(at.source(), at.start()))
                .end();
        json.object("end")
                .put("line", at.endLine())
                .put("column", columns.of(at.source(), at.end()))
                .end();
        json.end();
    }
}
