package dev.bricklint.code.python;

import dev.bricklint.code.python.Opaque.Provenance;
import dev.bricklint.code.python.PyValue.External;
import dev.bricklint.code.python.PyValue.Mapping;
import dev.bricklint.code.python.PyValue.Sequence;
import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.text.Span;
import dev.bricklint.value.Reason;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what code that cannot be followed may do, and records a gap when that could be to declare something. */
final class Outside {
    private final Run run;

    /** The unfamiliar libraries that were handed the session, by the cause that their results share. */
    private final Set<String> sawSession = new HashSet<>();

    /** The result of the last call that the source file made straight into an unfamiliar library. */
    private @Nullable Opaque suspect;

    /** A call into an unfamiliar library that is made only for its effect, which may be to declare tables. */
    private @Nullable Opaque command;

    Outside(Run run) {
        this.run = run;
    }

    boolean hasSession() {
        return !sawSession.isEmpty();
    }

    PyValue call(PyValue callee, Call call) {
        Opaque result = Opaque.from(callee, call.at());
        List<PyValue> arguments = call.all();
        if (result.provenance() == Provenance.UNFOLLOWED) {
            gap("a Python call cannot be followed", result);
        }
        if (result.provenance() != Provenance.PLAIN) {
            skip(call, result);
        }
        boolean isForeign = result.provenance() == Provenance.FOREIGN;
        suspect = isForeign && callee instanceof External && !run.loader.isImported(call.at()) ? result : suspect;
        for (PyValue argument : arguments) {
            if (argument instanceof Functions.Definition || argument instanceof PyValue.Partial) {
                callBack(argument, call.at());
            } else if (argument instanceof External handed && isForeign) {
                if (Pipelines.isModule(handed) || Pipelines.owns(handed)) {
                    gap("it is handed the pipeline API", result);
                }
                if (Spark.owns(handed)) {
                    sawSession.add(result.reason().cause());
                }
            }
        }
        return DataFrame.mergedOr(arguments, result);
    }

    /** A function that is handed to other code may be called with anything. */
    private void callBack(PyValue function, Span at) {
        Call call = new Call(List.of(), run.containers.mapping(at), at, at, at);
        run.containers.blur(call.keywords().dict(), Opaque.because("a Python function is called by a library", at));
        run.calls.call(function, call);
    }

    /** Stands in for a call that is not followed, and so may have changed any dict in its arguments. */
    Opaque skip(Call call, Opaque result) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<PyValue> pending = call.all();
        while (!pending.isEmpty()) {
            run.budget.spend(1, call.at());
            PyValue value = pending.remove(pending.size() - 1);
            if (value instanceof Mapping mapping && seen.add(mapping.dict())) {
                for (Dict.Entry entry : mapping.dict().entries()) {
                    pending.add(entry.value());
                }
                run.containers.blur(mapping.dict(), result);
            } else if (value instanceof Sequence sequence && seen.add(sequence.items())) {
                pending.addAll(sequence.items().all());
            } else if (value instanceof Classes.Instance instance && seen.add(instance)) {
                for (String name : instance.attributes().names()) {
                    pending.add(instance.attributes().own(name));
                }
            } else if (value instanceof Choice) {
                pending.addAll(Choice.outcomes(value));
            }
        }
        return result;
    }

    /** Notes a result that the program throws away. */
    void discard(PyValue result, Node statement) {
        if (statement.is(Node.Kind.TEMPLATE) && statement.span().text().startsWith("%run")) {
            run.facts.gap(new Reason("a %run is not alone in its cell", "give it a cell of its own"), statement.span());
        } else if (result instanceof Opaque opaque && statement.is(Node.Kind.CALL) && !run.pipelines.isInQuery()) {
            boolean isSuspect = suspect != null && opaque.value() == suspect.value();
            command = isSuspect || sawSession.contains(opaque.reason().cause()) ? opaque : command;
        }
    }

    /** Notes a decorator. An unfamiliar one may declare a table, or add expectations to one. */
    void decorated(PyValue decorator, boolean onTable, Node definition) {
        if (decorator instanceof Opaque || decorator instanceof External) {
            Opaque opaque = Opaque.from(decorator, definition.span().firstLine());
            if (opaque.provenance() == Provenance.UNFOLLOWED
                    || (onTable && opaque.provenance() == Provenance.FOREIGN)) {
                gap("a decorator cannot be followed", opaque);
            } else if (opaque.provenance() == Provenance.FOREIGN && !run.loader.isImported(definition.span())) {
                command = opaque;
            }
        }
    }

    /** A job that starts its own streams is not there to declare tables. */
    void finish() {
        if (command != null && (run.facts.hasDatasets() || !run.facts.hasReads())) {
            gap("a call into it may declare tables", command);
        }
    }

    void gap(String consequence, Opaque cause) {
        run.facts.gap(
                new Reason(cause.reason().cause() + ", and " + consequence, ""),
                cause.value().at());
    }
}
