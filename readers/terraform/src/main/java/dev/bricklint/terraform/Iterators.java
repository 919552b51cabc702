package dev.bricklint.terraform;

import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.text.Span;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Says from the syntax alone what {@code each}, or the iterator of a dynamic block, runs over. */
final class Iterators {
    private Iterators() {}

    /** The {@code for_each} that a name belongs to at a place in a module; null when it is no iterator there. */
    static @Nullable Attribute collectionOf(String name, Span at, Configuration module) {
        Attribute found = collectionOf(name, at, module.resources().values());
        return found != null ? found : collectionOf(name, at, module.calls().values());
    }

    private static @Nullable Attribute collectionOf(String name, Span at, Collection<Block> blocks) {
        for (Block block : blocks) {
            Span body = block.body().at();
            if (body.source() == at.source() && body.start() <= at.start() && at.end() <= body.end()) {
                Attribute inner = collectionOf(name, at, block.body().blocks());
                return inner == null && name.equals(nameOf(block))
                        ? block.body().attribute("for_each")
                        : inner;
            }
        }
        return null;
    }

    static String nameOf(Block block) {
        Attribute renamed = block.body().attribute("iterator");
        return !StaticSyntax.isDynamic(block)
                ? "each"
                : renamed == null ? block.label(0) : renamed.value().at().text();
    }
}
