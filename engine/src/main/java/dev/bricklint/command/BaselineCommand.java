package dev.bricklint.command;

import dev.bricklint.baseline.Baseline;
import dev.bricklint.config.ConfigException;
import dev.bricklint.report.Inert;
import dev.bricklint.report.Words;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Result;
import dev.bricklint.rule.Rule;
import java.io.IOException;
import java.util.List;

/** Records the present findings. */
final class BaselineCommand {
    private BaselineCommand() {}

    static Reply run(Command.WriteBaseline command, Host host, List<Rule> rules) throws IOException, ConfigException {
        Project project = new Project(command.scan(), host, rules);
        project.scope().requireWhole("a baseline covers");
        Baseline baseline = project.baseline();
        Result result = project.analyze();
        List<Notice> faults = Verdicts.faultsOf(result);
        if (!faults.isEmpty()) {
            return Reply.broken(Verdicts.faults("no baseline was written, as the run is incomplete", faults));
        }
        int accepted = baseline.write(result);
        int left = result.findings().size() - accepted;
        String output = "Recorded " + Words.count(accepted, "finding") + " in "
                + Inert.line(project.scope()
                        .root()
                        .resolve(baseline.file())
                        .normalize()
                        .toString()) + "\n"
                + (left == 0
                        ? ""
                        : "Left out " + Words.count(left, "finding")
                                + " that a baseline cannot accept; check shows which.\n");
        return Reply.passed(output).withRemarks(project.details());
    }
}
