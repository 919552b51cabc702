package dev.bricklint.terraform;

import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.text.Span;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says from the syntax alone what {@code each}, the iterator of a dynamic block or a {@code for} variable runs over. */
final class Iterators {
    private Iterators() {}

    /**
     * The collection whose elements a name stands for at a place in a module, as {@code each.value} or {@code item}
     * may; null when it is no iterator there.
     */
    static @Nullable Expression collectionOf(String name, Span at, Configuration module) {
        Expression found = inAttributes(name, at, module.locals().values());
        for (Map<String, Block> blocks : List.of(module.resources(), module.calls(), module.outputs())) {
            found = found != null ? found : inBlocks(name, at, blocks.values());
        }
        return found;
    }

    private static @Nullable Expression inBlocks(String name, Span at, Collection<Block> blocks) {
        for (Block block : blocks) {
            if (block.body().at().contains(at)) {
                Expression inner =
                        inAttributes(name, at, block.body().attributes().values());
                inner = inner != null ? inner : inBlocks(name, at, block.body().blocks());
                Attribute forEach = block.body().attribute("for_each");
                return inner == null && forEach != null && name.equals(nameOf(block) + ".value")
                        ? forEach.value()
                        : inner;
            }
        }
        return null;
    }

    private static @Nullable Expression inAttributes(String name, Span at, Collection<Attribute> attributes) {
        for (Attribute attribute : attributes) {
            if (attribute.value().at().contains(at)) {
                return inExpression(name, at, attribute.value());
            }
        }
        return null;
    }

    private static @Nullable Expression inExpression(String name, Span at, Expression expression) {
        Expression inner = null;
        for (Expression part : expression.parts()) {
            inner = part.at().contains(at) ? inExpression(name, at, part) : inner;
        }
        return inner == null
                        && expression instanceof Expression.For loop
                        && loop.loop().valueName().equals(name)
                        && loop.value().at().contains(at)
                ? loop.loop().collection()
                : inner;
    }

    static String nameOf(Block block) {
        Attribute renamed = block.body().attribute("iterator");
        return !StaticSyntax.isDynamic(block)
                ? "each"
                : renamed == null ? block.label(0) : renamed.value().at().text();
    }
}
