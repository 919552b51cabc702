package dev.bricklint.terraform;

import dev.bricklint.secret.SecretReferences;
import dev.bricklint.secret.Secrets;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.terraform.syntax.Step;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Finds the references that a module treats as secret, whatever they are called. */
final class SecretUses {
    /** A reference such as {@code var.v} or {@code each.value.login}, and the place that says what it means. */
    record Use(String reference, Span at) {}

    private final SecretReferences references = new SecretReferences();
    private final List<Use> found = new ArrayList<>();

    private SecretUses() {}

    static List<Use> in(Configuration module) {
        SecretUses uses = new SecretUses();
        for (Collection<Block> blocks : List.of(
                module.providers(), module.resources().values(), module.calls().values())) {
            for (Block block : blocks) {
                uses.search(block);
            }
        }
        for (Attribute local : module.locals().values()) {
            uses.search(local.name(), local.value());
            uses.foundAt(local.nameAt());
        }
        uses.addSensitive("var.", module.variables().values());
        uses.addSensitive("output.", module.outputs().values());
        return uses.found;
    }

    private void addSensitive(String prefix, Collection<Block> blocks) {
        for (Block block : blocks) {
            if (InputVariables.isSensitive(block)) {
                found.add(new Use(prefix + block.label(0), block.header()));
            }
        }
    }

    private void foundAt(Span at) {
        if (!references.all().isEmpty()) {
            for (String reference : references.all()) {
                found.add(new Use(reference, at));
            }
            references.all().clear();
        }
    }

    /** The references that make up the whole of a value that is known to be secret. */
    static List<Use> behind(Expression secret) {
        SecretUses uses = new SecretUses();
        uses.search("secret", secret);
        uses.foundAt(secret.at());
        return uses.found;
    }

    /** As in {@code var.db.*.login}, where {@code *} is a computed key. */
    static String reference(Expression.Traversal traversal) {
        StringBuilder names = new StringBuilder(traversal.source().at().text());
        for (Step step : traversal.steps()) {
            if (step instanceof Step.Splat) {
                // The bracket ends a reference, so that all of the list is masked.
                return names + "[*]";
            }
            String name =
                    step instanceof Step.Index index ? StaticSyntax.literal(index.key()) : ((Step.Member) step).name();
            names.append('.').append(name == null || name.contains(".") ? "*" : name);
        }
        return names.toString();
    }

    private void search(Block block) {
        // A value is named by its neighbour or its block, as in azurerm_key_vault_secret.
        String type = block.labels().isEmpty() ? block.type() : block.label(0);
        for (Attribute attribute : block.body().attributes().values()) {
            String key = attribute.name();
            if (key.equals("value") || key.equals("string_value")) {
                key = Secrets.holdsCredential(type)
                        ? type
                        : Objects.requireNonNullElse(StaticSyntax.literal(block.body(), "name"), key);
            }
            search(key, attribute.value());
            foundAt(attribute.nameAt());
        }
        for (Block inner : block.body().blocks()) {
            search(inner);
        }
    }

    private void search(String key, Expression expression) {
        if (expression instanceof Expression.Json json) {
            references.search(key, json.value());
        } else if (expression instanceof Expression.Traversal traversal) {
            if (traversal.source() instanceof Expression.Variable) {
                references.add(key, reference(traversal));
            } else {
                search(key, traversal.source());
            }
        } else if (expression instanceof Expression.Template) {
            references.searchText(key, expression.at().text());
        } else if (expression instanceof Expression.Wrapped wrapped) {
            search(key, wrapped.inner());
        } else if (expression instanceof Expression.Conditional choice) {
            search(key, choice.whenTrue());
            search(key, choice.whenFalse());
        } else if (expression instanceof Expression.For loop) {
            search("", loop.loop().collection());
            search(key, loop.value());
            foundAt(loop.value().at());
        } else if (expression instanceof Expression.Mapping mapping) {
            String name = key;
            for (Expression.Entry entry : mapping.entries()) {
                String member = Objects.requireNonNullElse(StaticSyntax.literal(entry.key()), "");
                if (member.equals("name")) {
                    name = Objects.requireNonNullElse(StaticSyntax.literal(entry.value()), key);
                }
                search(member.equals("value") ? name : member, entry.value());
            }
        } else {
            // A function's first argument is its subject, as in trimspace(var.v) and lookup(var.v, var.env).
            boolean isSubject = expression instanceof Expression.Call;
            for (Expression part : expression.parts()) {
                search(isSubject ? key : "", part);
                isSubject = false;
            }
        }
    }
}
