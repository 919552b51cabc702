package dev.bricklint.code.python;

import dev.bricklint.code.facts.Facts;
import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.model.Usage;
import dev.bricklint.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parts of the interpreter and the state that they share while one source file is read. */
final class Run {
    final Facts facts;
    final Configuration configuration;
    final Budget budget = new Budget();
    final Branches branches = new Branches(budget);
    final Expressions expressions = new Expressions(this);
    final Statements statements = new Statements(this);
    final Loops loops = new Loops(this);
    final Targets targets = new Targets(this);
    final Logic logic = new Logic(this);
    final Arithmetic arithmetic = new Arithmetic(this);
    final Strings strings = new Strings(this);
    final Containers containers = new Containers(this);
    final Attributes attributes = new Attributes(this);
    final Calls calls = new Calls(this);
    final Functions functions = new Functions(this);
    final Classes classes = new Classes(this);
    final Outside outside = new Outside(this);
    final Export export = new Export(this);
    final Pipelines pipelines = new Pipelines(this);
    final Spark spark = new Spark(this);
    final DataFrames frames = new DataFrames(this);
    final Imports imports;

    /** The places that make Python UDFs in the code loaded so far. */
    final Map<Span, Usage> udfs = new HashMap<>();

    Run(Facts facts, Modules modules, String path, List<String> importRoots, Configuration configuration) {
        this.configuration = configuration;
        this.facts = facts;
        this.imports = new Imports(this, modules, path, importRoots);
    }

    /** Runs the top level of a module or cell. An exception does not stop it, in case it was foreseen wrongly. */
    void execute(Script script, Scope scope) {
        for (Usage udf : script.udfs()) {
            udfs.put(udf.at(), udf);
            facts.add(udf);
        }
        Branches.Route route = branches.route();
        for (Node statement : script.body().children()) {
            budget.startTask();
            statements.execute(statement, scope);
            branches.resume(route);
        }
    }
}
