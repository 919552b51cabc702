package dev.bricklint.rule;

import dev.bricklint.model.Condition;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Unknown;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The conditions that one run of a rule takes to hold. */
record Assumptions(List<Condition> conditions) {
    static final Assumptions NONE = new Assumptions(List.of());

    boolean include(Condition condition) {
        for (Condition own : conditions) {
            if (own.subject().equals(condition.subject())) {
                return own.outcome().equals(condition.outcome());
            }
        }
        return false;
    }

    boolean exclude(Condition condition) {
        for (Condition own : conditions) {
            if (own.excludes(condition)) {
                return true;
            }
        }
        return false;
    }

    /** These assumptions with each way that a choice can still go. */
    Collection<Assumptions> branches(Unknown choice) {
        Map<String, Assumptions> branches = new LinkedHashMap<>();
        for (Alternative alternative : choice.alternatives()) {
            Condition condition = Condition.of(alternative);
            if (!exclude(condition)) {
                List<Condition> more = new ArrayList<>(conditions);
                more.add(condition);
                branches.put(condition.text(), new Assumptions(more));
            }
        }
        return branches.values();
    }
}
