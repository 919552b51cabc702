package dev.bricklint.terraform;

import dev.bricklint.reader.files.Repository;
import dev.bricklint.terraform.syntax.Attribute;
import dev.bricklint.terraform.syntax.Block;
import dev.bricklint.terraform.syntax.Body;
import dev.bricklint.terraform.syntax.Hcl;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parsed files of one module, with override files merged in. Nothing here is evaluated. */
final class Configuration {
    private final List<String> paths;
    private final Map<String, Block> variables = new LinkedHashMap<>();
    private final Map<String, Attribute> locals = new HashMap<>();
    private final Map<String, Block> outputs = new LinkedHashMap<>();
    private final Map<String, Block> calls = new LinkedHashMap<>();
    private final Map<String, Block> resources = new LinkedHashMap<>();
    private final List<Block> providers = new ArrayList<>();
    private final List<Block> checks = new ArrayList<>();
    private final Set<String> providerNames = new HashSet<>();
    private final List<InputError> inputErrors = new ArrayList<>();

    private boolean hasBackend;
    private @Nullable List<SecretUses.Use> secrets;

    Configuration(Repository repository, List<String> paths) {
        this.paths = paths;
        for (String path : paths) {
            if (!TerraformNames.isOverride(path)) {
                read(repository, path, false);
            }
        }
        for (String path : paths) {
            if (TerraformNames.isOverride(path) && !read(repository, path, true)) {
                // An override file that does not parse may have changed anything.
                variables.clear();
                locals.clear();
                outputs.clear();
                calls.clear();
                resources.clear();
                return;
            }
        }
    }

    private boolean read(Repository repository, String path, boolean overrides) {
        try {
            add(Hcl.parse(repository, path), overrides);
            return true;
        } catch (InputException failure) {
            inputErrors.add(failure.inputError());
            return false;
        }
    }

    private void add(Body file, boolean overrides) {
        addAll(variables, "", file.blocks("variable", 1), overrides);
        addAll(outputs, "", file.blocks("output", 1), overrides);
        addAll(calls, "", file.blocks("module", 1), overrides);
        addAll(resources, "data.", file.blocks("data", 2), overrides);
        checks.addAll(file.blocks("check", 1));
        List<Block> managed = file.blocks("resource", 2);
        addAll(resources, "", managed, overrides);
        for (Block block : file.blocks("locals", 0)) {
            for (Attribute local : block.body().attributes().values()) {
                Attribute earlier = locals.put(local.name(), local);
                if (earlier != null && !overrides) {
                    duplicate("local." + local.name(), local.nameAt(), earlier.nameAt());
                }
            }
        }
        for (Block resource : managed) {
            String type = resource.label(0);
            providerNames.add(type.substring(0, Math.max(0, type.indexOf('_'))));
        }
        for (Block provider : file.blocks("provider", 1)) {
            providers.add(provider);
            providerNames.add(provider.label(0));
        }
        for (Block settings : file.blocks("terraform", 0)) {
            for (Block nested : settings.body().blocks()) {
                hasBackend |= nested.type().equals("backend") || nested.type().equals("cloud");
            }
            hasBackend |= settings.body().attribute("backend") != null
                    || settings.body().attribute("cloud") != null;
            for (Block required : settings.body().blocks("required_providers", 0)) {
                providerNames.addAll(required.body().attributes().keySet());
            }
        }
    }

    private void addAll(Map<String, Block> defined, String prefix, List<Block> blocks, boolean overrides) {
        for (Block block : blocks) {
            String name = prefix + String.join(".", block.labels());
            Block earlier = defined.putIfAbsent(name, block);
            if (earlier != null && overrides) {
                defined.put(name, Overrides.merge(earlier, block));
            } else if (earlier != null) {
                duplicate(block.type() + " " + String.join(".", block.labels()), block.header(), earlier.header());
            }
        }
    }

    private void duplicate(String what, Span at, Span earlier) {
        inputErrors.add(new InputError(
                InputError.Kind.INVALID, at, what + " is already defined at " + earlier.path() + ":" + earlier.line()));
    }

    List<String> files() {
        return paths;
    }

    Map<String, Block> variables() {
        return variables;
    }

    /** The names of the variables that have no default. */
    Set<String> requiredVariables() {
        Set<String> required = new HashSet<>();
        for (Block variable : variables.values()) {
            if (variable.body().attribute("default") == null) {
                required.add(variable.label(0));
            }
        }
        return required;
    }

    /** Whether it says where its state is kept, which only a root does. */
    boolean hasBackend() {
        return hasBackend;
    }

    /** The references that stand for secrets. */
    synchronized List<SecretUses.Use> secrets() {
        if (secrets == null) {
            secrets = SecretUses.in(this);
        }
        return secrets;
    }

    Map<String, Attribute> locals() {
        return locals;
    }

    Map<String, Block> outputs() {
        return outputs;
    }

    Map<String, Block> calls() {
        return calls;
    }

    /** By {@code type.name} or {@code data.type.name}. */
    Map<String, Block> resources() {
        return resources;
    }

    List<Block> checks() {
        return checks;
    }

    List<Block> providers() {
        return providers;
    }

    /** The providers that are configured, required or used. */
    Set<String> providerNames() {
        return providerNames;
    }

    List<InputError> inputErrors() {
        return inputErrors;
    }
}
