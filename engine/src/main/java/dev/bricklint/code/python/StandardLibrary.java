package dev.bricklint.code.python;

import dev.bricklint.code.python.PyValue.Location;
import dev.bricklint.code.python.PyValue.Partial;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.text.Span;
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
            case "types.SimpleNamespace" -> run.classes.namespace(call);
            case "dataclasses.field", "pydantic.Field" -> {
                PyValue factory = call.argument(-1, "default_factory");
                yield factory == PyValue.MISSING ? call.argument(0, "default") : new Classes.Factory(factory);
            }
            case "functools.partial" -> new Partial(first, call.withoutFirst().positional(), call.keywords());
            case "functools.wraps" -> Opaque.from(PyValue.MISSING, at);
            case "functools.reduce" -> reduce();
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
