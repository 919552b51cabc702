package dev.bricklint.code.python;

import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.code.python.syntax.Node.Kind;
import dev.bricklint.value.Reason;
import java.util.List;

/** Runs statements. */
final class Statements {
    private final Run run;

    Statements(Run run) {
        this.run = run;
    }

    Flow execute(Node node, Scope scope) {
        run.budget.enter(node);
        Flow flow = switch (node.kind()) {
            case BLOCK -> block(node, scope);
            case IF ->
                run.logic.fork(
                        run.logic.test(node.child(0), scope),
                        () -> execute(node.child(1), scope),
                        () -> execute(node.child(2), scope));
            case FOR -> run.loops.forEach(node, scope);
            case WHILE -> run.loops.whileTrue(node, scope);
            case TRY -> attempt(node, scope);
            case RETURN -> {
                scope.set(Functions.RESULT, run.expressions.evaluate(node.child(0), scope));
                scope.returns++;
                yield Flow.RETURN;
            }
            case BREAK -> {
                scope.breaks++;
                yield Flow.BREAK;
            }
            case CONTINUE -> Flow.CONTINUE;
            case RAISE -> Flow.RAISE;
            default -> {
                simple(node, scope);
                yield exits(node) ? Flow.RAISE : Flow.NEXT;
            }
        };
        run.budget.leave();
        return flow;
    }

    /** {@code sys.exit} and {@code dbutils.notebook.exit} raise. */
    private static boolean exits(Node statement) {
        if (!statement.is(Kind.CALL)
                || !statement.child(0).is(Kind.ATTRIBUTE)
                || !statement.child(0).text().equals("exit")) {
            return false;
        }
        String owner = statement.child(0).child(0).text();
        return owner.equals("sys") || owner.equals("notebook");
    }

    private Flow block(Node node, Scope scope) {
        for (Node statement : node.children()) {
            Flow flow = execute(statement, scope);
            if (flow != Flow.NEXT) {
                return flow;
            }
        }
        return Flow.NEXT;
    }

    private void simple(Node node, Scope scope) {
        switch (node.kind()) {
            case EMPTY, STRING -> {}
            case ASSIGN -> run.targets.assign(node, scope);
            case AUGMENTED -> run.targets.augment(node, scope);
            case ANNOTATED -> {
                if (!node.child(1).is(Kind.EMPTY)) {
                    run.targets.bind(node.child(0), run.expressions.evaluate(node.child(1), scope), scope);
                }
            }
            case DELETE -> run.targets.delete(node.child(0), scope);
            case DEFINITION -> define(node, scope);
            case IMPORT -> run.imports.importModule(node, scope);
            case IMPORT_FROM -> run.imports.importFrom(node, scope);
            case OUTER -> {
                for (Node name : node.children()) {
                    scope.declareOuter(name.text(), node.text().equals("global"));
                }
            }
            default -> run.suspects.discard(run.expressions.evaluate(node, scope), node);
        }
    }

    private void define(Node node, Scope scope) {
        Node definition = node.child(0);
        List<PyValue> decorators = run.expressions.all(node.childrenFrom(1), scope);
        PyValue value = definition.is(Kind.CLASS)
                ? run.classes.define(definition, scope)
                : run.functions.define(definition, scope);
        int tables = run.pipelines.count();
        for (int index = Math.min(decorators.size(), node.children().size() - 1); index > 0; index--) {
            value = run.calls.decorate(decorators.get(index - 1), value, node.child(index));
        }
        for (PyValue decorator : decorators) {
            run.suspects.decorated(decorator, run.pipelines.count() > tables, node);
        }
        scope.set(definition.text(), value);
    }

    /** The body is taken to run to its end. Each handler may run after it, unless the body is sure to succeed. */
    private Flow attempt(Node node, Scope scope) {
        Node body = node.child(0);
        int risks = risks();
        Flow flow = execute(body, scope);
        boolean cannotFail = flow != Flow.RAISE && risks() == risks;
        if (flow == Flow.NEXT) {
            flow = execute(node.child(1), scope);
        }

        for (Node handler : cannotFail ? List.<Node>of() : node.childrenFrom(3)) {
            Flow unhandled = flow;
            Reason reason = new Reason("it depends on whether Python code raises an exception", "");
            flow = flow == Flow.RAISE
                    ? execute(handler, scope)
                    : run.branches.fork(
                            Condition.that(body.span(), "fails", reason),
                            () -> execute(handler, scope),
                            () -> unhandled);
        }
        Flow cleanup = execute(node.child(2), scope);
        return cleanup == Flow.NEXT ? flow : cleanup;
    }

    private int risks() {
        return run.loader.doubts() + run.current().risks;
    }
}
