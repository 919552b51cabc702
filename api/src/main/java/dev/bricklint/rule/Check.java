package dev.bricklint.rule;

import dev.bricklint.measurement.Attributed;
import dev.bricklint.model.Catalog;
import dev.bricklint.model.Cloud;
import dev.bricklint.model.Cluster;
import dev.bricklint.model.Decision;
import dev.bricklint.model.NodeType;
import dev.bricklint.model.Resource;
import dev.bricklint.model.Table;
import dev.bricklint.price.Cost;
import dev.bricklint.price.Pricing;
import dev.bricklint.price.Quote;
import dev.bricklint.result.Related;
import dev.bricklint.secret.MessageRedactor;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Condition;
import dev.bricklint.value.Hop;
import dev.bricklint.value.Ref;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a rule uses to read and report on one resource. Read values through it, and write the rule as if all were known.
 * Reading an unknown ends the hook and lists the resource as not checked. Reading a choice runs the hook again for each
 * alternative. Sensitive values that were read are masked in whatever the rule reports.
 */
public final class Check {
    private final Resource resource;
    private final RuleSettings settings;
    private final Explorer explorer;
    private final MessageRedactor redactor;
    private final Pricing pricing;
    private final Map<Cluster, List<Attributed>> measurements;
    private CheckScope scope;

    Check(
            Resource resource,
            RuleSettings settings,
            Explorer explorer,
            MessageRedactor redactor,
            Pricing pricing,
            Map<Cluster, List<Attributed>> measurements) {
        this.measurements = measurements;
        this.pricing = pricing;
        this.resource = resource;
        this.settings = settings;
        this.explorer = explorer;
        this.redactor = redactor;
        this.scope = CheckScope.of(resource.identity());
    }

    public Resource resource() {
        return resource;
    }

    /** How messages name the resource: {@code pipeline "ingest"}. */
    public String subject() {
        return resource.description();
    }

    /** What the evidence says of a cluster; nothing without evidence. */
    public List<Attributed> measurements(Cluster cluster) {
        return measurements.getOrDefault(cluster, List.of());
    }

    public <T> T option(Option<T> option) {
        return Objects.requireNonNull(optional(option).orElse(null), option.name());
    }

    /** Empty when the option has no default and the configuration leaves it out. */
    public <T> Optional<T> optional(Option<T> option) {
        Object value = settings.options().get(option.name());
        return Optional.ofNullable(
                value == null ? option.fallback() : option.type().cast(value));
    }

    /** The entries of {@code decisions} that fit the resource, for {@code decision-mismatch}. */
    public List<Decision> decisions() {
        return settings.decisions();
    }

    /** The value once any choice is made: known, absent or a reference. */
    public Value known(Value value) {
        Value chosen = explorer.choose(value);
        if (chosen instanceof Unknown unknown) {
            throw new Undetermined(unknown);
        }
        redactor.note(chosen);
        return chosen;
    }

    /** Whether there is a value, for which its text need not be known. */
    public boolean isSet(Value value) {
        Value chosen = explorer.choose(value);
        return (chosen instanceof Unknown unknown && unknown.stringParts() != null)
                || !(known(chosen) instanceof Absent);
    }

    /** The text of a string, number or boolean; empty when absent. */
    public Optional<String> text(Value value) {
        return scalar(value, Value::asText, "text");
    }

    /** A number, quoted or bare; empty when absent. */
    public Optional<BigDecimal> number(Value value) {
        return scalar(value, Value::asNumber, "a number");
    }

    /** Whether a boolean, quoted or bare, is true. Absent is false. */
    public boolean isTrue(Value value) {
        return scalar(value, Value::asBoolean, "true or false").orElse(false);
    }

    private <T> Optional<T> scalar(Value value, Function<Value, Optional<T>> reading, String expected) {
        Value chosen = known(value);
        if (chosen instanceof Ref reference) {
            throw new Undetermined(reference.asUnknown());
        }
        Optional<T> read = reading.apply(chosen);
        if (read.isEmpty() && !(chosen instanceof Absent)) {
            throw new Undetermined("a value is not " + expected, "correct the value", chosen.at());
        }
        return read;
    }

    /** The hardware behind a node type setting. */
    public NodeType nodeType(Catalog catalog, Value type) {
        Value chosen = known(type);
        return chosen.asText().flatMap(catalog::find).orElseThrow(() -> new Undetermined(Catalog.whyNotFound(chosen)));
    }

    public Cloud cloud(Cluster cluster) {
        return Cloud.valueOf(text(cluster.cloud()).orElseThrow());
    }

    /** The price of one of the resource's clusters, and the node types to suggest for it. */
    public Quote quote(Cluster cluster) {
        return pricing.quote(cluster, explorer::assumed);
    }

    /** What the whole resource costs. Unlike a quote, this runs the hook again for each alternative of a choice. */
    public Cost cost() {
        return pricing.cost(explorer::choose);
    }

    /** True when all tests are. One that is false settles it, even if others need unknown values. */
    public boolean all(BooleanSupplier... tests) {
        return !someGive(false, Arrays.asList(tests));
    }

    /** True when a test is. One that is true settles it, even if others need unknown values. */
    public boolean any(BooleanSupplier... tests) {
        return someGive(true, Arrays.asList(tests));
    }

    /** As {@link #any(BooleanSupplier...)}, with one test of several items. */
    public <T> boolean any(List<T> items, Predicate<T> test) {
        List<BooleanSupplier> tests = new ArrayList<>();
        for (T item : items) {
            tests.add(() -> test.test(item));
        }
        return someGive(true, tests);
    }

    private static boolean someGive(boolean answer, List<BooleanSupplier> tests) {
        Undetermined first = null;
        for (BooleanSupplier test : tests) {
            try {
                if (test.getAsBoolean() == answer) {
                    return true;
                }
            } catch (Undetermined unknown) {
                first = first == null ? unknown : first;
            }
        }
        if (first != null) {
            throw first;
        }
        return false;
    }

    /** Runs a part of a rule so that an unknown value ends only that part. */
    public void isolated(Runnable part) {
        explorer.explore(part);
    }

    /** Looks at each item {@link #isolated} from the others. */
    public <T> void each(Collection<T> items, Consumer<T> part) {
        for (T item : items) {
            isolated(() -> part.accept(item));
        }
    }

    /** As {@link #each}, and what is reported belongs to that cluster. */
    public void eachCluster(List<Cluster> clusters, Consumer<Cluster> part) {
        boolean inModule = !resource.identity().calls().isEmpty();
        for (Cluster cluster : clusters) {
            Span entry = cluster.declared().at();
            within(
                    scope.enter(cluster.label(), List.of(), entry, inModule ? scope.missingAt() : entry),
                    () -> part.accept(cluster));
        }
    }

    /** As {@link #each}, and what is reported belongs to that table. */
    public void eachTable(List<Table> tables, Consumer<Table> part) {
        for (Table table : tables) {

            within(scope.enter(table.name(), table.calls(), table.at(), table.at()), () -> part.accept(table));
        }
    }

    private void within(CheckScope inner, Runnable part) {
        CheckScope outer = scope;
        scope = inner;
        try {
            isolated(part);
        } finally {
            scope = outer;
        }
    }

    /** Reports a wrong value, at the literal that supplied it. An absent one is reported as missing. */
    public Draft report(Value value, String message) {
        List<Condition> way = new ArrayList<>();
        Value chosen = explorer.choose(value, way);
        if (chosen instanceof Absent) {
            return reportMissing(message);
        }
        redactor.note(chosen);
        List<Related> steps = new ArrayList<>();
        Span last = chosen.at();
        for (Hop hop : chosen.origin().trail().hops()) {
            if (!sameLine(hop.at(), last)) {
                steps.add(new Related(hop.at(), hop.note(), true));
            }
            last = hop.at();
        }
        return add(
                        chosen.at(),
                        message,
                        steps,
                        chosen.asText().orElse("").strip().toLowerCase(Locale.ROOT))
                .chosenBy(way);
    }

    /** Reports a missing setting: at the table, else the outermost module call, else the cluster or resource. */
    public Draft reportMissing(String message) {
        List<Related> steps = new ArrayList<>();
        List<Span> places = scope.places();
        for (Span place : places.subList(places.lastIndexOf(scope.missingAt()) + 1, places.size())) {
            // An all-purpose cluster is declared on the same line as its resource.
            if (steps.isEmpty() || !steps.get(steps.size() - 1).at().place().equals(place.place())) {
                steps.add(new Related(place, "declared here", true));
            }
        }
        return add(scope.missingAt(), message, steps, "");
    }

    /** Reports something at a place in source code. */
    public Draft report(Span at, String message) {
        return add(at, message, new ArrayList<>(), "");
    }

    private Draft add(Span at, String message, List<Related> steps, String offendingText) {
        Draft draft = new Draft(scope, at, message, steps, offendingText);
        explorer.drafts().add(draft);
        return draft;
    }

    private static boolean sameLine(Span one, Span other) {
        return one.path().equals(other.path()) && one.line() == other.line();
    }
}
