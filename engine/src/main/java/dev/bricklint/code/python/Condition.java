package dev.bricklint.code.python;

import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that may or may not hold when the code runs. Conditions are compared by identity. */
final class Condition {
    /**
     * The test of whether an unknown is one of some constants.
     *
     * @param subject stands for the unknown, by identity
     * @param constants the {@linkplain Known#key keys} of the constants
     */
    record Among(Object subject, Set<String> constants, boolean negated) {}

    final Span at;
    final Reason reason;

    /** Whether it stands for any number of rounds of a loop rather than for one test. */
    final boolean repeats;

    private final String suffix;
    private final @Nullable Among among;

    private Condition(Span at, String suffix, Reason reason, boolean repeats, @Nullable Among among) {
        this.at = at;
        this.suffix = suffix;
        this.reason = reason;
        this.repeats = repeats;
        this.among = among;
    }

    /** A test; the suffix is the part of it that the expression does not spell out. */
    static Condition test(Span expression, String suffix, Reason reason, @Nullable Among among) {
        return new Condition(expression, suffix, reason, false, among);
    }

    /** A condition that no expression spells out, such as that a statement {@code fails}. */
    static Condition that(Span subject, String predicate, Reason reason) {
        return new Condition(subject, " ".concat(predicate), reason, false, null);
    }

    static Condition rounds(Span collection, Reason reason) {
        return new Condition(collection, " has items", reason, true, null);
    }

    String subject() {
        return at.firstLine().text() + suffix;
    }

    /** The outcome that follows from another condition's, as that {@code env} is not dev when it is prod. */
    @Nullable
    Boolean given(Condition other, boolean outcome) {
        if (other == this) {
            return outcome;
        }
        if (among == null || other.among == null || among.subject != other.among.subject) {
            return null;
        }
        if (outcome == other.among.negated) {
            return other.among.constants.containsAll(among.constants) ? Boolean.valueOf(among.negated) : null;
        }
        if (among.constants.containsAll(other.among.constants)) {
            return !among.negated;
        }
        return Collections.disjoint(among.constants, other.among.constants) ? Boolean.valueOf(among.negated) : null;
    }
}
