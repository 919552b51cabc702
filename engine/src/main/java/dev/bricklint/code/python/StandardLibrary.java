package dev.bricklint.code.python;

import dev.bricklint.code.python.PyValue.Location;
import dev.bricklint.code.python.PyValue.Partial;
import dev.bricklint.data.Json;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.text.Flaw;
import dev.bricklint.text.FlawException;
import dev.bricklint.text.Span;
import dev.bricklint.value.Num;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;

/** One call into the few parts of the standard library that shape settings and imports. */
final class StandardLibrary {
    /** How deep {@code deepcopy} goes, so that it ends on a container that holds itself. */
    private static final int COPIED_LEVELS = 8;

    private final Run run;
    private final Call call;
    private final Span at;

    StandardLibrary(Run run, Call call) {
        this.run = run;
        this.call = call;
        this.at = call.at();
    }

    /** The result; missing when the function is not modelled. */
    PyValue call(String name) {
        PyValue first = call.argument(0);
        return switch (name) {
            case "copy.copy" -> run.containers.copy(first, 1, at);
            case "copy.deepcopy" -> run.containers.copy(first, COPIED_LEVELS, at);
            case "types.MappingProxyType", "textwrap.dedent", "importlib.reload" -> first;
            case "typing.cast" -> call.argument(1);
            case "collections.OrderedDict" -> new Builtins(run, call).call("dict");
            case "collections.ChainMap" -> chain();
            case "collections.namedtuple" -> namedTuple();
            case "types.SimpleNamespace" -> run.classes.namespace(call);
            case "dataclasses.field", "pydantic.Field" -> {
                PyValue factory = call.argument(-1, "default_factory");
                yield factory == PyValue.MISSING ? call.argument(0, "default") : new Classes.Factory(factory);
            }
            case "functools.partial" -> new Partial(first, call.withoutFirst().positional(), call.keywords());
            case "functools.wraps" -> Opaque.from(PyValue.MISSING, at);
            case "functools.reduce" -> reduce();
            case "json.loads" -> run.branches.each(first, this::decode);
            case "importlib.import_module" -> run.branches.each(first, module -> run.imports.importNamed(module, at));
            case "os.getcwd", "pathlib.Path.cwd" -> run.imports.workingDirectory();
            case "os.path.abspath", "os.path.realpath", "os.path.normpath", "os.path.join", "pathlib.Path" -> join();
            case "os.path.dirname" ->
                first instanceof Location path
                        ? new Location(RelativePaths.resolve(path.path(), ".."))
                        : PyValue.MISSING;
            case "sys.path.append", "site.addsitedir" -> addImportRoots(List.of(first));
            case "sys.path.insert" -> addImportRoots(List.of(call.argument(1)));
            case "sys.path.extend" -> addImportRoots(run.containers.elements(first, at));
            default -> PyValue.MISSING;
        };
    }

    static PyValue pathMethod(Location path, String name, Call call) {
        return switch (name) {
            case "resolve", "absolute", "as_posix" -> path;
            case "joinpath" -> Choice.or(below(path, call.positional()), Opaque.from(call.positional(), call.at()));
            default -> Opaque.from(path, call.at());
        };
    }

    private PyValue chain() {
        PyValue.Mapping chained = run.containers.mapping(at);
        for (int index = call.positional().size() - 1; index >= 0; index--) {
            run.containers.putAll(chained.dict(), call.argument(index), at);
        }
        return call.hasKeywords() ? PyValue.MISSING : chained;
    }

    private PyValue namedTuple() {
        PyValue given = call.argument(1, "field_names");
        String spaced = given.string();
        List<String> fields = new ArrayList<>();
        if (spaced != null) {
            fields.addAll(List.of(spaced.strip().split("[,\\s]+")));
        } else {
            for (PyValue field : run.containers.elements(given, at)) {
                String name = field.string();
                if (name == null) {
                    return PyValue.MISSING;
                }
                fields.add(name);
            }
        }
        return run.classes.plain(fields, at);
    }

    private PyValue decode(PyValue text) {
        try {
            if (text instanceof Known known && known.value() instanceof Str json) {
                run.budget.spendOnText(json.text().length(), at);
                return thaw(Json.decode(json));
            }
        } catch (FlawException malformed) {
            if (malformed.flaw().kind() == Flaw.Kind.LIMIT) {
                throw malformed;
            }
        }
        return Libraries.result(new PyValue.External("json.loads"), at);
    }

    private PyValue thaw(Value value) {
        if (value instanceof Obj obj) {
            PyValue.Mapping mapping = run.containers.mapping(obj.at());
            for (String key : obj.keys()) {
                mapping.dict().put(Known.of(key, obj.keySpan(key)), thaw(obj.get(key)));
            }
            return mapping;
        }
        if (value instanceof Seq seq) {
            List<PyValue> items = new ArrayList<>();
            for (Value item : seq.items()) {
                items.add(thaw(item));
            }
            return run.containers.sequence(Items.Type.LIST, items, seq.at());
        }
        return value instanceof Num num
                ? Arithmetic.number(num.number(), num.number().scale() > 0, num.at())
                : new Known(value);
    }

    private PyValue join() {
        return call.argument(0) instanceof Location start
                ? below(start, call.withoutFirst().positional())
                : below(run.imports.workingDirectory(), call.positional());
    }

    private static PyValue below(Location start, List<PyValue> segments) {
        String path = start.path();
        for (PyValue segment : segments) {
            String text = segment.string();
            if (text == null || text.startsWith("/") || text.contains(":")) {
                return PyValue.MISSING;
            }
            path = RelativePaths.resolve(path, text);
        }
        return new Location(path);
    }

    private PyValue addImportRoots(List<PyValue> roots) {
        for (PyValue root : roots) {
            for (PyValue outcome : Choice.outcomes(root)) {
                PyValue place =
                        outcome instanceof Location ? outcome : below(run.imports.workingDirectory(), List.of(outcome));
                if (place instanceof Location directory) {
                    run.imports.addRoot(directory.path());
                }
            }
        }
        return Known.none(at);
    }

    /** An element that stands for many is folded in twice, so that it also meets its own kind. */
    private PyValue reduce() {
        PyValue total = call.argument(2);
        for (PyValue element : run.containers.elements(call.argument(1), at)) {
            PyValue item = Choice.present(element);
            if (item == PyValue.MISSING) {
                continue;
            }
            boolean starts = total == PyValue.MISSING;
            if (starts && !element.mayBeMissing()) {
                total = item;
            } else {
                total = run.calls.call(call.argument(0), List.of(starts ? item : total, item), at);
                total = element.mayBeMissing() ? DataFrame.mergedOr(List.of(total), Opaque.from(element, at)) : total;
            }
        }
        return total;
    }
}
