package dev.bricklint.prelink;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * One lambda or method reference, as its call of {@code LambdaMetafactory.metafactory} describes it.
 *
 * @param method the interface's method, erased
 * @param instantiated the type of that method with the interface's type arguments filled in
 */
record Lambda(Type contract, Method method, List<Type> captures, Type instantiated, Handle target) {
    static Lambda of(String name, String descriptor, Object[] bootstrapArguments) {
        return new Lambda(
                Type.getReturnType(descriptor),
                new Method(name, ((Type) bootstrapArguments[0]).getDescriptor()),
                List.of(Type.getArgumentTypes(descriptor)),
                (Type) bootstrapArguments[2],
                (Handle) bootstrapArguments[1]);
    }

    /** A method that takes the captures, boxed, and then the arguments of the interface's method. */
    Method bridge(String name) {
        List<Type> parameters = new ArrayList<>();
        captures.forEach(capture -> parameters.add(Conversions.OBJECT));
        parameters.addAll(List.of(method.getArgumentTypes()));
        return new Method(name, method.getReturnType(), parameters.toArray(Type[]::new));
    }

    void writeBridge(GeneratorAdapter code) {
        Type owner = Type.getObjectType(target.getOwner());
        Type result = Type.getReturnType(target.getDesc());
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, owner);
        }
        List<Type> actual = new ArrayList<>(captures);
        actual.addAll(List.of(instantiated.getArgumentTypes()));
        for (int index = 0; index < wanted.size(); index++) {
            code.loadArg(index);
            Conversions.convert(code, code.getArgumentTypes()[index], actual.get(index));
            Conversions.convert(code, actual.get(index), wanted.get(index));
        }
        code.visitMethodInsn(opcode(), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        Conversions.convert(code, result, method.getReturnType());
        code.returnValue();
        code.endMethod();
    }

    private int opcode() {
        return switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
    }
}
