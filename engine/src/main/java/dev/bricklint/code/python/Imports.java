package dev.bricklint.code.python;

import dev.bricklint.code.python.Opaque.Provenance;
import dev.bricklint.code.python.PyValue.External;
import dev.bricklint.code.python.PyValue.LocalModule;
import dev.bricklint.code.python.PyValue.Location;
import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.text.FlawException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs imports. As in Python, a module runs once, and a cycle sees it as far as it has come. */
final class Imports {
    private final Run run;
    private final Modules modules;
    private final SearchPath searchPath;
    private final Location workingDirectory;
    private final Map<String, PyValue> loaded = new HashMap<>();
    private final Set<String> files = new HashSet<>();
    private final List<String> loading = new ArrayList<>();
    private final Branches.Route start;
    private int doubts;

    Imports(Run run, Modules modules, String source, List<String> importRoots) {
        this.run = run;
        this.modules = modules;
        this.searchPath = new SearchPath(modules, source, importRoots);
        this.workingDirectory = new Location(RelativePaths.parent(source));
        this.start = run.branches.route();
    }

    static String boundName(Node imported) {
        return imported.child(0).is(Node.Kind.EMPTY)
                ? Libraries.topLevel(imported.text())
                : imported.child(0).text();
    }

    /** How many imports so far may have failed. */
    int doubts() {
        return doubts;
    }

    /** Whether code is in an imported module rather than in the source file or a notebook that it runs. */
    boolean isImported(Span code) {
        return files.contains(code.path());
    }

    Location workingDirectory() {
        return workingDirectory;
    }

    void addRoot(String directory) {
        searchPath.add(directory);
    }

    Scope newScope(String file, String name) {
        Scope scope = new Scope(file, run.branches);
        scope.set("__name__", Known.of(name, Span.ofFile(file)));
        scope.set("__file__", new Location(file));
        return scope;
    }

    void importModule(Node node, Scope scope) {
        List<PyValue> chain = absolute(node.text(), "", scope.path, node.span());
        scope.set(boundName(node), chain.get(node.child(0).is(Node.Kind.EMPTY) ? 0 : chain.size() - 1));
    }

    /** Does what {@code importlib.import_module} does. */
    PyValue importNamed(PyValue name, Span at) {
        String dotted = name.string();
        if (dotted == null || dotted.isEmpty() || dotted.startsWith(".") || dotted.contains("/")) {
            Opaque module = Opaque.because("a Python module is chosen at run time", Provenance.UNFOLLOWED, at);
            run.outside.gap("it may declare tables", module);
            return module;
        }
        List<PyValue> chain = absolute(dotted, "", at.path(), at);
        return chain.get(chain.size() - 1);
    }

    void importFrom(Node node, Scope scope) {
        Span at = node.span();
        List<PyValue> chain = node.text().startsWith(".")
                ? relative(node.text(), scope.path, at)
                : absolute(node.text(), node.child(0).text(), scope.path, at);
        PyValue module = chain.get(chain.size() - 1);
        for (Node name : node.children()) {
            if (name.text().equals("*")) {
                importAll(module, scope, at);
            } else {
                scope.set(boundName(name), run.attributes.get(module, name.text(), name.span()));
            }
        }
    }

    private void importAll(PyValue module, Scope scope, Span at) {
        List<String> names = List.of();
        if (module instanceof LocalModule local) {
            names = publicNames(local.scope(), at);
            scope.module.fallback = local.scope().fallback == null ? scope.module.fallback : local.scope().fallback;
        } else if (module instanceof External external && Pipelines.isModule(external)) {
            names = Pipelines.NAMES;
        } else if (scope.module.fallback == null || Opaque.from(module, at).provenance() != Provenance.PLAIN) {
            scope.module.fallback = module;
        }
        for (String name : names) {
            scope.set(name, run.attributes.get(module, name, at));
        }
    }

    private List<String> publicNames(Scope module, Span at) {
        List<String> names = module.names();
        run.budget.spend(names.size(), at);
        names.removeIf(name -> name.startsWith("_"));
        if (!(module.own("__all__") instanceof PyValue.Sequence listed)) {
            return names;
        }
        List<String> exported = new ArrayList<>();
        for (PyValue name : listed.items().all()) {
            if (!(name instanceof Known known)) {
                return names;
            }
            exported.add(known.text());
        }
        return exported;
    }

    /** A variable or submodule of a module. */
    PyValue member(LocalModule module, String name, Span at) {
        PyValue found = module.scope().own(name);
        if (found == PyValue.MISSING && module.directory() != null) {
            found = load(RelativePaths.resolve(module.directory(), name), module.name() + "." + name, at);
        }
        if (found != PyValue.MISSING) {
            return found;
        }
        doubts++;
        int cycle = loading.indexOf(module.scope().path);
        if (cycle >= 0) {
            String files = String.join(" -> ", loading.subList(cycle, loading.size())) + " -> " + loading.get(cycle);
            return Opaque.because("Python imports form a cycle: " + files, Provenance.UNFOLLOWED, at);
        }
        return module.scope().fallback != null
                ? Libraries.predefined(name, module.scope().fallback, at)
                : Opaque.because(module.scope().path + " does not define " + name, Provenance.UNFOLLOWED, at);
    }

    /** The packages down to a module, and the module. */
    private List<PyValue> absolute(String dotted, String member, String importer, Span at) {
        run.budget.spend(100, at);
        String root = searchPath.rootOf(dotted, member, importer);
        if (root != null) {
            return descend(root, dotted, at);
        }
        doubts += Libraries.isFamiliar(dotted) ? 0 : 1;
        return List.of(new External(Libraries.topLevel(dotted)), new External(dotted));
    }

    private List<PyValue> relative(String written, String importer, Span at) {
        String directory = RelativePaths.parent(importer);
        int dots = 1;
        for (; written.startsWith(".", dots); dots++) {
            directory = RelativePaths.resolve(directory, "..");
        }
        return dots == written.length()
                ? List.of(found(load(directory, RelativePaths.name(directory), at), written, at))
                : descend(directory, written.substring(dots), at);
    }

    private List<PyValue> descend(String root, String dotted, Span at) {
        List<PyValue> chain = new ArrayList<>();
        String base = root;
        for (String name : dotted.split("\\.", -1)) {
            base = RelativePaths.resolve(base, name);
            chain.add(found(load(base, dotted, at), dotted, at));
        }
        return chain;
    }

    private PyValue found(PyValue module, String name, Span at) {
        if (module != PyValue.MISSING) {
            return module;
        }
        doubts++;
        Opaque missing =
                Opaque.because("the Python module " + name + " is not found in the repository", Provenance.FOREIGN, at);
        run.outside.gap("it may declare tables", missing);
        return missing;
    }

    /** The module or package at a path without extension, or missing. */
    private PyValue load(String base, String name, Span at) {
        PyValue earlier = loaded.get(base);
        if (earlier != null) {
            return earlier;
        }
        String file = modules.fileAt(base);
        if (file == null && !modules.isDirectory(base)) {
            return PyValue.MISSING;
        }
        // A module is the same whichever branch comes to import it first.
        Branches.Route route = run.branches.route();
        run.branches.resume(start);
        boolean isPackage = file == null || file.endsWith("__init__.py");
        LocalModule module = new LocalModule(newScope(file == null ? base : file, name), name, isPackage ? base : null);
        loaded.put(base, module);
        if (file != null) {
            execute(file, module.scope(), at);
        }
        run.branches.resume(route);
        return module;
    }

    private void execute(String file, Scope scope, Span at) {
        Script script;
        try {
            script = modules.parse(file);
        } catch (FlawException flawed) {
            run.facts.add(flawed.flaw());
            scope.fallback = Opaque.because(file + " cannot be read in full", Provenance.FOREIGN, at);
            return;
        }
        files.add(file);
        loading.add(file);
        Limit.NESTING.check(loading.size(), at);
        run.execute(script, scope);
        loading.remove(loading.size() - 1);
    }
}
