package dev.bricklint.source.python;

import dev.bricklint.text.Span;
import dev.bricklint.value.KeyPatterns;
import dev.bricklint.value.Symbol;
import dev.bricklint.value.Unknown;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state of a dict, perhaps only partly known. */
final class Dict {
    /** A value that may be missing, and its key. */
    record Entry(PyValue key, PyValue value) {}

    private final Branches branches;
    private final Branches.Route createdOn;
    private final Map<String, Entry> known = new LinkedHashMap<>();
    private final List<Entry> others = new ArrayList<>();
    private @Nullable Opaque rest;
    private KeyPatterns unknownKeys = KeyPatterns.ANY;
    private boolean holdsCode;

    Dict(Branches branches) {
        this.branches = branches;
        this.createdOn = branches.route();
    }

    /** The value for a known key; missing when it is known not to be there. */
    PyValue get(String key) {
        PyValue value = listed(key);
        return rest == null || !unknownKeys.mayMatch(key)
                ? value
                : Choice.or(
                        value,
                        Opaque.from(rest, rest.value().at())
                                .withSymbol(rest.symbol().then(key)));
    }

    /** Whether one of the keys that are not known may be this one. */
    boolean mayHideKey(String key) {
        return rest != null && unknownKeys.mayMatch(key);
    }

    /** Like {@link #get}, but missing also when only the unknown rest could hold the key. */
    PyValue listed(String key) {
        Entry entry = known.get(key);
        return entry == null ? PyValue.MISSING : branches.narrow(entry.value);
    }

    /** Sets a key. In the outcomes where the value is missing, the key keeps its old value. */
    void put(Known key, PyValue value) {
        if (value instanceof Known && branches.route() == createdOn) {
            // Most writes are of this kind, and need no look at the old value.
            known.put(key.key(), new Entry(key, value));
            return;
        }
        Entry old = known.get(key.key());
        holdsCode |= value.isCode();
        store(key, old == null || value instanceof Known ? value : branches.narrow(Choice.or(value, old.value)), old);
    }

    void remove(Known key) {
        store(key, PyValue.MISSING, known.get(key.key()));
    }

    private void store(Known key, PyValue value, @Nullable Entry old) {
        branches.noteChange(createdOn);
        PyValue written = branches.written(value, old == null ? PyValue.MISSING : old.value, createdOn);
        if (written == PyValue.MISSING) {
            known.remove(key.key());
        } else {
            known.put(key.key(), new Entry(key, written));
        }
    }

    /** Sets a key that is not known, which may replace any key that it could spell. */
    void putUnknown(PyValue key, PyValue value, Span at) {
        Opaque cause = Opaque.from(key, at);
        holdsCode |= value.isCode();
        others.add(new Entry(key, branches.written(value, PyValue.MISSING, createdOn)));
        invalidate(key instanceof Opaque opaque ? KeyPatterns.of(opaque.value()) : KeyPatterns.ANY, cause);
    }

    /** Notes that the dict may have changed in any way. */
    void invalidate(Opaque cause) {
        Span at = cause.value().at();
        others.add(new Entry(Opaque.from(cause, at), Choice.repeated(Opaque.from(cause, at))));
        invalidate(KeyPatterns.ANY, cause);
    }

    private void invalidate(KeyPatterns keys, Opaque cause) {
        branches.noteChange(createdOn);
        Opaque replacement = holdsCode ? Opaque.of(cause.unknown(), Opaque.Provenance.UNFOLLOWED) : cause;
        for (Map.Entry<String, Entry> member : known.entrySet()) {
            Entry old = member.getValue();
            if (keys.mayMatch(member.getKey())) {
                member.setValue(new Entry(
                        old.key,
                        branches.written(Opaque.from(replacement, cause.value().at()), old.value, createdOn)));
            }
        }
        unknownKeys = rest == null ? keys : unknownKeys.or(keys);
        rest = replacement.withSymbol(Symbol.fresh());
    }

    /** Every entry that may be there. Those whose keys are unknown come first, so that copying keeps the known ones. */
    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(others);
        entries.addAll(known.values());
        return entries;
    }

    int size() {
        return known.size() + others.size();
    }

    /** Why there may be more keys than the known ones. */
    @Nullable
    Opaque rest() {
        return rest;
    }

    /** The rest as an exported object holds it. */
    @Nullable
    Unknown exportedRest() {
        return rest == null ? null : rest.unknown().asRest(unknownKeys);
    }

    boolean holdsCode() {
        return holdsCode;
    }
}
