package dev.bricklint.databricks.json;

import dev.bricklint.databricks.stray.StrayData;
import dev.bricklint.reader.Declaration;
import dev.bricklint.reader.Deployment;
import dev.bricklint.reader.DeploymentReader;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.data.DataFiles;
import dev.bricklint.reader.files.Keywords;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a deployment of each exported file. Most candidates turn out not to be ours, and load as empty. */
public final class ApiJsonReader implements DeploymentReader {
    /** Such a file is more likely a note or a log than a broken deployment, so it fails no build. */
    private static final Reason NOT_JSON = new Reason(
            "a file names cluster settings but is not valid JSON", "correct it, or exclude it in bricklint.yml");

    private static final Set<String> FOREIGN_NAMES =
            Set.of("package.json", "package-lock.json", "bricklint-baseline.json", "cookiecutter.json");
    private static final Keywords SCHEMA_KEYS = new Keywords(List.of("\"$defs\"", "\"properties\""));
    private static final List<String> FOREIGN_ENDINGS =
            List.of(".lvdash.json", ".sarif.json", ".tf.json", ".tofu.json", ".tfvars.json");
    private static final Keywords API_KEYS = new Keywords(Shapes.keywords());

    /** Keys that no other format has. */
    private static final Keywords SURE_KEYS = new Keywords(List.of(
            "\"node_type_id",
            "\"driver_node_type_id",
            "\"new_cluster\"",
            "\"task_key\"",
            "\"instance_pool_id",
            "\"notebook\""));

    @Override
    public List<Candidate> discover(Repository repository, Selection selection, Ledger ledger) {
        List<Candidate> candidates = new ArrayList<>();
        for (String path : repository.files()) {
            if (SparkPipelineSpec.hasItsName(path) || mayBeOursByName(path)) {
                candidates.add(new Candidate(path, () -> load(repository, path, ledger)));
            }
        }
        return candidates;
    }

    /**
     * Reads a JSON or YAML file that the user says holds one policy or one pool. Throws an {@link InputException} when it
     * cannot be read or does not.
     */
    public static Declaration read(Repository repository, String path, Declaration.Kind kind) {
        Value document = DataFiles.readTemplate(repository, path);
        List<Declaration> found = Exports.declarationsAs(kind, document);
        if (found.size() != 1) {
            String wanted = kind == Declaration.Kind.POOL ? "instance pool" : "cluster policy";
            throw InputException.invalid(
                    document.at().firstLine(), "must hold exactly one " + wanted + ", as the Databricks API gives it");
        }
        return found.get(0);
    }

    /** The schema of bundles is large, and many repositories keep a copy. */
    private static boolean isSchema(Repository repository, String path) {
        return path.endsWith("schema.json") && SCHEMA_KEYS.anyIn(repository, path);
    }

    private static boolean mayBeOursByName(String path) {
        if (!RelativePaths.extension(path).equals("json")) {
            return false;
        }
        for (String ending : FOREIGN_ENDINGS) {
            if (path.endsWith(ending)) {
                return false;
            }
        }
        return !FOREIGN_NAMES.contains(RelativePaths.name(path));
    }

    private static Deployment load(Repository repository, String path, Ledger ledger) {
        boolean isSpec = SparkPipelineSpec.hasItsName(path);
        List<Declaration> declarations = List.of();
        List<Deployment.Gap> gaps = List.of();
        List<InputError> inputErrors = List.of();
        // Fixtures can be large, so those that are surely ours are passed over unparsed.
        if (isSpec
                || (API_KEYS.anyIn(repository, path)
                        && !isSchema(repository, path)
                        && !(SURE_KEYS.anyIn(repository, path) && ledger.passesOverData(path, "")))) {
            try {
                Value document = DataFiles.readTemplate(repository, path);
                declarations = isSpec ? SparkPipelineSpec.declarations(document, path) : Exports.declarations(document);
                if (document instanceof Unknown template && (isSpec || SURE_KEYS.anyIn(repository, path))) {
                    gaps = List.of(new Deployment.Gap(RelativePaths.name(path), template.at(), template.reason()));
                } else if (declarations.isEmpty() && !isSpec) {
                    StrayData.note(repository, path, document, ledger);
                }
            } catch (InputException unreadable) {
                if (isSpec || SURE_KEYS.anyIn(repository, path)) {
                    InputError error = unreadable.inputError();
                    if (!isSpec
                            && !Shapes.opensLikeOurs(new String(repository.head(path, 1 << 16), StandardCharsets.UTF_8)
                                    .replace("\0", ""))) {
                        gaps = List.of(new Deployment.Gap(RelativePaths.name(path), error.at(), NOT_JSON));
                    } else {
                        inputErrors = List.of(error);
                    }
                }
            }
        }
        boolean isOurs = !declarations.isEmpty() || !gaps.isEmpty() || !inputErrors.isEmpty();
        if (isOurs && ledger.passesOverData(path, "")) {
            declarations = List.of();
            gaps = List.of();
            inputErrors = List.of();
        }
        for (InputError error : inputErrors) {
            if (error.kind() == InputError.Kind.LIMIT) {
                throw new InputException(error);
            }
        }
        return new Deployment(
                path,
                RelativePaths.parent(path),
                isSpec ? Deployment.Format.SPARK_PIPELINE : Deployment.Format.EXPORTED,
                null,
                Map.of(),
                false,
                !declarations.isEmpty(),
                declarations,
                List.of(),
                gaps,
                inputErrors,
                Set.of(),
                SecretIndex.EMPTY);
    }
}
