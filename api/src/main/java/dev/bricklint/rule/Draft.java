package dev.bricklint.rule;

import dev.bricklint.model.Identity;
import dev.bricklint.model.Resource;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.result.Related;
import dev.bricklint.result.Severity;
import dev.bricklint.result.Subject;
import dev.bricklint.secret.MessageRedactor;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Condition;
import dev.bricklint.value.Symbol;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A finding that a rule has reported and may still add to. */
public final class Draft {
    private final CheckScope scope;
    private final Span at;
    private final String message;
    private final List<Related> related;
    private final String offendingText;
    private String about = "";
    private String label = "";
    private String help = "";
    private String condition = "";
    private String conditionInMessage = "";
    private List<Condition> way = List.of();
    private String defect = "";
    private Severity worst = Severity.ERROR;
    private boolean isDormant;
    private String price = "";
    private @Nullable Fix fix;
    private @Nullable Value setting;

    Draft(CheckScope scope, Span at, String message, List<Related> steps, String offendingText) {
        this.scope = scope;
        this.at = at;
        this.message = message;
        this.related = steps;
        this.offendingText = offendingText;
    }

    /** A few words to print under the marked source. */
    public Draft label(String text) {
        label = text;
        return this;
    }

    /** What to write instead. */
    public Draft help(String text) {
        help = text;
        return this;
    }

    /** Ends the help with what following it does to the bill, as a quote words it. */
    public Draft price(String difference) {
        price = difference;
        help = difference.isEmpty() ? help : help + "; that " + difference;
        return this;
    }

    /**
     * The setting that the help asks for; by default the one that the fix adds. When a called module lacks it, the
     * help goes on to say where to write it.
     */
    public Draft asksFor(Value current) {
        setting = current;
        return this;
    }

    /** Another place that explains the finding. */
    public Draft related(Span place, String note) {
        related.add(new Related(place, note, false));
        return this;
    }

    /** The setting concerned, when a rule can find several things in one cluster or table. Baselines store it. */
    public Draft about(String setting) {
        about = setting;
        return this;
    }

    /** Names a defect that other rules report too. Of the findings that name it, only the most severe is kept. */
    public Draft defect(String name) {
        defect = name;
        return this;
    }

    /** Lowers the severity of this one finding. */
    public Draft atMost(Severity severity) {
        worst = severity;
        return this;
    }

    /** Says that the finding does no harm yet, and why. It is then no error, whatever {@link #atMost} allows. */
    public Draft dormant(Span place, String why) {
        isDormant = true;
        return related(place, why);
    }

    private Severity worst() {
        return isDormant && worst == Severity.ERROR ? Severity.WARNING : worst;
    }

    public Draft fix(Fix edits) {
        fix = edits;
        return this;
    }

    /** Notes the conditions under which a choice gives the reported value. */
    Draft chosenBy(List<Condition> conditions) {
        way = conditions;
        return this;
    }

    List<Condition> way() {
        return way;
    }

    Draft when(List<Condition> conditions) {
        Set<String> texts = new LinkedHashSet<>();
        Map<String, Symbol> named = new HashMap<>();
        StringJoiner sentence = new StringJoiner(" and ");
        for (Condition each : conditions) {
            Symbol first = named.putIfAbsent(each.subject(), each.symbol());
            boolean isNamesake = first != null && !first.equals(each.symbol());
            if (texts.add(each.text()) || isNamesake) {
                sentence.add(isNamesake ? "another " + each.text() : each.text());
            }
        }
        condition = String.join(" and ", texts);
        conditionInMessage = sentence.toString();
        return this;
    }

    boolean isConditional() {
        return !condition.isEmpty();
    }

    List<String> identity() {
        return List.of(scope.key(), at.path() + ":" + at.start() + "-" + at.end(), message, about, condition);
    }

    /**
     * The key holds the condition and the severity, so that a baseline which accepts a warning does not hide an error.
     */
    private String key() {
        String when = isConditional() ? "when " + condition : "";
        String mild = worst() == Severity.ERROR ? "" : "as " + worst().label();
        StringJoiner key = new StringJoiner(" ");
        for (String part : List.of(scope.key(), about, offendingText, when, mild)) {
            if (!part.isEmpty()) {
                key.add(part);
            }
        }
        return key.toString();
    }

    Outcome.Reported finish(String rule, Severity severity, Resource resource, MessageRedactor redactor) {
        List<Span> chain = new ArrayList<>(List.of(at));
        List<Related> places = new ArrayList<>();
        for (Related place : related) {
            if (place.isStep()) {
                chain.add(place.at());
            }
            places.add(new Related(place.at(), redactor.apply(place.message()), place.isStep()));
        }
        chain.addAll(scope.places());
        Identity identity = resource.identity();
        Subject subject = new Subject(
                identity.deployment(),
                identity.address(),
                resource.description(),
                redactor.apply(key(), MessageRedactor.Text.BASELINE_KEY),
                chain,
                identity.calls().isEmpty() ? null : identity.outermost(),
                identity.production());
        Finding finding = new Finding(
                rule,
                severity.isAtLeast(worst()) ? worst() : severity,
                redactor.apply(isConditional() ? message + ", when " + conditionInMessage : message),
                at,
                redactor.apply(label),
                redactor.apply(help, MessageRedactor.Text.HELP),
                places,
                List.of(subject),
                fix == null ? null : new Fix(fix.unsafe(), fix.edits(), price));
        return new Outcome.Reported(finding, defect.isEmpty() ? "" : scope.key() + " " + defect, missing());
    }

    private @Nullable Absent missing() {
        if (setting != null || fix == null) {
            return setting instanceof Absent absent ? absent : null;
        }
        for (Fix.Edit edit : fix.edits()) {
            if (edit.current() instanceof Absent absent) {
                return absent;
            }
        }
        return null;
    }
}
