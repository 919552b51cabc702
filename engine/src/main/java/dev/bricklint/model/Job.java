package dev.bricklint.model;

import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.util.List;

/** A job, with its settings as declared and a cluster for each shared, per-task and for-each one. */
public record Job(Identity identity, Obj settings, Value continuous, List<Cluster> clusters) implements Resource {
    @Override
    public String noun() {
        return "job";
    }
}
