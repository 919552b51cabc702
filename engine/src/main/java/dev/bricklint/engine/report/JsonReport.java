package dev.bricklint.engine.report;

import dev.bricklint.price.Amount;
import dev.bricklint.result.CheckChange;
import dev.bricklint.result.ComputeChange;
import dev.bricklint.result.FileNote;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.result.NotChecked;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Related;
import dev.bricklint.result.Result;
import dev.bricklint.result.Severity;
import dev.bricklint.result.Subject;
import dev.bricklint.result.Tally;
import dev.bricklint.text.Span;
import java.util.Optional;

/** bricklint's own report for programs. Paths are relative to the scanned directory. */
final class JsonReport {
    private JsonReport() {}

    static String render(Result result, ReportOptions options) {
        JsonText json = new JsonText().object().put("version", 1).array("findings");
        for (Finding finding : result.findings()) {
            finding(finding, json);
        }
        json.end().array("notChecked");
        for (NotChecked entry : result.notChecked()) {
            json.object()
                    .put("rule", entry.rule())
                    .put("deployment", entry.deployment())
                    .put("resource", entry.resource())
                    .put("reason", entry.reason().cause())
                    .put("remedy", entry.reason().remedy())
                    .place(entry.at())
                    .end();
        }
        for (FileNote.Kind kind : FileNote.Kind.values()) {
            json.end().array(kind == FileNote.Kind.GUESS ? "guesses" : "passedOver");
            for (FileNote note : result.fileNotes()) {
                if (note.kind() == kind) {
                    json.object().put("message", note.text()).place(note.at()).end();
                }
            }
        }
        json.end().array("notices");
        for (Notice notice : result.notices()) {
            json.object().put("fault", notice.fault()).put("message", notice.message());
            Span at = notice.at();
            if (at != null) {
                json.place(at);
            }
            json.end();
        }
        json.end().array("changes");
        for (ComputeChange change : result.changes().compute()) {
            change(change, json);
        }
        CostJson.amount(
                "monthlyChange",
                result.changes().ref().isEmpty()
                        ? Optional.empty()
                        : CostChangeText.monthly(result.changes().compute()),
                Amount.MONTHLY,
                json.end());
        json.array("checkChanges");
        for (CheckChange change : result.changes().checks()) {
            json.object().put("message", change.message());
            Span at = change.at();
            if (at != null) {
                json.place(at);
            }
            json.end();
        }
        summary(result, json.end());
        json.put("fixesTried", !options.hasUntriedFixes());
        return json.finish();
    }

    private static void finding(Finding finding, JsonText json) {
        Span mark = finding.at().firstLine();
        Fix fix = finding.fix();
        json.object()
                .put("rule", finding.rule())
                .put("severity", finding.severity().label())
                .put("message", finding.message())
                .place(mark)
                .put("endLine", mark.endLine())
                .put("endColumn", mark.endColumn())
                .put("label", finding.label())
                .put("help", finding.help())
                .put("fixable", fix != null)
                .put("unsafeFix", fix != null && fix.unsafe())
                .array("subjects");
        for (Subject subject : finding.subjects()) {
            json.object()
                    .put("deployment", subject.deployment())
                    .put("resource", subject.resource())
                    .end();
        }
        json.end().array("related");
        for (Related place : finding.related()) {
            json.object()
                    .place(place.at())
                    .put("message", place.message())
                    .put("kind", place.isStep() ? "step" : "note")
                    .end();
        }
        json.end().end();
    }

    private static void change(ComputeChange change, JsonText json) {
        json.object()
                .put("deployment", change.deployment())
                .put("name", change.name())
                .put("restarts", change.restarts());
        CostJson.amount("monthlyChange", Optional.ofNullable(change.cost().monthly()), Amount.MONTHLY, json);
        CostJson.amount("hourlyChange", Optional.ofNullable(change.cost().hourly()), Amount.HOURLY, json);
        json.array("changes");
        for (String text : change.changes()) {
            json.value(text);
        }
        json.end().array("rollout");
        for (String step : change.rollout()) {
            json.value(step);
        }
        json.end().end();
    }

    private static void summary(Result result, JsonText json) {
        Tally tally = result.tally();
        json.object("summary")
                .put("deployments", tally.deployments())
                .put("pipelines", tally.pipelines())
                .put("jobs", tally.jobs())
                .put("clusters", tally.clusters())
                .put("policies", tally.policies())
                .put("pools", tally.pools())
                .put("tables", tally.tables())
                .put("confFiles", tally.confFiles())
                .put("errors", result.count(Severity.ERROR))
                .put("warnings", result.count(Severity.WARNING))
                .put("infos", result.count(Severity.INFO))
                .put("notChecked", result.notChecked().size())
                .put("notCheckedResources", NotChecked.countResources(result.notChecked()))
                .put("notCheckedBefore", tally.uncheckedBefore())
                .put("passedOver", result.passedOver())
                .put("faults", result.faults().size())
                .put("suppressed", tally.suppressed())
                .put("baselined", tally.baselined())
                .put("preexisting", tally.preexisting());
    }
}
