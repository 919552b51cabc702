package dev.bricklint.source.python;

import dev.bricklint.source.python.PyValue.Mapping;
import dev.bricklint.source.python.PyValue.Sequence;
import dev.bricklint.text.Span;
import dev.bricklint.value.Origin;
import java.util.ArrayList;
import java.util.List;

/** Makes, fills and iterates over dicts and sequences. */
final class Containers {
    private final InterpreterState state;

    Containers(InterpreterState state) {
        this.state = state;
    }

    Mapping mapping(Span at) {
        return new Mapping(new Dict(state.branches), Origin.of(at));
    }

    Sequence sequence(Items.Type type, List<PyValue> elements, Span at) {
        Items items = new Items(type, state.branches, state.branches.route());
        for (PyValue element : elements) {
            items.add(element, at);
        }
        return new Sequence(items, Origin.of(at));
    }

    static boolean areAllPresent(List<PyValue> elements) {
        for (PyValue element : elements) {
            if (element.mayBeMissing()) {
                return false;
            }
        }
        return true;
    }

    /** What iterating gives. Elements may be missing, and one stands for all those of an unknown. */
    List<PyValue> elements(PyValue iterable, Span at) {
        List<PyValue> elements = new ArrayList<>();
        if (iterable instanceof Sequence sequence) {
            for (PyValue item : sequence.items().all()) {
                elements.add(state.branches.narrow(item).via(sequence.origin()));
            }
        } else if (iterable instanceof Mapping mapping) {
            for (Dict.Entry entry : entries(mapping, at)) {
                elements.add(Choice.wherever(entry.value(), entry.key()));
            }
        } else if (iterable instanceof Choice choice) {
            for (PyValue element : elements(choice.yes(), at)) {
                elements.add(Choice.of(choice.point(), element, PyValue.MISSING));
            }
            for (PyValue element : elements(choice.no(), at)) {
                elements.add(Choice.of(choice.point(), PyValue.MISSING, element));
            }
        } else if (iterable instanceof Classes.Type type
                && !state.classes.members(type, at).isEmpty()) {
            elements.addAll(state.classes.members(type, at));
        } else if (!iterable.isNone()) {
            elements.add(Choice.repeated(Opaque.from(iterable, at), state.symbols.of(iterable)));
        }
        state.budget.spendOnElements(elements.size(), at);
        return elements;
    }

    List<Dict.Entry> entries(Mapping mapping, Span at) {
        List<Dict.Entry> entries = new ArrayList<>();
        for (Dict.Entry entry : mapping.dict().entries()) {
            entries.add(new Dict.Entry(
                    entry.key(), state.branches.narrow(entry.value()).via(mapping.origin())));
        }
        state.budget.spendOnElements(entries.size(), at);
        return entries;
    }

    void addAll(Items items, PyValue iterable, Span at) {
        for (PyValue element : elements(iterable, at)) {
            items.add(element, at);
        }
    }

    void put(Dict dict, PyValue key, PyValue value, Span at) {
        if (key instanceof Known known) {
            dict.put(known, value);
        } else if (key instanceof Choice) {
            state.branches.each(key, outcome -> {
                put(dict, outcome, value, at);
                return outcome;
            });
        } else {
            state.budget.spend(dict.size() / 4, at);
            dict.putUnknown(key, value, at);
        }
    }

    void remove(Dict dict, PyValue key, Span at) {
        if (key instanceof Known known) {
            dict.remove(known);
        } else {
            invalidate(dict, Opaque.from(key, at));
        }
    }

    void invalidate(Dict dict, Opaque cause) {
        state.budget.spend(dict.size(), cause.value().at());
        dict.invalidate(cause);
    }

    /** Does what {@code dict.update} does with a mapping or with pairs. */
    void putAll(Dict dict, PyValue source, Span at) {
        if (source instanceof Mapping mapping) {
            List<Dict.Entry> entries = mapping.dict().entries();
            state.budget.spendOnElements(entries.size(), at);
            for (Dict.Entry entry : entries) {
                put(dict, entry.key(), state.branches.narrow(entry.value()).via(mapping.origin()), at);
            }
        } else if (source instanceof Choice) {
            state.branches.each(source, outcome -> {
                putAll(dict, outcome, at);
                return outcome;
            });
        } else if (source instanceof Sequence) {
            for (PyValue element : elements(source, at)) {
                state.branches.each(element, pair -> putPair(dict, pair, at));
            }
        } else if (source != PyValue.MISSING && !source.isNone()) {
            invalidate(dict, Opaque.from(source, at));
        }
    }

    private PyValue putPair(Dict dict, PyValue pair, Span at) {
        if (pair instanceof Sequence both
                && both.items().isExact()
                && both.items().all().size() == 2) {
            List<PyValue> keyAndValue = elements(pair, at);
            put(dict, keyAndValue.get(0), keyAndValue.get(1), at);
        } else if (pair != PyValue.MISSING) {
            invalidate(dict, Opaque.from(pair, at));
        }
        return pair;
    }

    /** A copy of a container, some levels deep. Anything else is its own copy. */
    PyValue copy(PyValue value, int levels, Span at) {
        if (levels > 0 && value instanceof Mapping mapping) {
            Mapping copy = mapping(at);
            for (Dict.Entry entry : entries(mapping, at)) {
                put(copy.dict(), entry.key(), copy(entry.value(), levels - 1, at), at);
            }
            return copy;
        }
        if (levels > 0 && value instanceof Sequence sequence) {
            List<PyValue> elements = elements(sequence, at);
            elements.replaceAll(element -> copy(element, levels - 1, at));
            return sequence(sequence.items().type, elements, at);
        }
        return value instanceof Choice ? state.branches.each(value, outcome -> copy(outcome, levels, at)) : value;
    }
}
