package dev.bricklint.since;

import dev.bricklint.files.Repository;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Result;
import dev.bricklint.result.Severity;
import dev.bricklint.result.Subject;
import dev.bricklint.result.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** {@code --since}: keeps the findings that a change introduced, and says how it alters compute. */
public final class Since {
    private Since() {}

    /**
     * Compares the working tree, untracked files included, with the merge base of a ref and HEAD.
     *
     * @param result the repository's, not yet merged
     * @param analysis gives the same kind of result for a variant of the repository
     * @throws GitException when there is no such commit to compare with
     */
    public static Result apply(Repository repository, Result result, Function<Repository, Result> analysis, String ref)
            throws IOException {
        Path topLevel = repository
                .gitTopLevel()
                .orElseThrow(() -> new GitException(
                        "--since needs a git repository, and this directory is in none; run it in a clone, or leave out"
                                + " --since"));
        Git git = new Git("git", topLevel);
        Map<String, Optional<byte[]>> earlierFiles = EarlierFiles.at(git.mergeBase(ref), git, repository);
        if (earlierFiles.isEmpty()) {
            return keeping(result, List.of());
        }
        Repository earlier = repository.withChanges(earlierFiles);
        Result before = analysis.apply(earlier);
        Renames renames = new Renames(earlier, repository, earlierFiles);
        return keeping(result, introduced(before.findings(), result.findings(), renames, earlierFiles.keySet()))
                .withChanges(ComputeChanges.between(
                        before.inventory().get(), result.inventory().get(), renames));
    }

    private static Result keeping(Result result, List<Finding> findings) {
        Tally tally = result.tally();
        return result.with(
                findings,
                result.notChecked(),
                result.notices(),
                tally.withHidden(tally.baselined(), result.findings().size() - findings.size()));
    }

    /** Each earlier finding accounts for one present finding, unless that has grown more severe. */
    private static List<Finding> introduced(
            List<Finding> before, List<Finding> after, Renames renames, Set<String> changed) {
        Map<List<String>, Deque<Severity>> known = new HashMap<>();
        for (Finding finding : before) {
            Subject subject = finding.subjects().get(0);
            List<String> identity = List.of(
                    finding.rule(),
                    renames.deployment(subject.deployment()),
                    renames.file(subject.resource()),
                    subject.key());
            known.computeIfAbsent(identity, absent -> new ArrayDeque<>(1)).add(finding.severity());
        }
        List<Finding> introduced = new ArrayList<>();
        for (Finding finding : after) {
            Subject subject = finding.subjects().get(0);
            Deque<Severity> earlier =
                    known.get(List.of(finding.rule(), subject.deployment(), subject.resource(), subject.key()));
            Severity severity = earlier == null ? null : earlier.poll();
            // An edit to a file that does not parse is unchecked, however old the error.
            boolean hidesEdit =
                    finding.isParseError() && changed.contains(finding.at().path());
            if (hidesEdit || severity == null || !severity.isAtLeast(finding.severity())) {
                introduced.add(finding);
            }
        }
        return introduced;
    }
}
