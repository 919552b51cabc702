package dev.bricklint.terraform.terragrunt;

import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.terraform.expression.Evaluation;
import dev.bricklint.terraform.expression.Referent;
import dev.bricklint.terraform.function.EvaluationError;
import dev.bricklint.terraform.syntax.Body;
import dev.bricklint.terraform.syntax.Hcl;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens the files of one run of Terragrunt in one directory, each once. Used by one thread. */
public final class UnitLoader {
    public static final String UNIT_FILE = "terragrunt.hcl";
    public static final List<String> UNIT_FILES = List.of(UNIT_FILE, UNIT_FILE + ".json");

    /** Gives the outputs of the unit in a directory. */
    public interface Outputs {
        Referent of(String directory);
    }

    private final Repository repository;
    private final String directory;
    private final Outputs outputs;
    private final Map<String, Unit> units = new HashMap<>();
    private final Map<String, Evaluation> evaluations = new HashMap<>();
    private final Set<String> filesRead = new LinkedHashSet<>();
    private final List<InputError> inputErrors = new ArrayList<>();
    private int depth;

    public UnitLoader(Repository repository, String directory, Outputs outputs) {
        this.repository = repository;
        this.directory = directory;
        this.outputs = outputs;
    }

    /** The unit that Terragrunt is run in. */
    public Unit unit() {
        return open(fileAt(directory));
    }

    /** Terragrunt takes a unit's directory wherever it takes a file. */
    String fileAt(String path) {
        String json = RelativePaths.resolve(path, UNIT_FILE + ".json");
        return repository.isFile(path) ? path : repository.isFile(json) ? json : RelativePaths.resolve(path, UNIT_FILE);
    }

    Unit open(String path) {
        return units.computeIfAbsent(path, absent -> new Unit(this, path));
    }

    /** Null when the file cannot be read. */
    @Nullable
    Body parse(String path) {
        filesRead.add(path);
        try {
            return Hcl.parse(repository, path);
        } catch (InputException failure) {
            inputErrors.add(failure.inputError());
            return null;
        }
    }

    /** A value, or an unknown that says why Terragrunt would reject it. */
    Value attempt(Span at, Supplier<Value> computation) {
        Limit.REFERENCE_DEPTH.check(++depth, at);
        try {
            return computation.get();
        } catch (EvaluationError error) {
            return error.asUnknown();
        } catch (InputException failure) {
            if (failure.inputError().kind() == InputError.Kind.LIMIT) {
                throw failure;
            }
            inputErrors.add(failure.inputError());
            return unreadable(failure.inputError().at());
        } finally {
            depth--;
        }
    }

    static Unknown unreadable(Span at) {
        return new Unknown(Reason.unreadable(at), Origin.of(at));
    }

    /** Functions such as {@code file} start from the directory of the file that calls them. */
    Evaluation evaluationIn(String base) {
        return evaluations.computeIfAbsent(base, absent -> new Evaluation(repository, base));
    }

    /** A path as the repository knows it. Terragrunt's own functions give absolute ones. */
    public String locate(String base, String written) {
        String path = written.replace('\\', '/');
        return path.startsWith("/") || path.startsWith(":/", 1)
                ? RelativePaths.relativize(absolute(""), RelativePaths.resolve("", path))
                : RelativePaths.resolve(base, path);
    }

    String absolute(String path) {
        return RelativePaths.resolve(repository.root().toString().replace('\\', '/'), path);
    }

    Repository repository() {
        return repository;
    }

    String directory() {
        return directory;
    }

    Outputs outputs() {
        return outputs;
    }

    public Set<String> filesRead() {
        Set<String> all = new LinkedHashSet<>(filesRead);
        evaluations.values().forEach(evaluation -> all.addAll(evaluation.filesRead()));
        return all;
    }

    public List<InputError> inputErrors() {
        return List.copyOf(inputErrors);
    }
}
