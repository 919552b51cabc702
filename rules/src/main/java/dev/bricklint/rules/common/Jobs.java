package dev.bricklint.rules.common;

import dev.bricklint.model.Cluster;
import dev.bricklint.model.Job;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Draft;

/** Questions about jobs. */
public final class Jobs {
    private Jobs() {}

    /** A fault that needs a running cluster is only a warning on one that never starts. */
    public static Draft milderIfUnused(Draft draft, Cluster cluster, Check check) {
        return check.resource() instanceof Job job && !job.starts(cluster)
                ? draft.dormant(cluster.declared().at().firstLine(), "no task runs on this cluster")
                : draft;
    }

    /** An existing cluster is judged where it is declared. Where it is not, its job is not checked. */
    public static void requireClustersDeclared(Job job, Check check) {
        check.each(job.existingClusters(), cluster -> check.known(cluster.declared()));
    }
}
