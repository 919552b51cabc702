package dev.bricklint.prelink;

import static dev.bricklint.prelink.Conversions.OBJECT;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** The class that stands for many lambdas. An instance holds the number of one and its captures, and calls its bridge. */
final class Dispatcher {
    private static final String NUMBER = "number";
    private static final String CAPTURE = "capture";
    private static final Method CONSTRUCTOR = Method.getMethod("void <init>()");

    private final Kind kind;
    private final Type self;
    private final List<Case> cases = new ArrayList<>();
    private final Set<Method> factories = new LinkedHashSet<>();

    /** What lambdas must have in common to share a class. Within one package, nothing has to be made public. */
    record Kind(String packagePath, Type contract, Method method) {}

    record Case(String host, boolean hostIsInterface, Method bridge, List<Type> captures) {}

    Dispatcher(Kind kind, int number) {
        this.kind = kind;
        this.self = Type.getObjectType(kind.packagePath() + "/Lambdas$" + number);
    }

    String name() {
        return self.getInternalName();
    }

    /** Takes on a lambda, and writes the code that makes an instance of it from the captures on the stack. */
    void add(Case lambda, MethodVisitor site) {
        Stream<Type> erased = lambda.captures().stream().map(type -> Conversions.isPrimitive(type) ? type : OBJECT);
        Method factory = new Method(
                "of",
                kind.contract(),
                Stream.concat(erased, Stream.of(Type.INT_TYPE)).toArray(Type[]::new));
        site.visitIntInsn(Opcodes.SIPUSH, cases.size());
        site.visitMethodInsn(Opcodes.INVOKESTATIC, name(), factory.getName(), factory.getDescriptor(), false);
        factories.add(factory);
        cases.add(lambda);
    }

    byte[] toBytes() {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] interfaces = {kind.contract().getInternalName()};
        type.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
                name(),
                null,
                OBJECT.getInternalName(),
                interfaces);
        int fields =
                cases.stream().mapToInt(each -> each.captures().size()).max().orElseThrow();
        type.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, NUMBER, Type.INT_TYPE.getDescriptor(), null, null);
        for (int index = 0; index < fields; index++) {
            type.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, CAPTURE + index, OBJECT.getDescriptor(), null, null);
        }
        for (Method factory : factories) {
            Method constructor = new Method(CONSTRUCTOR.getName(), Type.VOID_TYPE, factory.getArgumentTypes());
            writeConstructor(new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor, null, null, type));
            writeFactory(new GeneratorAdapter(Opcodes.ACC_STATIC, factory, null, null, type), constructor);
        }
        writeSwitch(new GeneratorAdapter(Opcodes.ACC_PUBLIC, kind.method(), null, null, type));
        return type.toByteArray();
    }

    private void writeConstructor(GeneratorAdapter code) {
        code.loadThis();
        code.invokeConstructor(OBJECT, CONSTRUCTOR);
        int captures = code.getArgumentTypes().length - 1;
        for (int index = 0; index < captures; index++) {
            code.loadThis();
            code.loadArg(index);
            Conversions.convert(code, code.getArgumentTypes()[index], OBJECT);
            code.putField(self, CAPTURE + index, OBJECT);
        }
        code.loadThis();
        code.loadArg(captures);
        code.putField(self, NUMBER, Type.INT_TYPE);
        code.returnValue();
        code.endMethod();
    }

    private void writeFactory(GeneratorAdapter code, Method constructor) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        code.returnValue();
        code.endMethod();
    }

    private void writeSwitch(GeneratorAdapter code) {
        Label[] labels = cases.stream().map(each -> new Label()).toArray(Label[]::new);
        code.loadThis();
        code.getField(self, NUMBER, Type.INT_TYPE);
        code.visitTableSwitchInsn(0, labels.length - 1, labels[0], labels);
        for (int number = 0; number < labels.length; number++) {
            Case each = cases.get(number);
            code.mark(labels[number]);
            for (int index = 0; index < each.captures().size(); index++) {
                code.loadThis();
                code.getField(self, CAPTURE + index, OBJECT);
            }
            code.loadArgs();
            Method bridge = each.bridge();
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    each.host(),
                    bridge.getName(),
                    bridge.getDescriptor(),
                    each.hostIsInterface());
            code.returnValue();
        }
        code.endMethod();
    }
}
