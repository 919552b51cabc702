package dev.bricklint.prelink;

import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Rewrites a class that has lambdas. Each gets a bridge here, where its private target can be reached. */
final class Host extends ClassVisitor {
    private final String name;
    private final boolean isInterface;
    private final Map<Dispatcher.Kind, Dispatcher> dispatchers;
    private int bridges;

    private Host(ClassReader original, ClassWriter rewritten, Map<Dispatcher.Kind, Dispatcher> dispatchers) {
        super(Opcodes.ASM9, rewritten);
        this.name = original.getClassName();
        this.isInterface = (original.getAccess() & Opcodes.ACC_INTERFACE) != 0;
        this.dispatchers = dispatchers;
    }

    /** The class with its lambdas handed to these dispatchers, to which it adds any that it lacks. */
    static byte[] rewrite(byte[] bytes, Map<Dispatcher.Kind, Dispatcher> dispatchers) {
        ClassReader original = new ClassReader(bytes);
        ClassWriter rewritten = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        original.accept(new Host(original, rewritten, dispatchers), 0);
        return rewritten.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String method, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, method, descriptor, signature, exceptions)) {
            @Override
            public void visitInvokeDynamicInsn(String called, String type, Handle bootstrap, Object... arguments) {
                // Serializable lambdas and those with several interfaces have another bootstrap, and stay as they are.
                if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                        && bootstrap.getName().equals("metafactory")) {
                    replace(Lambda.of(called, type, arguments), mv);
                } else {
                    super.visitInvokeDynamicInsn(called, type, bootstrap, arguments);
                }
            }
        };
    }

    private void replace(Lambda lambda, MethodVisitor site) {
        Method bridge = lambda.bridge("prelinked$" + bridges++);
        int access = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | (isInterface ? Opcodes.ACC_PUBLIC : 0);
        lambda.writeBridge(new GeneratorAdapter(access, bridge, null, null, cv));
        Dispatcher.Kind kind =
                new Dispatcher.Kind(name.substring(0, name.lastIndexOf('/')), lambda.contract(), lambda.method());
        dispatchers
                .computeIfAbsent(kind, absent -> new Dispatcher(kind, dispatchers.size()))
                .add(new Dispatcher.Case(name, isInterface, bridge, lambda.captures()), site);
    }
}
