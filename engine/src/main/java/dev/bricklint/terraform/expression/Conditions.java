package dev.bricklint.terraform.expression;

import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Bool;
import dev.bricklint.value.Num;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Str;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.List;
import java.util.StringJoiner;

/**
 * Names the conditions of choices. An unknown is named by the expression that gave rise to it, wherever it has
 * travelled since, so that tests of one variable go the same way in every module.
 */
public final class Conditions {
    private static final String EQUALS = " == ";
    private static final int LONGEST_SUBJECT = 100;

    private Conditions() {}

    public static String subject(Unknown unknown) {
        Span at = unknown.at();
        if (unknown.isSensitive() || at.end() - at.start() > LONGEST_SUBJECT || at.start() == at.end()) {
            return "the value at " + at;
        }
        StringJoiner oneLine = new StringJoiner(" ");
        for (String line : at.text().split("\n", -1)) {
            oneLine.add(line.strip());
        }
        return oneLine.toString();
    }

    /** A choice between true and false. */
    public static Unknown either(String subject, Unknown why) {
        Origin origin = Origin.of(why.at());
        return Unknown.choice(
                why.reason(),
                List.of(
                        new Alternative(subject, "true", new Bool(true, origin)),
                        new Alternative(subject, "false", new Bool(false, origin))),
                why.origin());
    }

    /** The result of comparing an unknown with a scalar or null, as a choice that other such comparisons share. */
    static Unknown comparison(Unknown unknown, Value known, Unknown result) {
        boolean canBeNamed = known instanceof Absent || known.asText().isPresent();
        return canBeNamed && !known.isSensitive() ? either(subject(unknown) + EQUALS + outcome(known), result) : result;
    }

    static String outcome(Value scalar) {
        return scalar instanceof Str str
                ? '"' + str.text() + '"'
                : scalar.asText().orElse("null");
    }

    /** Whether two conditions cannot both hold, as {@code env} being "dev" and {@code env == "prod"} being true. */
    static boolean exclude(Alternative one, Alternative other) {
        if (one.subject().equals(other.subject())) {
            return !one.outcome().equals(other.outcome());
        }
        Claim first = Claim.of(one);
        Claim second = Claim.of(other);
        return first.subject.equals(second.subject)
                && (first.outcome.equals(second.outcome) ? first.holds != second.holds : first.holds && second.holds);
    }

    /** That a subject is, or is not, an outcome. */
    private record Claim(String subject, String outcome, boolean holds) {
        static Claim of(Alternative condition) {
            String subject = condition.subject();
            int equals = subject.indexOf(EQUALS);
            boolean holds = condition.outcome().equals("true");
            String right = equals < 0 ? "" : subject.substring(equals + EQUALS.length());
            return isScalar(right) && (holds || condition.outcome().equals("false"))
                    ? new Claim(subject.substring(0, equals), right, holds)
                    : new Claim(subject, condition.outcome(), true);
        }

        private static boolean isScalar(String text) {
            return text.startsWith("\"")
                    ? text.indexOf('"', 1) == text.length() - 1
                    : text.equals("true")
                            || text.equals("false")
                            || Num.parse(text).isPresent();
        }
    }
}
