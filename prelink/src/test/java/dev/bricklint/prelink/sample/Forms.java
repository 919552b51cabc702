package dev.bricklint.prelink.sample;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Every form of lambda and method reference. Each answer names its form. */
public final class Forms extends Base implements Callable<List<String>> {
    private final List<String> answers = new ArrayList<>();

    private interface Greeter {
        String greet(String name);

        default Greeter loudly() {
            return name -> greet(name) + "!";
        }

        static Greeter plain() {
            return "hello "::concat;
        }
    }

    private record Point(int x, long y) {}

    @Override
    public List<String> call() {
        captures(true, 'c', (byte) 1, (short) 2, 3, 4L, 5.5f, 6.5, new int[] {7});
        references();
        conversions();
        failures();
        answers.add("interface " + Greeter.plain().loudly().greet("you"));
        Supplier<String> serializable = (Supplier<String> & Serializable) () -> "kept";
        answers.add("serializable " + serializable.get() + (serializable instanceof Serializable));
        return answers;
    }

    private void captures(boolean z, char c, byte b, short s, int i, long j, float f, double d, int[] array) {
        Supplier<String> all = () -> "" + z + c + b + s + i + j + f + d + array[0] + answers.size();
        Supplier<String> none = () -> "nothing";
        Function<Long, LongConsumer> nested = outer -> inner -> answers.add("nested " + (outer + inner + j));
        answers.add("captures " + all.get() + none.get());
        nested.apply(10L).accept(20);
    }

    private void references() {
        BiFunction<Integer, Long, Point> constructor = Point::new;
        IntFunction<String[]> array = String[]::new;
        UnaryOperator<String> own = this::twice;
        Supplier<String> inherited = super::name;
        Function<CharSequence, Integer> unbound = CharSequence::length;
        Comparator<String> composed = Comparator.comparing(String::length).thenComparing(this::twice);
        answers.add("references " + constructor.apply(1, 2L) + array.apply(3).length + own.apply("a") + inherited.get()
                + unbound.apply("four") + composed.compare("a", "b"));
    }

    private void conversions() {
        ToLongFunction<Point> widened = Point::x;
        IntToLongFunction argument = Long::reverse;
        ToIntFunction<Character> letter = Integer::bitCount;
        Function<Integer, Object> unboxedAndWidened = Math::sqrt;
        DoubleSupplier generic = List.of(2).iterator()::next;
        Predicate<String> unboxed = Boolean::valueOf;
        Consumer<String> dropped = answers::add;
        LongConsumer droppedWide = new AtomicLong()::addAndGet;
        droppedWide.accept(1);
        dropped.accept("conversions " + widened.applyAsLong(new Point(1, 2)) + argument.applyAsLong(1)
                + letter.applyAsInt('a') + unboxedAndWidened.apply(9) + generic.getAsDouble() + unboxed.test("true"));
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private void failures() {
        Function raw = (Function<String, String>) String::valueOf;
        try {
            answers.add("uncast " + raw.apply(1));
        } catch (ClassCastException refused) {
            answers.add("cast");
        }
    }

    private String twice(String text) {
        return text + text;
    }

    @Override
    String name() {
        return "overridden";
    }
}
