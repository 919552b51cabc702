package dev.bricklint.engine.report;

import dev.bricklint.engine.inspect.Documents;
import dev.bricklint.engine.price.Pricer;
import dev.bricklint.engine.price.PricingConfig;
import dev.bricklint.model.ConfFile;
import dev.bricklint.model.Identity;
import dev.bricklint.model.Resource;
import dev.bricklint.price.Pricing;
import dev.bricklint.result.Changes;
import dev.bricklint.result.CheckChange;
import dev.bricklint.result.ComputeChange;
import dev.bricklint.result.CostChange;
import dev.bricklint.result.FileNote;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.result.NotChecked;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Related;
import dev.bricklint.result.Resolved;
import dev.bricklint.result.Result;
import dev.bricklint.result.RuleInfo;
import dev.bricklint.result.Severity;
import dev.bricklint.result.Subject;
import dev.bricklint.result.Tally;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Str;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Results to render. */
final class Samples {
    private static final Function<Resource, Pricing> NO_PRICES =
            new Pricer(PricingConfig.NONE, List.of(), (resource, pricing, cluster, role) -> List.of());
    static final ReportOptions PLAIN = options(false, false, false);
    static final SourceText MAIN =
            new SourceText("env/prod/main.tf", "module \"ingest\" {\n  node_type_id = \"r5d.large\"\n}\n");
    static final SourceText MODULE = new SourceText("modules/pipeline/main.tf", "x = var.type\ny = local.type\n");

    private Samples() {}

    static ReportOptions options(boolean colour, boolean verbose, boolean strict) {
        return new ReportOptions(colour, verbose, strict, "1.2.3", finding -> List.of());
    }

    static Span find(SourceText source, String text) {
        int start = source.content().indexOf(text);
        return source.span(start, start + text.length());
    }

    static Subject subject(String deployment, String key) {
        return new Subject(deployment, "databricks_pipeline.this", "pipeline \"ingest\"", key, List.of());
    }

    static Finding finding(Severity severity, String message, Span at) {
        return new Finding(
                "some-rule", severity, message, at, "", "", List.of(), List.of(subject("env/prod", "")), null);
    }

    static Finding smallDriver() {
        return new Finding(
                "driver-min-cores",
                Severity.ERROR,
                "the driver has 2 cores",
                find(MAIN, "\"r5d.large\""),
                "the driver inherits this",
                "set driver_node_type_id",
                List.of(
                        new Related(find(MODULE, "var.type"), "var.type", true),
                        new Related(find(MODULE, "local.type"), "local.type", true),
                        new Related(find(MAIN, "module"), "called here", false)),
                List.of(subject("env/prod", "r5d.large"), subject("env/dev", "r5d.large")),
                new Fix(true, List.of()));
    }

    static NotChecked notChecked(String rule, String resource, String cause) {
        return new NotChecked(rule, "env/dev", resource, new Reason(cause, "supply it"), find(MODULE, "var.type"));
    }

    static Result of(Finding... findings) {
        return result(List.of(findings), List.of(), List.of(), "");
    }

    static Result result(List<Finding> findings, List<Resolved> inventory, List<Span> secrets, String gitPrefix) {
        return new Result(
                findings,
                List.of(),
                List.of(),
                List.of(),
                new Tally(2, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0),
                List.of(new RuleInfo("driver-min-cores", "Drivers need cores.", () -> "# a\n\n## Why\n", false)),
                () -> inventory,
                NO_PRICES,
                Changes.NONE,
                SecretIndex.of(secrets),
                gitPrefix,
                false);
    }

    static Result with(Result result, List<NotChecked> notChecked, Notice... notices) {
        return result.with(result.findings(), notChecked, List.of(notices), result.tally());
    }

    /** A resource whose document is written in YAML, with {@code UNKNOWN} for what is not known. */
    static Resolved resolved(String kind, String name, String yaml) {
        Obj document = (Obj) Documents.read(yaml);
        return new Resolved(
                "env/prod", kind + "." + name, kind, name, document.at(), model(document), () -> document, List::of);
    }

    /** A result with the same text wherever the repository can put any. */
    static Result saying(String text) {
        Span at = new SourceText(text, "a = 1 " + text.replace("\n", " ")).span(4, 5);
        Finding finding = new Finding(
                text,
                Severity.ERROR,
                text,
                at,
                text,
                text,
                List.of(new Related(at, text, true), new Related(at, text, false)),
                List.of(new Subject(text, text, text, text, List.of())),
                null);
        Str word = new Str(text, Origin.of(at));
        Obj cluster = Obj.of(Map.of("policy", word), word.origin());
        Obj document =
                Obj.of(Map.of("x" + text, word, "clusters", Seq.of(List.of(cluster), word.origin())), word.origin());
        return new Result(
                List.of(finding),
                List.of(new NotChecked(text, text, text, new Reason(text, text), at)),
                List.of(new Notice(true, text, at), new Notice(true, text, null), new Notice(false, text, null)),
                List.of(new FileNote(FileNote.Kind.PASSED_OVER, at, text)),
                of().tally(),
                List.of(new RuleInfo(text, text, () -> "# " + text + "\n\n" + text + "\n", false)),
                () -> List.of(new Resolved(text, text, "job", text, at, model(document), () -> document, List::of)),
                NO_PRICES,
                new Changes(
                        text,
                        List.of(new ComputeChange(
                                text,
                                text,
                                List.of(text),
                                true,
                                List.of(text),
                                model(document),
                                new CostChange(null, null, text, text))),
                        List.of(new CheckChange(text, at))),
                SecretIndex.EMPTY,
                text,
                false);
    }

    static Resource model(Obj document) {
        return new ConfFile(Identity.ofFile(document.at()), document, false);
    }
}
