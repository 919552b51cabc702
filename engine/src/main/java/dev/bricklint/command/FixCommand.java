package dev.bricklint.command;

import dev.bricklint.config.ConfigException;
import dev.bricklint.fix.Fixer;
import dev.bricklint.fix.Plan;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Result;
import dev.bricklint.rule.Rule;
import dev.bricklint.text.Secrets;
import java.io.IOException;
import java.util.List;

/** Cures the findings that a check would report, where there is one right edit. */
final class FixCommand {
    private FixCommand() {}

    static Reply run(Command.ApplyFixes command, Host host, List<Rule> rules) throws IOException, ConfigException {
        Project project = new Project(command.scan(), host, rules);
        Result result = project.narrow(project.baseline().apply(project.analyze()));
        List<Notice> faults = Verdicts.faultsOf(result);
        if (!faults.isEmpty()) {
            // A part that was not analysed may need a literal as it is.
            return Reply.broken(Verdicts.faults("nothing was fixed, as the run is incomplete", faults));
        }
        Plan plan = Fixer.plan(project.repository(), result, project::analyze, command.unsafe());
        if (command.diff()) {
            String diff = plan.diff();
            String caveat = diff.contains(Secrets.MASK)
                    ? "The patch masks sensitive values, so it does not apply; run fix to make the edits.\n"
                    : "";
            return Reply.passed(diff).withRemarks(plan.summary(false) + caveat + project.details());
        }
        plan.apply();
        return Reply.passed(plan.summary(true)).withRemarks(project.details());
    }
}
