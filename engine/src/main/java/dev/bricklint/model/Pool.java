package dev.bricklint.model;

import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;

/** An instance pool, with its settings as declared. */
public record Pool(Identity identity, Obj settings, Catalog catalog) implements Resource {
    @Override
    public String noun() {
        return "pool";
    }

    /** The availability in a pool's settings. An AWS block that states none means spot. */
    public static Value availability(Value settings) {
        return settings.get("azure_attributes", "availability")
                .or(() -> settings.get("gcp_attributes", "gcp_availability"))
                .or(() -> settings.get("aws_attributes")
                        .map(block -> block instanceof Absent
                                ? block
                                : block.get("availability").or(() -> new Str("SPOT", block.origin()))));
    }
}
