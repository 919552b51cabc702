package dev.bricklint.fix;

import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Where in a value the edited literals may be: for each, the paths of keys that lead to it. */
final class Taint {
    static final Taint NONE = new Taint(Map.of(), Set.of());

    private final Map<String, Taint> members;

    /** The targets that the value as a whole depends on. */
    private final Set<Span> whole;

    private Taint(Map<String, Taint> members, Set<Span> whole) {
        this.members = members;
        this.whole = whole;
    }

    static Taint of(Collection<Span> targets) {
        return targets.isEmpty() ? NONE : new Taint(Map.of(), new HashSet<>(targets));
    }

    /** The targets among the members of parsed data. */
    static Taint of(Value data, Set<Span> targets) {
        List<Taint> parts = new ArrayList<>(1);
        if (targets.contains(data.at())) {
            parts.add(of(List.of(data.at())));
        }
        if (data instanceof Obj object) {
            object.members()
                    .forEach((key, member) -> parts.add(of(member, targets).under(key)));
        } else if (data instanceof Seq items) {
            items.items().forEach(item -> parts.add(of(item, targets).under(Uses.ANY)));
        }
        return union(parts);
    }

    static Taint union(List<Taint> parts) {
        List<Taint> present = new ArrayList<>(parts);
        present.removeIf(Taint::isEmpty);
        if (present.size() < 2) {
            return present.isEmpty() ? NONE : present.get(0);
        }
        Map<String, List<Taint>> byKey = new LinkedHashMap<>();
        Set<Span> whole = new HashSet<>();
        for (Taint part : present) {
            whole.addAll(part.whole);
            part.members.forEach((key, member) ->
                    byKey.computeIfAbsent(key, absent -> new ArrayList<>()).add(member));
        }
        Map<String, Taint> members = new LinkedHashMap<>();
        byKey.forEach((key, alike) -> members.put(key, union(alike)));
        return new Taint(members, whole);
    }

    boolean isEmpty() {
        return members.isEmpty() && whole.isEmpty();
    }

    /** A container that holds this value at a key. */
    Taint under(String key) {
        return isEmpty() ? NONE : new Taint(Map.of(key, this), Set.of());
    }

    /** The member at a key, which may be {@link Uses#ANY}. */
    Taint member(String key) {
        List<Taint> parts = new ArrayList<>(List.of(new Taint(Map.of(), whole)));
        if (key.equals(Uses.ANY)) {
            parts.addAll(members.values());
        } else {
            parts.add(members.getOrDefault(key, NONE));
            parts.add(members.getOrDefault(Uses.ANY, NONE));
        }
        return union(parts);
    }

    /** The keys that a loop over this value sees. Those of a set are its items. */
    Taint keys() {
        return of(members.getOrDefault(Uses.ANY, NONE).whole);
    }

    /** The items of nested sequences as one sequence. */
    Taint flattened() {
        Taint items = members.get(Uses.ANY);
        if (items == null) {
            return under(Uses.ANY);
        }
        Map<String, Taint> named = new LinkedHashMap<>(members);
        named.remove(Uses.ANY);
        return union(List.of(new Taint(named, whole).under(Uses.ANY), items.flattened()));
    }

    /** Something computed from this value in a way that is not followed. */
    Taint blurred() {
        Set<Span> targets = new HashSet<>();
        forEach((target, path) -> targets.add(target));
        return of(targets);
    }

    void forEach(BiConsumer<Span, List<String>> action) {
        forEach(new ArrayList<>(), action);
    }

    private void forEach(List<String> path, BiConsumer<Span, List<String>> action) {
        for (Span target : whole) {
            action.accept(target, path);
        }
        members.forEach((key, member) -> {
            path.add(key);
            member.forEach(path, action);
            path.remove(path.size() - 1);
        });
    }
}
