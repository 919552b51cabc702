package dev.bricklint.engine.command;

import dev.bricklint.engine.config.ConfigException;
import dev.bricklint.engine.filter.baseline.Baseline;
import dev.bricklint.engine.filter.git.Since;
import dev.bricklint.engine.fix.Fixer;
import dev.bricklint.engine.fix.Offers;
import dev.bricklint.engine.report.ReportFormat;
import dev.bricklint.engine.report.ReportOptions;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Result;
import dev.bricklint.result.TextEdit;
import dev.bricklint.rule.Rule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reports the findings and judges them. */
final class CheckCommand {
    /** A fix is offered only after a trial, which analyses the repository again. Nobody reads more offers than this. */
    private static final int MOST_FIXES_TRIED = 200;

    private CheckCommand() {}

    static List<String> formats() {
        List<String> labels = new ArrayList<>();
        for (ReportFormat format : ReportFormat.values()) {
            labels.add(format.label());
        }
        return labels;
    }

    static CommandOutput run(Command.Check check, Host host, List<Rule> rules) throws IOException, ConfigException {
        List<ReportRequest> reports = new ArrayList<>(ReportRequest.orTerminal(check.reports()));
        reports.addAll(check.extraReports());
        for (ReportRequest extra : check.extraReports()) {
            if (extra.file() == null) {
                throw new UsageException("an additional report needs a file, as in " + extra.format() + "=FILE");
            }
        }
        ReportWriter writer = new ReportWriter(reports, formats(), host);
        writer.discard(check.extraReports());

        Project project = Project.withEvidence(check.scan(), host, rules);
        Baseline baseline = project.baseline();
        Result found = baseline.apply(project.analyze());
        Fixer fixer = project.fixer(found, baseline);
        String ref = check.since();
        if (ref != null) {
            found = Since.apply(project.repository(), found, project::analyzeEarlier, project::checksOf, ref);
        }
        found = project.narrow(found);
        boolean hasUntriedFixes = countFixes(found) > MOST_FIXES_TRIED;
        List<Finding> tried = new ArrayList<>(found.findings());
        if (hasUntriedFixes || !(asksFor(reports, ReportFormat.TERMINAL) || asksFor(reports, ReportFormat.JSON))) {
            // Of the other formats, only rdjson shows fixes: it carries the edits of the safe ones.
            boolean suggests = asksFor(reports, ReportFormat.RDJSON);
            tried.removeIf(finding ->
                    !suggests || finding.fix() == null || finding.fix().unsafe());
        }
        Offers offers = fixer.offers(tried);
        Result result = offers.keptIn(found).merged();
        Result forScripts = hasUntriedFixes && asksFor(reports, ReportFormat.JSON)
                ? fixer.untried(found.findings()).keptIn(found).merged()
                : result;
        Function<Finding, List<TextEdit>> suggestions = offers::suggestion;
        List<String> objections = check.gate().objections(result);
        String outcome = objections.isEmpty() ? "passed" : "failed with " + String.join(" and ", objections);
        ReportOptions plain = new ReportOptions(
                false,
                host.verbose(),
                check.gate().strict(),
                host.version(),
                suggestions,
                hasUntriedFixes,
                outcome,
                project.commandLine());
        ReportOptions shown = plain.withColour(host.wantsColour());
        String output = writer.deliver(report -> {
            ReportFormat format = ReportFormat.parse(report.format()).orElseThrow();
            return format.render(
                    format == ReportFormat.JSON ? forScripts : result, report.file() == null ? shown : plain);
        });
        CiService service = check.reports().isEmpty() ? CiService.of(host) : CiService.NONE;
        ExitStatus status = objections.isEmpty() ? ExitStatus.PASSED : ExitStatus.FAILED;
        String verdict = objections.isEmpty() ? "" : "the check " + outcome;
        String remarks = service.summarize(result, plain, host) + project.details();
        return new CommandOutput(status, output, service.annotate(result, plain), verdict, remarks)
                .unless(result.faults());
    }

    private static boolean asksFor(List<ReportRequest> reports, ReportFormat format) {
        for (ReportRequest report : reports) {
            if (ReportFormat.parse(report.format()).orElseThrow() == format) {
                return true;
            }
        }
        return false;
    }

    private static int countFixes(Result result) {
        int count = 0;
        for (Finding finding : result.findings()) {
            count += finding.fix() == null ? 0 : 1;
        }
        return count;
    }
}
