package dev.bricklint.source.python;

import dev.bricklint.text.Span;
import dev.bricklint.value.Condition;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Symbol;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place where the code goes one of two ways, and the {@link Condition} under which it takes the first. */
final class BranchPoint {
    private enum Kind {
        COMPARISON,
        TRUTH,
        /** Stands for any number of rounds of a loop. */
        LOOP
    }

    /** The values that count as false, by their {@linkplain Known#key keys}. The last is any empty container. */
    private static final Set<String> FALSY =
            Set.of("", Known.NOT_TEXT, Known.NOT_TEXT + "false", Known.NOT_TEXT + "0", Known.NOT_TEXT + "[]");

    final Span at;
    final Reason reason;

    /** For a test such as {@code a or b}, its truth in terms of the simpler tests. */
    @Nullable
    Choice parts;

    private final Kind kind;
    private final Condition whenTrue;
    private final Condition whenFalse;

    /** The part of the wording that the code does not spell out. */
    private final String suffix;

    private @Nullable String subject;

    private BranchPoint(Kind kind, Condition condition, Span at, String suffix, Reason reason) {
        this.kind = kind;
        this.whenTrue = condition;
        this.whenFalse = condition.negated();
        this.at = at;
        this.suffix = suffix;
        this.reason = reason;
    }

    /** A test of whether an unknown is one of some constants or, when there are none, whether it counts as true. */
    static BranchPoint test(
            Symbol tested, Set<String> constants, boolean negated, Span at, String suffix, Reason reason) {
        Condition passes = constants.isEmpty()
                ? Condition.isAmong(tested, FALSY, "").negated()
                : Condition.isAmong(tested, constants, "");
        Kind kind = constants.isEmpty() ? Kind.TRUTH : Kind.COMPARISON;
        return new BranchPoint(kind, negated ? passes.negated() : passes, at, suffix, reason);
    }

    /** Something that no expression spells out, such as that a statement {@code fails}. */
    static BranchPoint that(Span subject, String predicate, Reason reason) {
        return new BranchPoint(Kind.COMPARISON, Condition.isTrue(Symbol.fresh(), ""), subject, " " + predicate, reason);
    }

    /** Whether a loop over an unknown collection runs at all. */
    static BranchPoint rounds(Symbol collection, Span at, Reason reason) {
        return new BranchPoint(Kind.LOOP, Condition.isTrue(collection.then("has items"), ""), at, " has items", reason);
    }

    boolean repeats() {
        return kind == Kind.LOOP;
    }

    /** Whether this tests an unknown that one of some nested choices tests too. */
    boolean isRelatedTo(@Nullable PyValue value) {
        return value instanceof Choice choice
                && (choice.point().whenTrue.symbol().equals(whenTrue.symbol())
                        || isRelatedTo(choice.yes())
                        || isRelatedTo(choice.no()));
    }

    /** The identity of the outcome. */
    Symbol symbol() {
        return whenTrue.asBoolean();
    }

    /** The condition of one way, worded for messages. Few points ever need their wording. */
    Condition condition(boolean outcome) {
        if (subject == null) {
            subject = at.firstLine().text() + suffix;
        }
        return (outcome ? whenTrue : whenFalse).worded(subject, String.valueOf(outcome));
    }

    /** The way that the code takes here after it took a way at an earlier point; null when both are possible. */
    @Nullable
    Boolean given(BranchPoint earlier, boolean outcome) {
        // Only tests of one kind settle each other here, though rules relate all kinds. Otherwise the wording of x and
        // x != "" would shrink to x, and baselines store that wording.
        if (kind != earlier.kind) {
            return null;
        }
        Condition assumed = outcome ? earlier.whenTrue : earlier.whenFalse;
        if (assumed.excludes(whenTrue)) {
            return false;
        }
        return assumed.excludes(whenFalse) ? Boolean.TRUE : null;
    }
}
