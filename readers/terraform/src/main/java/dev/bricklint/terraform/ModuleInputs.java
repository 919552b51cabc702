package dev.bricklint.terraform;

import dev.bricklint.reader.edit.Change;
import dev.bricklint.reader.edit.Literals;
import dev.bricklint.reader.edit.MissingSetting;
import dev.bricklint.reader.edit.UnfixableException;
import dev.bricklint.reader.files.Lazy;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.result.Subject;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Expression;
import dev.bricklint.terraform.syntax.HclSites;
import dev.bricklint.text.Span;
import dev.bricklint.value.Hop;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Passes a setting that a called module lacks through the one input that is meant for it. The module stays as it is. */
public final class ModuleInputs {
    private static final String VARIABLE = "var.";

    private final Repository repository;
    private final Lazy<Modules> modules = new Lazy<>();
    private final HclSites sites;

    public ModuleInputs(Repository repository, HclSites sites) {
        this.repository = repository;
        this.sites = sites;
    }

    /** The change to the root's own call; empty when the module in a directory has no such input. */
    public Optional<Change> pass(MissingSetting missing, Subject subject, String directory) throws UnfixableException {
        Span holder = missing.holder().at();
        List<String> merged = variablesAmong(sites.mergedInto(holder));
        String name = merged.size() == 1 ? merged.get(0) : firstVariable(missing.holder());
        if (name.isEmpty()) {
            return Optional.empty();
        }
        String outermost = subject.resource().replace('[', '.').split("\\.", -1)[1];
        Block call = configuration(subject.directory()).calls().get(outermost);
        String source = call == null ? null : StaticSyntax.literal(call.body(), "source");
        if (call == null
                || source == null
                || !Modules.resolve(subject.directory(), source).equals(directory)) {
            return Optional.empty();
        }
        Attribute given = call.body().attribute(name);
        if (given != null) {
            return merged.size() == 1 && given.value() instanceof Expression.Mapping mapping
                    ? Optional.of(missing.addTo(mapping.at(), sites))
                    : Optional.empty();
        }
        // An argument replaces the whole default, so that must hold nothing.
        Block variable = configuration(directory).variables().get(name);
        Attribute fallback = variable == null ? null : variable.body().attribute("default");
        return fallback != null
                        && isEmpty(fallback.value())
                        && (merged.size() == 1 || fallback.value().at().end() == holder.end())
                ? Optional.of(missing.below(name).addTo(call.at(), sites))
                : Optional.empty();
    }

    private Configuration configuration(String directory) {
        return modules.get(() -> new Modules(repository)).configuration(directory);
    }

    private static List<String> variablesAmong(List<Expression> expressions) {
        List<String> names = new ArrayList<>();
        for (Expression expression : expressions) {
            if (expression instanceof Expression.Traversal
                    && expression.at().text().startsWith(VARIABLE)) {
                names.add(expression.at().text().substring(VARIABLE.length()));
            }
        }
        return names;
    }

    private static String firstVariable(Value value) {
        List<Hop> hops = value.origin().trail().hops();
        return hops.isEmpty() ? "" : hops.get(0).variable();
    }

    private static boolean isEmpty(Expression expression) {
        return Literals.isNull(expression.at())
                || (expression instanceof Expression.Mapping mapping
                        && mapping.entries().isEmpty());
    }
}
