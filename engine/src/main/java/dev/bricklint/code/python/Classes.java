package dev.bricklint.code.python;

import dev.bricklint.code.python.PyValue.Partial;
import dev.bricklint.code.python.syntax.Node;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Defines and instantiates the classes of the repository. */
final class Classes {
    private static final String CLASS = "__class__";

    /**
     * A class.
     *
     * @param ancestors the classes of the repository that it inherits from, nearest first
     * @param fields its annotated names, inherited ones first, as a dataclass takes them
     */
    record Type(Scope attributes, List<Type> ancestors, List<String> fields) implements PyValue {
        @Override
        public boolean isCode() {
            return true;
        }
    }

    record Instance(Type type, Scope attributes) implements PyValue {
        @Override
        public boolean isCode() {
            return true;
        }
    }

    /** What {@code super()} gives in a method of a class. */
    record Parent(Type type, PyValue receiver) implements PyValue {}

    /** A property, static method or class method, by the name of its decorator. */
    private record Descriptor(String role, PyValue function) implements PyValue {}

    /** The default of a dataclass field that each instance makes anew. */
    record Factory(PyValue callee) implements PyValue {}

    private final Run run;

    Classes(Run run) {
        this.run = run;
    }

    static PyValue withRole(PyValue function, String decorator) {
        return switch (decorator) {
            case "staticmethod", "classmethod", "property" -> new Descriptor(decorator, function);
            case "cached_property" -> new Descriptor("property", function);
            default -> function;
        };
    }

    static PyValue parent(Scope scope, Span at) {
        return scope.find(CLASS) instanceof Type type
                ? new Parent(type, scope.find(Functions.RECEIVER))
                : Opaque.from(PyValue.MISSING, at);
    }

    Type define(Node node, Scope scope) {
        List<Type> ancestors = new ArrayList<>();
        Set<String> fields = new LinkedHashSet<>();
        for (PyValue base : run.calls.arguments(node.child(0), scope).positional()) {
            if (base instanceof Type type) {
                ancestors.add(type);
                ancestors.addAll(type.ancestors);
                fields.addAll(type.fields);
            }
        }
        Limit.REFERENCE_DEPTH.check(ancestors.size(), node.span());
        for (Node statement : node.child(1).children()) {
            if (statement.is(Node.Kind.ANNOTATED)) {
                fields.add(statement.child(0).text());
            }
        }
        Scope body = scope.child();
        body.closure = scope.closure.child();
        Type type = new Type(body, ancestors, List.copyOf(fields));
        body.closure.set(CLASS, type);
        run.statements.execute(node.child(1), body);
        return type;
    }

    PyValue instantiate(Type type, Call call) {
        Instance instance = new Instance(type, type.attributes.child());
        PyValue constructor = attribute(instance, "__init__", call.at());
        if (constructor == PyValue.MISSING) {
            fill(instance, call);
            constructor = attribute(instance, "__post_init__", call.at());
        }
        if (constructor != PyValue.MISSING) {
            run.calls.call(constructor, call);
        }
        return instance;
    }

    /** An object with the keywords of a call for attributes, like a {@code SimpleNamespace}. */
    PyValue namespace(Call call) {
        return instantiate(plain(List.of(), call.at()), call);
    }

    /** A class with nothing but fields. */
    Type plain(List<String> fields, Span at) {
        return new Type(new Scope(at.path(), run.branches), List.of(), fields);
    }

    private void fill(Instance instance, Call call) {
        List<String> fields = new ArrayList<>(instance.type.fields);
        for (Dict.Entry entry : call.keywords().dict().entries()) {
            if (entry.key() instanceof Known key) {
                fields.add(key.text());
            }
        }
        run.budget.spend(fields.size(), call.at());
        for (int index = 0; index < fields.size(); index++) {
            PyValue fallback = declared(instance.type, fields.get(index));
            if (fallback instanceof Factory factory) {
                fallback = run.calls.call(factory.callee, List.of(), call.at());
            }
            PyValue value = Choice.present(Choice.or(call.argument(index, fields.get(index)), fallback));
            if (value != PyValue.MISSING) {
                instance.attributes.set(fields.get(index), value);
            }
        }
    }

    /** An attribute of an instance, a class or {@code super()}; missing when the repository does not define it. */
    PyValue attribute(PyValue owner, String name, Span at) {
        if (owner instanceof Parent parent) {
            PyValue inherited = inherited(parent.type, name);
            return inherited == PyValue.MISSING ? Opaque.from(inherited, at) : bound(inherited, parent.receiver, at);
        }
        if (!(owner instanceof Instance instance)) {
            return bound(declared((Type) owner, name), owner, at);
        }
        PyValue own = instance.attributes.own(name);
        if (own == PyValue.MISSING) {
            return bound(declared(instance.type, name), instance, at);
        }
        return own instanceof Opaque && name.equals("spark") ? Spark.SESSION : own;
    }

    private static PyValue declared(Type type, String name) {
        PyValue own = type.attributes.own(name);
        return own == PyValue.MISSING ? inherited(type, name) : own;
    }

    private static PyValue inherited(Type type, String name) {
        for (Type ancestor : type.ancestors) {
            PyValue found = ancestor.attributes.own(name);
            if (found != PyValue.MISSING) {
                return found;
            }
        }
        return PyValue.MISSING;
    }

    private PyValue bound(PyValue member, PyValue receiver, Span at) {
        if (member instanceof Descriptor descriptor) {
            PyValue type = receiver instanceof Instance instance ? instance.type : receiver;
            return switch (descriptor.role) {
                case "classmethod" -> new Partial(descriptor.function, List.of(type), null);
                case "property" -> run.calls.call(descriptor.function, List.of(receiver), at);
                default -> descriptor.function;
            };
        }
        boolean isMethod = member instanceof Functions.Definition || member instanceof Query;
        return isMethod && receiver instanceof Instance ? new Partial(member, List.of(receiver), null) : member;
    }
}
