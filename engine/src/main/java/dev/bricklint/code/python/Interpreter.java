package dev.bricklint.code.python;

import dev.bricklint.code.facts.Facts;
import dev.bricklint.text.Span;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import java.util.List;

/** Follows the Python of one source file, cell by cell. It throws a {@link FlawException} only past a limit. */
public final class Interpreter {
    private final Run run;
    private final Scope scope;

    public Interpreter(
            Facts facts, Modules modules, String path, List<String> importRoots, Configuration configuration) {
        this.run = new Run(facts, modules, path, importRoots, configuration);
        this.scope = run.imports.newScope(path, "__main__");
    }

    public void execute(Script script) {
        run.execute(script, scope);
    }

    /** Whether the code has registered a stream as a temporary view with this lower-case name. */
    public boolean isStreamingView(String name) {
        return run.spark.isStreamingView(name);
    }

    /** Follows the queries of the tables, which a pipeline calls only once the whole file has run. */
    public void finish() {
        run.pipelines.finish();
        run.outside.finish();
        run.spark.conf.finish();
    }

    /** What the code has set on the Spark session. */
    public Obj sessionConf(Span file) {
        return run.spark.conf.inForce(file).withOrigin(Origin.of(file));
    }
}
