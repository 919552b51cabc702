package dev.bricklint.result;

import dev.bricklint.model.Resource;
import dev.bricklint.price.Pricing;
import dev.bricklint.secret.SecretIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The outcome of a run, sorted and the same every time. Paths are relative to the scanned directory.
 *
 * @param findings with one subject each as they leave the analysis; {@link #merged} joins the equal ones for reports
 * @param fileNotes what was passed over, and each guess about how a file is used
 * @param inventory every resource as resolved, worked out when asked for
 * @param pricing prices a resource of the inventory
 * @param changes what {@code --since} found
 * @param secrets where sensitive values are written, for excerpts to hide
 * @param gitPrefix the scanned directory as seen from the git top level
 * @param empty whether there was no Databricks declaration or Spark conf file at all
 */
public record Result(
        List<Finding> findings,
        List<NotChecked> notChecked,
        List<Notice> notices,
        List<FileNote> fileNotes,
        Tally tally,
        List<RuleInfo> rules,
        Supplier<List<Resolved>> inventory,
        Function<Resource, Pricing> pricing,
        Changes changes,
        SecretIndex secrets,
        String gitPrefix,
        boolean empty) {

    public Result with(List<Finding> findings, List<NotChecked> notChecked, List<Notice> notices, Tally tally) {
        return new Result(
                findings,
                notChecked,
                notices,
                fileNotes,
                tally,
                rules,
                inventory,
                pricing,
                changes,
                secrets,
                gitPrefix,
                empty);
    }

    public Result withChanges(Changes changes) {
        return new Result(
                findings,
                notChecked,
                notices,
                fileNotes,
                tally,
                rules,
                inventory,
                pricing,
                changes,
                secrets,
                gitPrefix,
                empty);
    }

    /** This result with equal findings joined, and all sorted by place. */
    public Result merged() {
        return with(Merger.merge(findings), notChecked, notices, tally);
    }

    /** How many files and blocks were judged not to be deployed. */
    public int passedOver() {
        int count = 0;
        for (FileNote note : fileNotes) {
            count += note.kind() == FileNote.Kind.PASSED_OVER ? 1 : 0;
        }
        return count;
    }

    /** The notices that say part of the run failed, by a limit or an internal error. */
    public List<Notice> faults() {
        List<Notice> faults = new ArrayList<>();
        for (Notice notice : notices) {
            if (notice.fault()) {
                faults.add(notice);
            }
        }
        return faults;
    }

    public int count(Severity severity) {
        int count = 0;
        for (Finding finding : findings) {
            count += finding.severity() == severity ? 1 : 0;
        }
        return count;
    }
}
