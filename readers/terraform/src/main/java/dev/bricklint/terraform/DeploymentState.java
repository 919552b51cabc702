package dev.bricklint.terraform;

import dev.bricklint.reader.files.Repository;
import dev.bricklint.terraform.expression.Evaluation;
import dev.bricklint.terraform.function.EvaluationError;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of evaluating one deployment: what is computed already, what is under way and what went wrong. */
final class DeploymentState {
    private static final int MOST_NAMES_IN_CYCLE = 8;

    private final DeploymentSpec spec;
    private final Repository repository;
    private final Modules modules;
    private final ModuleManifest manifest;
    private final Evaluation evaluation;
    private final @Nullable Configuration unitRoot;
    private final Map<String, Value> computed = new HashMap<>();
    private final Set<String> underWay = new LinkedHashSet<>();
    private final Map<Span, InputError> inputErrors = new LinkedHashMap<>();
    private final Map<Span, Boolean> optionalClusters = new HashMap<>();

    private final Set<String> opened = new HashSet<>();
    private long instances;

    DeploymentState(DeploymentSpec spec, Repository repository, Modules modules) {
        this.spec = spec;
        this.repository = repository;
        this.modules = modules;
        this.manifest = ModuleManifest.of(repository, spec.root());
        this.evaluation = new Evaluation(repository, spec.root());
        this.unitRoot = spec.unit() == null ? null : spec.unit().merged();
    }

    /** Computes the value with this address once. One that needs itself is an input error. */
    Value once(String address, Span at, Supplier<Value> computation) {
        Value value = computed.get(address);
        if (value != null) {
            return value;
        }
        if (!underWay.add(address)) {
            return cycle(address, at);
        }
        Limit.REFERENCE_DEPTH.check(underWay.size(), at);
        evaluation.spendOnElements(2 + address.length() / 32, at);
        value = attempt(computation);
        underWay.remove(address);
        computed.put(address, value);
        return value;
    }

    /** A value, or an unknown that says why Terraform would reject it. */
    Value attempt(Supplier<Value> computation) {
        try {
            return computation.get();
        } catch (EvaluationError error) {
            return error.asUnknown();
        } catch (InputException failure) {
            report(failure.inputError());
            return new Unknown(
                    Reason.unreadable(failure.inputError().at()),
                    Origin.of(failure.inputError().at()));
        }
    }

    private Value cycle(String address, Span at) {
        if (!inputErrors.containsKey(at)) {
            List<String> open = new ArrayList<>(underWay);
            report(new InputError(
                    InputError.Kind.INVALID, at, "these values need each other: " + describeCycle(open, address)));
        }
        return new Unknown(new Reason(address + " needs itself", "break the cycle"), Origin.of(at));
    }

    /** The way from a name in a chain, through the rest of the chain, back to that name. */
    static String describeCycle(List<String> chain, String repeated) {
        List<String> names = chain.subList(chain.indexOf(repeated), chain.size());
        String shown = String.join(" -> ", names.subList(0, Math.min(names.size(), MOST_NAMES_IN_CYCLE)));
        return shown + (names.size() > MOST_NAMES_IN_CYCLE ? " -> ... -> " : " -> ") + repeated;
    }

    /** A limit ends the run; any other input error is kept. */
    void report(InputError inputError) {
        if (inputError.kind() == InputError.Kind.LIMIT) {
            throw new InputException(inputError);
        }
        inputErrors.putIfAbsent(inputError.at(), inputError);
    }

    void countInstances(long count, Span at) {
        instances += count;
        Limit.INSTANCES.check(instances, at);
    }

    /** The files of a module are parsed once for all deployments, so each notes for itself that it needs them. */
    Configuration configuration(String directory) {
        Configuration configuration =
                unitRoot != null && directory.equals(spec.root()) ? unitRoot : modules.configuration(directory);
        if (opened.add(directory)) {
            configuration.files().forEach(repository::noteRead);
        }
        return configuration;
    }

    /** The directories of the modules that have been read so far. */
    Set<String> opened() {
        return Collections.unmodifiableSet(opened);
    }

    DeploymentSpec spec() {
        return spec;
    }

    Repository repository() {
        return repository;
    }

    Modules modules() {
        return modules;
    }

    ModuleManifest manifest() {
        return manifest;
    }

    Evaluation evaluation() {
        return evaluation;
    }

    List<InputError> inputErrors() {
        return List.copyOf(inputErrors.values());
    }

    /** The dynamic blocks that switch a cluster on or off, and whether they made one. */
    Map<Span, Boolean> optionalClusters() {
        return optionalClusters;
    }
}
