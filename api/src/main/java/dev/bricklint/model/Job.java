package dev.bricklint.model;

import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * A job.
 *
 * @param settings as declared, in the shape of the REST API
 * @param tasks each for-each task replaced by the task that it repeats, and an unknown for any further ones
 * @param clusters one for each shared, per-task and for-each cluster
 * @param existingClusters the all-purpose clusters that its tasks name, each with what the job runs there. One that
 *     the repository does not declare has unknown settings.
 * @param serverlessTasks what its tasks run that have no cluster
 */
public record Job(
        Identity identity,
        Obj settings,
        Value continuous,
        List<Value> tasks,
        List<Cluster> clusters,
        List<Cluster> existingClusters,
        Workload serverlessTasks)
        implements Resource {
    @Override
    public String noun() {
        return "job";
    }

    /** Whether one of its clusters may start. A shared one that no task names never does. */
    public boolean starts(Cluster cluster) {
        return starts(cluster.label(), tasks);
    }

    public static boolean starts(String label, List<Value> tasks) {
        for (Value task : tasks) {
            boolean hasOwnCluster = !(task.get("new_cluster") instanceof Absent);
            if (mayBe(task.get("job_cluster_key"), label) || (hasOwnCluster && mayBe(task.get("task_key"), label))) {
                return true;
            }
        }
        return tasks.isEmpty() || label.isEmpty();
    }

    private static boolean mayBe(Value key, String label) {
        return !(key instanceof Absent) && key.asText().orElse(label).equals(label);
    }

    /** The job's own clusters, then the all-purpose ones that its tasks name. */
    public List<Cluster> allClusters() {
        List<Cluster> all = new ArrayList<>(clusters);
        all.addAll(existingClusters);
        return all;
    }
}
