package dev.bricklint.engine.config;

import dev.bricklint.engine.link.OutsideResources;
import dev.bricklint.engine.price.PricingConfig;
import dev.bricklint.evidence.Evidence;
import dev.bricklint.model.Identity;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.files.Glob;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Rule;
import dev.bricklint.rule.RuleSettings;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Resources;
import dev.bricklint.text.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What bricklint.yml says. Paths that it takes and gives are relative to the scanned directory. Thread-safe. */
public final class Config {
    public static final String FILE_NAME = "bricklint.yml";
    public static final String OTHER_FILE_NAME = "bricklint.yaml";
    public static final String BASELINE_NAME = "bricklint-baseline.json";

    private static final String DECISION_RULE = "decision-mismatch";

    /** What holds without a file. */
    public static final Config DEFAULT = new Config(
            null,
            BaseDirectory.SCANNED,
            RuleTable.EMPTY,
            List.of(),
            List.of(),
            OutsideResources.NONE,
            PricingConfig.NONE,
            List.of(),
            Matches.NONE,
            List.of(),
            null);

    private final @Nullable String file;
    private final BaseDirectory home;
    private final RuleTable table;
    private final List<Glob> excluded;
    private final List<Selection.Configured> deployments;
    private final OutsideResources outside;
    private final PricingConfig pricing;
    private final List<Rule> customRules;
    private final Matches matches;
    private final List<EvidenceEntry> evidenceEntries;
    private final @Nullable Evidence evidence;
    private final Predicate<String> hidden = this::hides;

    Config(
            @Nullable String file,
            BaseDirectory home,
            RuleTable table,
            List<Glob> excluded,
            List<Selection.Configured> deployments,
            OutsideResources outside,
            PricingConfig pricing,
            List<Rule> customRules,
            Matches matches,
            List<EvidenceEntry> evidenceEntries,
            @Nullable Evidence evidence) {
        this.file = file;
        this.home = home;
        this.table = table;
        this.excluded = List.copyOf(excluded);
        this.deployments = List.copyOf(deployments);
        this.outside = outside;
        this.pricing = pricing;
        this.customRules = List.copyOf(customRules);
        this.matches = matches;
        this.evidenceEntries = evidenceEntries;
        this.evidence = evidence;
    }

    /**
     * Reads the given file, else the nearest one in or above the scanned directory, else gives {@link #DEFAULT}.
     *
     * @param rules the rules that the file may name, besides those that it declares
     */
    public static Config load(Repository repository, @Nullable Path explicit, List<Rule> rules) throws ConfigException {
        try {
            ConfigFile found = explicit == null ? ConfigFile.find(repository) : ConfigFile.at(repository, explicit);
            return found == null ? DEFAULT : new ConfigReader(repository, found).read(rules);
        } catch (InputException unreadable) {
            throw new ConfigException(unreadable.inputError());
        }
    }

    /** The text that {@code init} writes. */
    public static String starter() {
        return Resources.text(Config.class, "starter.yml").orElseThrow();
    }

    /** Where the configuration was read from. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    public RuleSettings settings(Rule rule, Identity resource) {
        RuleSettings settings = table.settings(rule, resource);
        if (!rule.id().equals(DECISION_RULE)) {
            return settings;
        }
        Severity severity = matches.hasDecisions() ? settings.severity() : Severity.OFF;
        return new RuleSettings(severity, settings.options(), matches.decisionsAbout(resource));
    }

    public boolean hasExclusions() {
        return !excluded.isEmpty();
    }

    public Config withoutExclusions() {
        return new Config(
                file,
                home,
                table,
                List.of(),
                deployments,
                outside,
                pricing,
                customRules,
                matches,
                evidenceEntries,
                evidence);
    }

    /** This configuration, with the evidence that it or the command names. */
    public Config withEvidence(@Nullable Evidence read) {
        return new Config(
                file,
                home,
                table,
                excluded,
                deployments,
                outside,
                pricing,
                customRules,
                matches,
                evidenceEntries,
                read);
    }

    public List<EvidenceEntry> evidenceEntries() {
        return evidenceEntries;
    }

    /** Null until {@link #withEvidence} gives some, since only some commands need it. */
    public @Nullable Evidence evidence() {
        return evidence;
    }

    /** Whether a file is kept from the readers and from fixes: it is excluded, or part of a workspace export. */
    public Predicate<String> hidden() {
        return hidden;
    }

    private boolean hides(String path) {
        return excludes(path) || outside.workspaces().holds(path);
    }

    public boolean excludes(String path) {
        if (excluded.isEmpty()) {
            return false;
        }
        String written = home.fromScanned(path);
        for (Glob glob : excluded) {
            if (glob.covers(written)) {
                return true;
            }
        }
        return false;
    }

    /** The configured deployments in the scanned directory. */
    public List<Selection.Configured> deployments() {
        return deployments;
    }

    public OutsideResources outsideResources() {
        return outside;
    }

    public PricingConfig pricing() {
        return pricing;
    }

    public List<Rule> customRules() {
        return customRules;
    }

    /** A hint for each configuration or baseline below the scanned directory, whose authors take it to be in force. */
    public List<Notice> passedOver(Repository repository) {
        List<Notice> notices = new ArrayList<>();
        String inForce = file == null ? "" : RelativePaths.resolve(RelativePaths.parent(file), BASELINE_NAME);
        for (String path : repository.files()) {
            boolean isOurs = path.endsWith("/" + FILE_NAME)
                    || path.endsWith("/" + OTHER_FILE_NAME)
                    || path.endsWith("/" + BASELINE_NAME);
            if (isOurs && !path.equals(file) && !path.equals(inForce)) {
                String message =
                        "this file applies only when " + RelativePaths.parent(path) + " is the scanned directory";
                notices.add(new Notice(false, message, Span.ofFile(path)));
            }
        }
        return notices;
    }

    public Matches matches() {
        return matches;
    }
}
