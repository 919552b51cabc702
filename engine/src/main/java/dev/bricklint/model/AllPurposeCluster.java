package dev.bricklint.model;

import java.util.List;

/** A cluster that stands alone. */
public record AllPurposeCluster(Identity identity, Cluster cluster) implements Resource {
    @Override
    public String noun() {
        return "cluster";
    }

    @Override
    public List<Cluster> clusters() {
        return List.of(cluster);
    }
}
