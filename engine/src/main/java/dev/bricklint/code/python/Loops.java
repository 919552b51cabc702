package dev.bricklint.code.python;

import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.text.Span;
import java.util.function.Function;

/** Runs loops: round by round over what is known, and once for all the rest. */
final class Loops {
    /** After so many rounds that may each have been the last, one more stands for the rest. */
    private static final int MOST_DOUBTFUL_ROUNDS = 16;

    private final Run run;

    Loops(Run run) {
        this.run = run;
    }

    Flow forEach(Node node, Scope scope) {
        Span at = node.child(0).span();
        PyValue iterable = run.expressions.evaluate(node.child(0), scope);
        Loop loop = new Loop(node, scope);
        Function<PyValue, Flow> round = element -> {
            run.targets.bind(node.child(3), element, scope);
            return loop.body();
        };
        for (PyValue element : run.containers.elements(iterable, at)) {
            boolean isLast = loop.hasRunLongEnough();
            Flow flow = loop.round(isLast ? Choice.repeated(Opaque.from(iterable, at)) : element, round);
            if (isLast || flow != Flow.NEXT) {
                return loop.end(flow);
            }
        }
        return loop.end(Flow.NEXT);
    }

    Flow whileTrue(Node node, Scope scope) {
        Node test = node.child(0);
        Loop loop = new Loop(node, scope);
        while (true) {
            PyValue truth = run.logic.test(test, scope);
            if (truth instanceof Known known && !known.isTrue()) {
                return loop.end(Flow.NEXT);
            }
            boolean isLast = truth instanceof Choice || test.is(Node.Kind.TRUE) || loop.hasRunLongEnough();
            Flow flow =
                    loop.round(isLast ? Choice.repeated(Opaque.from(truth, test.span())) : truth, any -> loop.body());
            if (isLast || flow != Flow.NEXT) {
                return loop.end(flow);
            }
        }
    }

    /** Runs something for an element, under the assumptions that it is there. */
    Flow whenPresent(PyValue element, Function<PyValue, Flow> action) {
        if (element instanceof Choice choice && choice.mayBeMissing()) {
            return run.branches.fork(
                    choice.condition(),
                    () -> whenPresent(choice.yes(), action),
                    () -> whenPresent(choice.no(), action));
        }
        return element == PyValue.MISSING ? Flow.NEXT : action.apply(element);
    }

    /** One loop under way. What is assumed after an early exit that was not taken lasts as far as that exit reaches. */
    private final class Loop {
        private final Node node;
        private final Scope scope;
        private final Branches.Route start = run.branches.route();
        private final int outerBreaks;
        private final int earlierReturns;

        Loop(Node node, Scope scope) {
            this.node = node;
            this.scope = scope;
            this.outerBreaks = scope.breaks;
            this.earlierReturns = scope.returns;
        }

        boolean hasRunLongEnough() {
            return run.budget.isExhausted() || run.branches.route().length() - start.length() > MOST_DOUBTFUL_ROUNDS;
        }

        Flow body() {
            Flow flow = run.statements.execute(node.child(1), scope);
            return flow == Flow.CONTINUE ? Flow.NEXT : flow;
        }

        Flow round(PyValue element, Function<PyValue, Flow> action) {
            Branches.Route before = run.branches.route();
            int exits = scope.breaks + scope.returns;

            Flow flow = whenPresent(element, action);
            if (exits == scope.breaks + scope.returns) {
                run.branches.resume(before);
            }
            return flow;
        }

        Flow end(Flow last) {
            boolean mayHaveBroken = scope.breaks > outerBreaks;
            scope.breaks = outerBreaks;
            Flow flow = last == Flow.NEXT ? run.statements.execute(node.child(2), scope) : last;
            if (scope.returns == earlierReturns && scope.breaks == outerBreaks) {
                run.branches.resume(start);
            } else if (mayHaveBroken) {
                run.branches.resume(start);
                Condition returns = Condition.that(
                        node.span(),
                        "returns",
                        Opaque.from(PyValue.MISSING, node.span()).reason());
                return run.branches.fork(returns, () -> Flow.RETURN, () -> Flow.NEXT);
            }
            return mayHaveBroken ? Flow.NEXT : flow;
        }
    }
}
