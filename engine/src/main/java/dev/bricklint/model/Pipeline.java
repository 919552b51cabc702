package dev.bricklint.model;

import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.util.List;

/**
 * A declarative pipeline.
 *
 * @param settings as declared, in the shape of the REST API
 * @param serverless a boolean, or unknown
 * @param clusters the one that runs its updates, unless it is serverless or an Apache Spark pipeline
 * @param maintenance the cluster that runs its maintenance, if it declares one; only policies concern it
 */
public record Pipeline(
        Identity identity,
        Obj settings,
        Value serverless,
        Workload workload,
        List<Cluster> clusters,
        List<Cluster> maintenance)
        implements Resource {

    @Override
    public String noun() {
        return "pipeline";
    }

    /** The edition in any letter case, or its default. */
    public Value edition() {
        return settings.get("edition").or(() -> new Str("ADVANCED", Origin.of(identity.at())));
    }
}
