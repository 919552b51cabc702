package dev.bricklint.reader.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 200).boxed().toList();

    @Test
    void keepsTheOrderAlsoWhenWorkSpreadsWork() {
        assertThat(Workers.map(ITEMS, outer -> Workers.map(List.of(0, 1), inner -> 2 * outer + inner)))
                .flatMap(pair -> pair)
                .isEqualTo(IntStream.range(0, 400).boxed().toList());
        assertThat(Workers.map(List.<Integer>of(), item -> item)).isEmpty();
    }

    @Test
    void passesOnTheFailureOfTheEarliestItem() {
        assertThatThrownBy(() -> Workers.map(ITEMS, item -> {
                    if (item >= 50) {
                        throw new IllegalArgumentException("item " + item);
                    }
                    return item;
                }))
                .hasMessage("item 50");
    }
}
