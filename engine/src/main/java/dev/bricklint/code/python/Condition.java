package dev.bricklint.code.python;

import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;

/** Something that may or may not hold when the code runs. Conditions are compared by identity. */
final class Condition {
    final Span at;
    final Reason reason;

    /** Whether it stands for any number of rounds of a loop rather than for one test. */
    final boolean repeats;

    private final String suffix;

    private Condition(Span at, String suffix, Reason reason, boolean repeats) {
        this.at = at;
        this.suffix = suffix;
        this.reason = reason;
        this.repeats = repeats;
    }

    static Condition test(Span expression, Reason reason) {
        return new Condition(expression, "", reason, false);
    }

    /** A condition that no expression spells out, such as that a statement {@code fails}. */
    static Condition that(Span subject, String predicate, Reason reason) {
        return new Condition(subject, " ".concat(predicate), reason, false);
    }

    static Condition rounds(Span collection, Reason reason) {
        return new Condition(collection, " has items", reason, true);
    }

    String subject() {
        return at.firstLine().text() + suffix;
    }
}
