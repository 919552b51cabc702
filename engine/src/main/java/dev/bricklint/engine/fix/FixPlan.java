package dev.bricklint.engine.fix;

import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.reader.parallel.Workers;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Result;
import dev.bricklint.secret.LineRedactor;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.text.SourceText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** What {@code fix} would do, or has done. Places are those before the edits. */
public final class FixPlan {
    private final Repository repository;
    private final Result before;
    private final List<Finding> unfixable = new ArrayList<>();
    private final Map<String, File> files = new TreeMap<>();
    private final List<Remark> fixed = new ArrayList<>();
    private final List<SecretIndex> secretsAfter = new ArrayList<>();
    private List<Remark> left = List.of();

    /** A file's text before and after the edits, without a byte order mark. */
    public record File(SourceText before, Supplier<String> after) {
        public String path() {
            return before.path();
        }
    }

    /** A finding, with why it is left or with a note on its fix. The text is empty when there is nothing to say. */
    public record Remark(Finding finding, String text) {}

    FixPlan(Repository repository, Result before, List<Finding> findings) {
        this.repository = repository;
        this.before = before;
        findings.stream().filter(finding -> finding.fix() == null).forEach(unfixable::add);
    }

    void add(FixAttempt attempt) {
        for (EditGroup group : attempt.accepted()) {
            String note = attempt.notes().getOrDefault(group, "");
            group.proposals().forEach(proposal -> fixed.add(new Remark(proposal.finding(), note)));
        }
        secretsAfter.add(attempt.revised().get(0).result().secrets());
    }

    /** Ends a pass. Its revision builds on those of the earlier ones, and it has tried again what they left. */
    void add(Revision revision, List<Remark> stillLeft) {
        revision.paths().forEach(path -> files.put(path, new File(repository.read(path), () -> revision.textOf(path))));
        left = stillLeft;
    }

    /** The files that change, sorted by path. */
    public List<File> files() {
        return List.copyOf(files.values());
    }

    /** The findings that the edits cure, merged. */
    public List<Remark> fixed() {
        return mergedByText(fixed);
    }

    /** The findings that have a fix which is not made, merged. */
    public List<Remark> left() {
        return mergedByText(left);
    }

    /** Writes each file atomically. Writes none when one has changed since it was read, or is read-only. */
    public void apply() throws IOException {
        FileSaver.save(repository, files());
    }

    /** The edits as a unified diff with paths from the git top level. Ask before {@link #apply}. */
    public String diff() {
        SecretIndex later = SecretIndex.join(secretsAfter);
        // Scanning every line of context for credentials is slow enough to be worth all the cores.
        return String.join(
                "",
                Workers.map(
                        files.values(),
                        file -> new UnifiedDiff(
                                        file,
                                        FileSaver.byteOrderMark(repository, file.path()),
                                        new LineRedactor(before.secrets()),
                                        new LineRedactor(later))
                                .text(RelativePaths.resolve(before.gitPrefix(), file.path()))));
    }

    /** What was fixed, or would be, and what was left and why. It ends with a line break. */
    public String summary(boolean applied) {
        return FixReport.of(fixed(), left(), files.size(), merged(unfixable).size(), applied);
    }

    private List<Remark> mergedByText(List<Remark> remarks) {
        Map<String, List<Finding>> byText = new TreeMap<>();
        remarks.forEach(remark -> byText.computeIfAbsent(remark.text(), absent -> new ArrayList<>())
                .add(remark.finding()));
        List<Remark> merged = new ArrayList<>();
        byText.forEach((text, findings) -> merged(findings).forEach(finding -> merged.add(new Remark(finding, text))));
        merged.sort(Comparator.comparing(remark -> remark.finding().at()));
        return merged;
    }

    private List<Finding> merged(List<Finding> findings) {
        return before.with(findings, List.of(), List.of(), before.tally())
                .merged()
                .findings();
    }
}
