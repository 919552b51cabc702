package dev.bricklint.command;

import java.util.ArrayList;
import dev.bricklint.baseline.Baseline;
import dev.bricklint.config.ConfigException;
import dev.bricklint.report.Format;
import java.io.IOException;
import java.util.List;
import dev.bricklint.report.ReportOptions;
import dev.bricklint.result.Result;
import dev.bricklint.rule.Rule;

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
        Baseline baseline = project.baseline();
        Result found = baseline.apply(project.analyze());
        Result result = project.scope().narrow(found).merged();

        ReportOptions plain = new ReportOptions(false, host.verbose(), check.gate().strict(), host.version(), finding -> List.of());
        ReportOptions shown = new ReportOptions(host.wantsColour(), plain.verbose(), plain.strict(), plain.version(), plain.suggestions());
        String output = outlets.deliver(report ->
                Format.parse(report.format()).orElseThrow().render(result, report.file() == null ? shown : plain));
        CiService service = check.reports().isEmpty() ? CiService.of(host) : CiService.NONE;
        List<String> objections = check.gate().objections(result);
        Status status = objections.isEmpty() ? Status.PASSED : Status.FAILED;
        String verdict = objections.isEmpty() ? "" : "the check failed with " + String.join(" and ", objections);
        String remarks = service.summarize(result, host) + project.details();
        return new Reply(status, output, service.annotate(result, plain), verdict, remarks).unless(Verdicts.faultsOf(result));
    }
}
