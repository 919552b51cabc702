package dev.bricklint.prelink;

import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The casts, boxing and widening that {@code LambdaMetafactory} applies to arguments and results. */
final class Conversions {
    static final Type OBJECT = Type.getType(Object.class);

    private Conversions() {}

    static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    /** Converts the top of the stack. Casting even to a supertype spares the verifier from loading both classes. */
    static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to) || to.equals(Type.VOID_TYPE)) {
            return;
        }
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
            // The one wrapper that widens without being a Number.
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else if (isPrimitive(to)) {
            code.unbox(to);
        } else {
            code.checkCast(to);
        }
    }
}
