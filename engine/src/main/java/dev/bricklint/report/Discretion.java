package dev.bricklint.report;

import dev.bricklint.result.Result;
import dev.bricklint.text.Secrets;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Decides which values of a resolved resource may be shown. */
final class Discretion {
    private final Map<String, BitSet> secrets = new HashMap<>();

    Discretion(Result result) {
        for (Span secret : result.secrets()) {
            secrets.computeIfAbsent(secret.path(), path -> new BitSet()).set(secret.start(), secret.end());
        }
    }

    boolean hides(Value value) {
        BitSet written = secrets.get(value.at().path());
        return value.isSensitive()
                || (written != null && written.get(value.at().start()))
                || (value instanceof Str text && Secrets.isSecretText(text.text()));
    }

    /** A scalar's text: a question mark when unknown, and empty when absent. */
    String show(Value value) {
        if (value instanceof Absent) {
            return "";
        }
        Optional<String> text = value.asText();
        return text.isEmpty() ? "?" : hides(value) ? Secrets.MASK : text.get();
    }
}
