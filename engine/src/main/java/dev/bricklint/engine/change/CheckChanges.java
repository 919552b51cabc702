package dev.bricklint.engine.change;

import dev.bricklint.engine.filter.baseline.Baseline;
import dev.bricklint.engine.filter.ignore.Comments;
import dev.bricklint.engine.filter.ignore.IgnoreComments;
import dev.bricklint.engine.report.Phrases;
import dev.bricklint.model.Decision;
import dev.bricklint.model.Identity;
import dev.bricklint.result.CheckChange;
import dev.bricklint.result.Resolved;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Option;
import dev.bricklint.rule.Rule;
import dev.bricklint.rule.RuleSettings;
import dev.bricklint.secret.LineRedactor;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Lists the ways in which a change may pass by checking less: rules, configuration, ignore comments and baseline. */
public final class CheckChanges {
    /** The keys of the configuration that {@link #rules} covers by their effect, and its version. */
    private static final Set<String> COVERED_KEYS = Set.of("version", "rules", "decisions");

    private static final int MOST_NAMED = 3;

    private final Checks before;
    private final Checks after;
    private final List<CheckChange> changes = new ArrayList<>();

    private CheckChanges(Checks before, Checks after) {
        this.before = before;
        this.after = after;
    }

    public static List<CheckChange> of(
            Checks before, Checks after, List<ResourcePair> resources, Set<String> changedFiles) {
        CheckChanges found = new CheckChanges(before, after);
        found.rules(resources);
        found.configuration();
        found.ignoreComments(changedFiles);
        found.baseline();
        return found.changes;
    }

    /** Compares what is in force for each resource, so a rename that slips out of an override shows too. */
    private void rules(List<ResourcePair> resources) {
        Map<String, Rule> now = after.rulesById();
        List<ResourcePair> present = withPredecessors(resources);
        for (Rule rule : before.rulesById().values()) {
            Rule current = now.get(rule.id());
            Map<String, List<ResourcePair>> affected = new LinkedHashMap<>();
            for (ResourcePair pair : present) {
                Identity identity = pair.latest().model().identity();
                Resolved was = pair.before();
                RuleSettings earlier = before.config()
                        .settings(rule, was == null ? identity : was.model().identity());
                RuleSettings later = current == null
                        ? new RuleSettings(Severity.OFF, Map.of())
                        : after.config().settings(current, identity);
                for (String phrase : differences(rule, earlier, later)) {
                    affected.computeIfAbsent(phrase, absent -> new ArrayList<>())
                            .add(pair);
                }
            }
            affected.forEach((phrase, pairs) -> changes.add(new CheckChange(
                    phrase + (pairs.size() == present.size() ? " everywhere" : " for " + names(pairs, rule)),
                    after.config().file().map(Span::ofFile).orElse(null))));
        }
    }

    /** Production first. A pattern often fits a pipeline's policy too, which is left out if the rule ignores it. */
    private static String names(List<ResourcePair> pairs, Rule rule) {
        List<ResourcePair> judged = pairs.stream()
                .filter(pair -> rule.appliesTo(pair.latest().model()))
                .toList();
        return Phrases.list(
                (judged.isEmpty() ? pairs : judged)
                        .stream()
                                .sorted(ResourcePair.PRODUCTION_FIRST)
                                .map(pair -> pair.deployment() + " " + pair.name())
                                .toList(),
                MOST_NAMED);
    }

    /** The present resources. An added one is taken to replace a removed one of its kind in the same deployment. */
    private static List<ResourcePair> withPredecessors(List<ResourcePair> resources) {
        Map<String, Deque<Resolved>> removed = new HashMap<>();
        for (ResourcePair pair : resources) {
            if (pair.after() == null) {
                removed.computeIfAbsent(place(pair), absent -> new ArrayDeque<>())
                        .add(pair.latest());
            }
        }
        List<ResourcePair> present = new ArrayList<>();
        for (ResourcePair pair : resources) {
            Deque<Resolved> replaced = pair.before() == null ? removed.get(place(pair)) : null;
            if (pair.after() != null) {
                present.add(
                        replaced == null ? pair : new ResourcePair(pair.deployment(), replaced.poll(), pair.after()));
            }
        }
        return present;
    }

    private static String place(ResourcePair pair) {
        return pair.latest().kind() + " " + pair.deployment();
    }

    /** Whether a larger option is looser differs from rule to rule, so every changed option is listed. */
    private static List<String> differences(Rule rule, RuleSettings before, RuleSettings after) {
        if (before.severity() == Severity.OFF) {
            return List.of();
        }
        if (after.severity() == Severity.OFF) {
            return List.of(rule.id() + " is turned off");
        }
        List<String> phrases = new ArrayList<>();
        if (!after.severity().isAtLeast(before.severity())) {
            phrases.add(rule.id() + " is lowered from " + before.severity().label() + " to "
                    + after.severity().label());
        }
        for (Option<?> option : rule.options()) {
            String was = text(option, before);
            String now = text(option, after);
            if (!was.equals(now)) {
                phrases.add(rule.id() + " has " + option.name() + " " + now + " in place of " + was);
            }
        }
        phrases.addAll(decisionChanges(expected(before), expected(after)));
        return phrases;
    }

    /** A new expectation only checks more, so it is left out. */
    private static List<String> decisionChanges(Map<String, String> before, Map<String, String> after) {
        List<String> phrases = new ArrayList<>();
        List<String> dropped = new ArrayList<>();
        before.forEach((aspect, was) -> {
            String now = after.get(aspect);
            if (now == null) {
                dropped.add(aspect);
            } else if (!now.equalsIgnoreCase(was)) {
                phrases.add("the decision has " + aspect + " " + now + " in place of " + was);
            }
        });
        if (!dropped.isEmpty()) {
            phrases.add(
                    after.isEmpty()
                            ? "the decision is dropped"
                            : "the decision no longer covers " + Phrases.list(dropped));
        }
        return phrases;
    }

    private static Map<String, String> expected(RuleSettings settings) {
        Map<String, String> expected = new LinkedHashMap<>();
        for (Decision decision : settings.decisions()) {
            for (Decision.Expectation each : decision.expect()) {
                expected.merge(
                        each.aspect().key(),
                        String.join(" or ", new TreeSet<>(each.allowed())),
                        (one, other) -> one + ", " + other);
            }
        }
        return expected;
    }

    private static String text(Option<?> option, RuleSettings settings) {
        Object value = settings.options().containsKey(option.name())
                ? settings.options().get(option.name())
                : option.fallback();
        return value instanceof Value written ? ValueText.exact(written) : Objects.toString(value, ValueText.UNSET);
    }

    /** Everything else that the file says, such as excluded paths and custom rules. */
    private void configuration() {
        Value earlier = before.configuration();
        Value later = after.configuration();
        for (String key : SettingChanges.keys(earlier, later)) {
            if (!COVERED_KEYS.contains(key)) {
                SettingChanges words =
                        new SettingChanges(new LineRedactor(SecretIndex.EMPTY), new LineRedactor(SecretIndex.EMPTY));
                words.members(key, uncovered(earlier, key), uncovered(later, key));
                Span at = later instanceof Obj file ? file.keySpan(key) : null;
                words.phrases().forEach(phrase -> changes.add(new CheckChange(phrase, at)));
            }
        }
    }

    /** Of the overrides, only those with prices or a workspace say more than {@link #rules} covers. */
    private static Value uncovered(Value configuration, String key) {
        Value written = configuration.get(key);
        if (!key.equals("overrides")) {
            return written;
        }
        List<Value> kept = new ArrayList<>();
        for (Value item : written instanceof Seq list ? list.items() : List.of(written)) {
            Map<String, Value> members = item instanceof Obj override ? override.members() : new HashMap<>();
            members.remove("rules");
            if (members.size() > 1) {
                kept.add(Obj.of(members, item.origin()));
            }
        }
        return Seq.of(kept, written.origin());
    }

    /** A comment is the same one when it says the same about the same code, in whichever file it now stands. */
    private void ignoreComments(Set<String> changedFiles) {
        Map<String, Integer> earlier = new HashMap<>();
        for (String path : changedFiles) {
            IgnoreComments.in(before.repository(), path)
                    .forEach(comment -> earlier.merge(identity(comment), 1, Integer::sum));
        }
        for (String path : new TreeSet<>(changedFiles)) {
            for (Comments.Comment comment : IgnoreComments.in(after.repository(), path)) {
                if (comment.words().regionMatches(true, 0, "ignore", 0, "ignore".length())
                        && !after.config().excludes(path)
                        && earlier.merge(identity(comment), -1, Integer::sum) < 0) {
                    changes.add(new CheckChange(
                            "new ignore comment: "
                                    + LineRedactor.redact(comment.words().strip()),
                            comment.at()));
                }
            }
        }
    }

    private static String identity(Comments.Comment comment) {
        StringBuilder text = new StringBuilder(comment.words());
        comment.lines().forEach(line -> text.append(line.text()));
        return text.toString().replace(" ", "").strip();
    }

    private void baseline() {
        Baseline now = after.baseline();
        List<String> added = now.additionsTo(before.baseline());
        if (!added.isEmpty()) {
            changes.add(new CheckChange(
                    "the baseline grew by " + Phrases.count(added.size(), "entry") + ": "
                            + Phrases.list(new LinkedHashSet<>(added), MOST_NAMED),
                    Span.ofFile(now.file())));
        }
    }
}
