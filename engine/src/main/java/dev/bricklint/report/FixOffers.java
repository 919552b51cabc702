package dev.bricklint.report;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fixes that a report announces: all but those which {@code fix} can be seen to leave, without trying them. */
final class FixOffers {
    /** The characters around a literal, as in a prefixed Python string in triple quotes, escaped in a notebook. */
    private static final int MOST_QUOTING = 13;

    private final Map<Span, Set<String>> wanted = new HashMap<>();

    FixOffers(List<Finding> findings) {
        for (Finding finding : findings) {
            Fix fix = finding.offeredFix();
            for (Fix.Edit edit : fix == null ? List.<Fix.Edit>of() : fix.edits()) {
                if (edit instanceof Fix.Replace replace && !(replace.current() instanceof Absent)) {
                    wanted.computeIfAbsent(replace.current().at(), absent -> new HashSet<>(2))
                            .add(replace.text());
                }
            }
        }
    }

    @Nullable
    Fix of(Finding finding) {
        Fix fix = finding.offeredFix();
        for (Fix.Edit edit : fix == null ? List.<Fix.Edit>of() : fix.edits()) {
            if (edit instanceof Fix.Replace replace && isOutOfReach(replace.current())) {
                return null;
            }
        }
        return fix;
    }

    private boolean isOutOfReach(Value value) {
        return value.isSensitive()
                || isComputed(value)
                || value.at().path().startsWith("../")
                || wanted.getOrDefault(value.at(), Set.of()).size() > 1;
    }

    private static boolean isComputed(Value value) {
        Span at = value.at();
        return value.asText()
                .filter(text -> at.end() - at.start() > text.length() + MOST_QUOTING
                        || !at.text().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)))
                .isPresent();
    }
}
