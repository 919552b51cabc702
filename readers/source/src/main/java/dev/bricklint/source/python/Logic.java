package dev.bricklint.source.python;

import dev.bricklint.source.python.PyValue.External;
import dev.bricklint.source.python.PyValue.Mapping;
import dev.bricklint.source.python.PyValue.Member;
import dev.bricklint.source.python.PyValue.Sequence;
import dev.bricklint.source.python.syntax.Node;
import dev.bricklint.text.Span;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Tests and comparisons. Their result, a "truth", is true, false, or a choice between the two on a single condition. */
final class Logic {
    private final InterpreterState state;

    Logic(InterpreterState state) {
        this.state = state;
    }

    PyValue test(Node expression, Namespace scope) {
        return truth(state.expressions.evaluate(expression, scope), expression.span());
    }

    PyValue truth(PyValue value, Span at) {
        return simplest(state.branches.each(value, outcome -> truthOfOne(outcome, at)), at);
    }

    private PyValue truthOfOne(PyValue value, Span at) {
        if (value instanceof Known known) {
            return Known.of(known.isTrue(), at);
        }
        if (value instanceof Sequence sequence && sequence.items().isExact()) {
            return Known.of(!sequence.items().all().isEmpty(), at);
        }
        if (value instanceof Mapping || value instanceof Sequence) {
            PyValue any = Known.of(false, at);
            for (PyValue element : state.containers.elements(value, at)) {
                if (!element.mayBeMissing()) {
                    return Known.of(true, at);
                }
                any = element == PyValue.MISSING ? any : element;
            }
            return any instanceof Known ? any : state.tests.isTrue(any, false, at);
        }
        return isUndetermined(value) ? state.tests.isTrue(value, false, at) : Known.of(true, at);
    }

    private static boolean isUndetermined(PyValue value) {
        return value instanceof Opaque
                || value instanceof Member
                || (value instanceof External external && !Libraries.isSpark(external));
    }

    /** A test such as {@code a and b} becomes one new condition, so that neither side of its {@code if} runs twice. */
    private PyValue simplest(PyValue booleans, Span at) {
        if (!(booleans instanceof Choice choice)) {
            return booleans instanceof Known ? booleans : state.tests.isTrue(booleans, false, at);
        }
        PyValue yes = simplest(choice.yes(), at);
        PyValue no = simplest(choice.no(), at);
        if (yes instanceof Known left && no instanceof Known right) {
            return left.isTrue() == right.isTrue() ? yes : Choice.of(choice.point(), yes, no);
        }
        PyValue whole = state.tests.isTrue(choice, false, at);
        if (whole instanceof Choice compound) {
            compound.point().parts = choice;
        }
        return whole;
    }

    PyValue not(PyValue truth, Span at) {
        return truth instanceof Choice choice
                ? Choice.of(choice.point(), choice.no(), choice.yes())
                : Known.of(!holds(truth), at);
    }

    private static boolean holds(PyValue truth) {
        return truth instanceof Known known && known.isTrue();
    }

    PyValue choose(PyValue truth, Supplier<PyValue> yes, Supplier<PyValue> no) {
        return truth instanceof Choice choice
                ? state.branches.choose(choice.point(), holds(choice.yes()) ? yes : no, holds(choice.yes()) ? no : yes)
                : (holds(truth) ? yes : no).get();
    }

    Completion fork(PyValue truth, Supplier<Completion> yes, Supplier<Completion> no) {
        return truth instanceof Choice choice
                ? state.branches.fork(choice.point(), holds(choice.yes()) ? yes : no, holds(choice.yes()) ? no : yes)
                : (holds(truth) ? yes : no).get();
    }

    /** The outcomes of a value that can have a given truth, as {@code and} and {@code or} pass them on. */
    PyValue whereTruthIs(boolean wanted, PyValue value, Span at) {
        PyValue kept = state.branches.each(
                value,
                outcome -> truthOfOne(outcome, at) instanceof Known known && known.isTrue() != wanted
                        ? PyValue.MISSING
                        : outcome);
        return Choice.or(Choice.present(kept), value);
    }

    PyValue compare(String operator, PyValue left, PyValue right, Span at) {
        boolean negated = operator.equals("!=") || operator.contains("not");
        return simplest(
                state.branches.eachOf(List.of(left, right), pair -> switch (operator) {
                    case "==", "!=", "is", "is not" -> equality(pair.get(0), pair.get(1), negated, at);
                    case "in", "not in" -> membership(pair.get(0), pair.get(1), negated, at);
                    default -> order(operator, pair, at);
                }),
                at);
    }

    private PyValue equality(PyValue left, PyValue right, boolean negated, Span at) {
        if (!(right instanceof Known constant)) {
            return left instanceof Known
                    ? equality(right, left, negated, at)
                    : undecided("==", List.of(left, right), negated, at);
        }
        if (left instanceof Known known) {
            return Known.of(known.key().equals(constant.key()) != negated, at);
        }
        boolean isSomeText = left instanceof PyValue.Location
                || left == Libraries.RUNTIME_VERSION
                || (left instanceof External part && Spark.owns(part));
        boolean mayEqual = isUndetermined(left) || (isSomeText && !constant.isNone() && constant.isTrue());
        return mayEqual ? state.tests.isAmong(left, Set.of(constant.key()), negated, at) : Known.of(negated, at);
    }

    private PyValue membership(PyValue item, PyValue container, boolean negated, Span at) {
        String text = container.string();
        if (text != null && item instanceof Known part) {
            state.budget.spendOnText(text.length(), at);
            return Known.of(text.contains(part.text()) != negated, at);
        }
        if (container instanceof Mapping mapping
                && item instanceof Known key
                && !mapping.dict().mayHideKey(key.key())) {
            return state.branches.each(
                    mapping.dict().get(key.key()), value -> Known.of((value != PyValue.MISSING) != negated, at));
        }
        if (container instanceof External && Libraries.isRuntimeVariable(item)) {
            return Known.of(!negated, at);
        }
        if (!(container instanceof Sequence || container instanceof Mapping)) {
            return undecided("in", List.of(item, container), negated, at);
        }
        List<PyValue> elements = container instanceof Sequence sequence
                ? sequence.items().all()
                : state.containers.elements(container, at);
        state.budget.spend(elements.size() / 16, at);
        if (elements.size() == 1 && elements.get(0) instanceof Known only) {
            return equality(item, only, negated, at);
        }
        PyValue unknownElement = null;
        Set<String> constants = new HashSet<>();
        for (PyValue element : elements) {
            if (!(element instanceof Known known)) {
                unknownElement = element;
            } else if (!(item instanceof Known sought)) {
                constants.add(known.key());
            } else if (sought.key().equals(known.key())) {
                return Known.of(!negated, at);
            }
        }
        if (unknownElement != null) {
            return state.tests.isTrue(
                    Opaque.from(unknownElement, at).withSymbol(state.symbols.of("in", List.of(item, container))),
                    negated,
                    at);
        }
        state.budget.spendOnElements(constants.size(), at);
        return constants.isEmpty() ? Known.of(negated, at) : state.tests.isAmong(item, constants, negated, at);
    }

    private PyValue undecided(String operator, List<PyValue> operands, boolean negated, Span at) {
        return state.tests.isTrue(
                Opaque.from(operands, at).withSymbol(state.symbols.of(operator, operands)), negated, at);
    }

    private PyValue order(String operator, List<PyValue> pair, Span at) {
        BigDecimal left = Known.number(pair.get(0));
        BigDecimal right = Known.number(pair.get(1));
        if (left == null || right == null) {
            return undecided(operator, pair, false, at);
        }
        int sign = left.compareTo(right);
        return Known.of(operator.contains(sign == 0 ? "=" : sign < 0 ? "<" : ">"), at);
    }
}
