package dev.bricklint.command;

import dev.bricklint.config.ConfigException;
import dev.bricklint.fix.Fixer;
import dev.bricklint.fix.Offers;
import dev.bricklint.report.Format;
import dev.bricklint.report.ReportOptions;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Result;
import dev.bricklint.result.TextEdit;
import dev.bricklint.rule.Rule;
import dev.bricklint.since.Since;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reports the findings and judges them. */
final class CheckCommand {
    private CheckCommand() {}

    static List<String> formats() {
        List<String> labels = new ArrayList<>();
        for (Format format : Format.values()) {
            labels.add(format.label());
        }
        return labels;
    }

    static Reply run(Command.Check check, Host host, List<Rule> rules) throws IOException, ConfigException {
        List<Report> reports = new ArrayList<>(Report.orTerminal(check.reports()));
        reports.addAll(check.records());
        for (Report record : check.records()) {
            if (record.file() == null) {
                throw new Refusal("an additional report needs a file, as in " + record.format() + "=FILE");
            }
        }
        Outlets outlets = new Outlets(reports, formats(), host);
        outlets.discard(check.records());

        Project project = new Project(check.scan(), host, rules);
        Result found = project.baseline().apply(project.analyze());
        String ref = check.since();
        if (ref != null) {
            found = Since.apply(project.repository(), found, project::analyzeEarlier, ref);
        }
        found = project.narrow(found);
        Result result = Offers.in(project.repository(), found).merged();

        Function<Finding, List<TextEdit>> suggestions =
                Fixer.suggestions(project.repository(), found, project::analyze);
        boolean strict = check.gate().strict();
        ReportOptions plain = new ReportOptions(false, host.verbose(), strict, host.version(), suggestions);
        ReportOptions shown =
                new ReportOptions(host.wantsColour(), host.verbose(), strict, host.version(), suggestions);
        String output = outlets.deliver(report ->
                Format.parse(report.format()).orElseThrow().render(result, report.file() == null ? shown : plain));
        CiService service = check.reports().isEmpty() ? CiService.of(host) : CiService.NONE;
        List<String> objections = check.gate().objections(result);
        Status status = objections.isEmpty() ? Status.PASSED : Status.FAILED;
        String verdict = objections.isEmpty() ? "" : "the check failed with " + String.join(" and ", objections);
        String remarks = service.summarize(result, host) + project.details();
        return new Reply(status, output, service.annotate(result, plain), verdict, remarks)
                .unless(Verdicts.faultsOf(result));
    }
}
