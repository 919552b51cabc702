package dev.bricklint.model;

import dev.bricklint.value.Alternative;
import dev.bricklint.value.Num;

/** That an undetermined expression has a certain outcome: what one {@link Alternative} of a choice assumes. */
public record Condition(String subject, String outcome) {
    /** Joins the two sides in the subject of a comparison with a scalar. */
    public static final String EQUALS = " == ";

    /** The outcome of a key that is none of those in a table. */
    public static final String OTHER = "anything else";

    public static Condition of(Alternative alternative) {
        return new Condition(alternative.subject(), alternative.outcome());
    }

    /** Whether the two cannot both hold, as {@code env} being "dev" and {@code env == "prod"} being true. */
    public boolean excludes(Condition other) {
        if (subject.equals(other.subject)) {
            return !outcome.equals(other.outcome);
        }
        Claim first = claim();
        Claim second = other.claim();
        return first.subject.equals(second.subject)
                && (first.outcome.equals(second.outcome) ? first.holds != second.holds : first.holds && second.holds);
    }

    public String text() {
        return subject + " is " + outcome;
    }

    /** That a subject is, or is not, an outcome. */
    private record Claim(String subject, String outcome, boolean holds) {}

    private Claim claim() {
        int equals = subject.indexOf(EQUALS);
        boolean holds = outcome.equals("true");
        String right = equals < 0 ? "" : subject.substring(equals + EQUALS.length());
        return isScalar(right) && (holds || outcome.equals("false"))
                ? new Claim(subject.substring(0, equals), right, holds)
                : new Claim(subject, outcome, !outcome.equals(OTHER));
    }

    private static boolean isScalar(String text) {
        return text.startsWith("\"")
                ? text.indexOf('"', 1) == text.length() - 1
                : text.equals("true") || text.equals("false") || Num.parse(text).isPresent();
    }
}
