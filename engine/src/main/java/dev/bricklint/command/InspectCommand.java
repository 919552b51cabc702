package dev.bricklint.command;

import dev.bricklint.config.ConfigException;
import dev.bricklint.report.InspectReport;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Result;
import dev.bricklint.rule.Rule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Shows the compute that each deployment really gets. */
final class InspectCommand {
    static final List<String> FORMATS = List.of(Report.TERMINAL, "json");

    private InspectCommand() {}

    static Reply run(Command.Inspect inspect, Host host, List<Rule> rules) throws IOException, ConfigException {
        Outlets outlets = new Outlets(Report.orTerminal(inspect.reports()), FORMATS, host);
        Project project = new Project(inspect.scan(), host, rules);
        project.scope().requireWhole("inspect shows");
        Result result = project.analyze();
        String output = outlets.deliver(report ->
                report.format().equals(Report.TERMINAL) ? InspectReport.table(result) : InspectReport.json(result));
        return Reply.passed(output).unless(gaps(result)).withRemarks(project.details());
    }

    /** A file that does not parse may hold compute that the report lacks. */
    private static List<Notice> gaps(Result result) {
        List<Notice> gaps = new ArrayList<>(Verdicts.faultsOf(result));
        for (Finding finding : result.merged().findings()) {
            if (finding.isParseError()) {
                gaps.add(new Notice(true, finding.message(), finding.at()));
            }
        }
        return gaps;
    }
}
