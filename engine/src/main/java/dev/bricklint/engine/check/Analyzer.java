package dev.bricklint.engine.check;

import dev.bricklint.engine.config.Config;
import dev.bricklint.engine.config.Matches;
import dev.bricklint.engine.filter.git.IgnoredFiles;
import dev.bricklint.engine.filter.ignore.Coverage;
import dev.bricklint.engine.filter.ignore.Suppressions;
import dev.bricklint.evidence.Evidence;
import dev.bricklint.evidence.FileOutcome;
import dev.bricklint.model.Identity;
import dev.bricklint.model.Problem;
import dev.bricklint.model.Resource;
import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.edit.Uses;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.result.Changes;
import dev.bricklint.result.FileNote;
import dev.bricklint.result.Finding;
import dev.bricklint.result.NotChecked;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Result;
import dev.bricklint.result.RuleInfo;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Rule;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** One analysis of one repository. */
public final class Analyzer {
    private final Repository repository;
    private final Config config;
    private final Selection selection;
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final InternalErrors faults = new InternalErrors();

    private Analyzer(Repository repository, Config config, Selection selection, List<Rule> rules) {
        this.repository = repository.excluding(config.hidden());
        this.config = config;
        this.selection = selection;
        for (Rule rule : rules) {
            if (this.rules.putIfAbsent(rule.id(), rule) != null) {
                faults.add(new Notice(true, "two rules have the id " + rule.id() + "; only the first is run", null));
            }
        }
        for (Rule rule : config.customRules()) {
            if (this.rules.put(rule.id(), rule) != null) {
                String hint =
                        "the custom rule " + rule.id() + " runs in place of the built-in one; rename it to run both";
                faults.add(new Notice(false, hint, null));
            }
        }
    }

    /**
     * Runs these rules and the configuration's own. Ignore comments are applied; findings are not yet merged, and no
     * baseline is applied.
     */
    public static Result analyze(Repository repository, Config config, Selection selection, List<Rule> rules) {
        return new Analyzer(repository, config, selection, rules).run();
    }

    /** All that some edited files may feed, compute or not. */
    public static Uses uses(Repository repository, Selection selection, Set<String> edited) {
        return Deployments.uses(repository, selection, edited);
    }

    private Result run() {
        Ledger ledger = new Ledger(repository, IgnoredFiles.of(repository));
        for (Map<String, Declaration> outside : List.of(
                config.outsideResources().policies(), config.outsideResources().pools())) {
            for (Declaration declaration : outside.values()) {
                ledger.read(declaration.at().path());
            }
        }
        Evidence evidence = config.evidence();
        if (evidence != null) {
            evidence.files().stream()
                    .filter(file -> file.content() != FileOutcome.Content.NONE)
                    .forEach(file -> ledger.read(file.path()));
        }
        Deployments deployments = Deployments.load(repository, selection, ledger, faults);
        Inventory inventory =
                Inventory.of(repository, deployments.withCompute(), config.outsideResources(), ledger, faults);
        EvidenceLinker links = evidence == null
                ? null
                : new EvidenceLinker(
                        evidence, config.evidenceEntries(), deployments.withCompute(), inventory.resources());
        List<Rule> running = new ArrayList<>();
        for (Rule rule : rules.values()) {
            if (!lacksEvidence(rule)) {
                running.add(rule);
            }
        }
        RuleRunner runner =
                new RuleRunner(running, config, deployments, links == null ? Map.of() : links.byCluster(), faults);
        RuleRunner.Verdict verdict = runner.run(inventory.resources());
        for (Deployment deployment : inventory.deployments()) {
            for (Deployment.Gap gap : deployment.gaps()) {
                verdict.notChecked().addAll(runner.notChecked(deployment.name(), gap));
            }
        }
        if (links != null) {
            links.gaps().forEach(gap -> verdict.notChecked().addAll(runner.unusedEvidence(gap)));
        }
        for (Deployment.Gap gap : ledger.gaps()) {
            verdict.notChecked().addAll(runner.notChecked(gap.at().path(), gap));
        }
        for (Map.Entry<String, String> directory :
                repository.unreadableDirectories().entrySet()) {
            Deployment.Gap gap = unreadable(directory.getKey(), directory.getValue());
            verdict.notChecked().addAll(runner.notChecked(gap.address(), gap));
        }
        List<Identity> identities = new ArrayList<>();
        inventory.resources().forEach(resource -> identities.add(resource.identity()));
        boolean narrowed = selection.target() != null
                || !selection.varFiles().isEmpty()
                || !faults.notices().isEmpty();
        Matches.Unmatched unmatched = narrowed
                ? Matches.Unmatched.NONE
                : config.matches().unmatched(inventory.resources(), unread(inventory, ledger));
        verdict.findings().addAll(runner.run(unmatched.decisions()).findings());
        Suppressions kept = Suppressions.apply(
                repository,
                verdict.findings(),
                verdict.notChecked(),
                inventory.filesInUse(repository),
                rules.keySet(),
                new Coverage(identities, this::isOff, narrowed),
                LocalDate.ofEpochDay(System.currentTimeMillis() / TimeUnit.DAYS.toMillis(1)));
        List<Finding> findings = new ArrayList<>(kept.findings());
        findings.addAll(runner.run(kept.problems()).findings());
        List<NotChecked> notChecked = new ArrayList<>(kept.notChecked());
        for (Finding finding : findings) {
            if (finding.isParseError() && config.excludes(finding.at().path())) {
                notChecked.addAll(runner.notChecked(finding.subjects().get(0).deployment(), unparsed(finding)));
            }
        }
        findings.removeIf(finding -> config.excludes(finding.at().path()));
        List<Notice> notices = faults.notices();
        if (links != null) {
            notices.addAll(links.notices());
        }
        notices.addAll(config.passedOver(repository));
        if (!narrowed) {
            notices.addAll(unmatched.notices());
            notices.addAll(deployments.unmatched(selection.configured()));
        }
        boolean nothingToCheck = inventory.deployments().isEmpty()
                && inventory.resources().isEmpty()
                && ledger.gaps().isEmpty()
                && faults.notices().isEmpty();
        List<FileNote> fileNotes = ledger.notes();
        boolean anyPassedOver = !fileNotes.isEmpty() && fileNotes.get(0).kind() == FileNote.Kind.PASSED_OVER;
        if (nothingToCheck && deployments.anyDeclared()) {
            notices.add(new Notice(
                    false,
                    "no compute exists with these inputs; for a reusable module, add an example that calls it, or give"
                            + " its variables under deployments in bricklint.yml",
                    null));
        } else if (nothingToCheck && anyPassedOver) {
            notices.add(new Notice(false, "all that looks like compute was passed over; --verbose says why", null));
        }
        return new Result(
                findings,
                notChecked,
                notices,
                fileNotes,
                inventory.tally(kept.suppressed()),
                describeRules(),
                inventory::inventory,
                runner.pricer(),
                Changes.NONE,
                inventory.secrets(),
                repository.gitPrefix(),
                nothingToCheck && !deployments.anyDeclared() && !anyPassedOver);
    }

    /** What may hold resources that the inventory lacks. */
    private static List<Identity> unread(Inventory inventory, Ledger ledger) {
        List<Identity> unread = new ArrayList<>();
        for (Deployment deployment : inventory.deployments()) {
            for (Deployment.Gap gap : deployment.gaps()) {
                unread.add(RuleRunner.identityOf(deployment.name(), gap));
            }
        }
        for (Deployment.Gap gap : ledger.gaps()) {
            unread.add(RuleRunner.identityOf(gap.at().path(), gap));
        }
        for (Resource resource : inventory.resources()) {
            if (resource instanceof Problem) {
                unread.add(resource.identity());
            }
        }
        return unread;
    }

    /** An unreadable directory is no error, since it is usually a container's data and not part of the repository. */
    private static Deployment.Gap unreadable(String directory, String why) {
        String name = directory.isEmpty() ? "." : directory;
        return new Deployment.Gap(
                name,
                Span.ofFile(name),
                new Reason("a directory cannot be read: " + why, "make it readable, or exclude it in bricklint.yml"));
    }

    /** Excluding a module silences its parse error, but its callers' compute is still unseen. */
    private static Deployment.Gap unparsed(Finding error) {
        Reason reason = new Reason("an excluded file that a deployment needs does not parse", "correct the file");
        return new Deployment.Gap(error.at().path(), error.at(), reason);
    }

    private boolean isOff(String id, Identity resource) {
        Rule rule = Objects.requireNonNull(rules.get(id));
        return lacksEvidence(rule) || config.settings(rule, resource).severity() == Severity.OFF;
    }

    private boolean lacksEvidence(Rule rule) {
        return rule.needsEvidence() && config.evidence() == null;
    }

    private List<RuleInfo> describeRules() {
        List<RuleInfo> described = new ArrayList<>();
        for (Rule rule : rules.values()) {
            described.add(new RuleInfo(rule.id(), rule.summary(), rule::page, lacksEvidence(rule)));
        }
        return described;
    }
}
