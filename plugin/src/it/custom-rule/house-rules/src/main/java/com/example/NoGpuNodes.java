package com.example;

import dev.bricklint.model.Cluster;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Rule;
import dev.bricklint.value.Value;

public final class NoGpuNodes extends Rule {
    public NoGpuNodes() {
        super("no-gpu-nodes", Severity.ERROR, "Clusters do not use GPU nodes.");
    }

    @Override
    protected void checkCluster(Cluster cluster, Check check) {
        Value type = cluster.declared().get("node_type_id");
        if (check.text(type).orElse("").startsWith("g5.")) {
            check.report(type, check.subject() + " uses GPU nodes");
        }
    }
}
