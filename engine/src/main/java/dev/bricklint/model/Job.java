package dev.bricklint.model;

import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.util.List;

/**
 * A job.
 *
 * @param settings as declared, in the shape of the REST API
 * @param clusters one for each shared, per-task and for-each cluster
 * @param serverlessTasks what its tasks run that have no cluster of the job's
 */
public record Job(Identity identity, Obj settings, Value continuous, List<Cluster> clusters, Workload serverlessTasks)
        implements Resource {
    @Override
    public String noun() {
        return "job";
    }
}
