package dev.bricklint.config;

import dev.bricklint.model.Cloud;
import dev.bricklint.model.NodeType;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads what the configuration says of hardware, policies and pools that the repository does not describe. */
final class SupplementReader {
    private final Form form;
    private final FileFinder finder;

    SupplementReader(Form form, FileFinder finder) {
        this.form = form;
        this.finder = finder;
    }

    List<NodeType> nodeTypes(Value written) {
        List<NodeType> types = new ArrayList<>();
        Obj byName = form.mapping(written, "nodeTypes");
        for (String name : byName.keys()) {
            Obj type = form.fields(
                    byName.get(name), "a node type", List.of("cloud", "cores", "memoryGib", "localNvme", "arm"));
            form.require(type, "a node type", "cloud", "cores", "memoryGib");
            String cloud = form.word(type.get("cloud"), "cloud", List.of("aws", "azure", "gcp"));
            Integer cores = form.integer(type.get("cores"), "cores");
            BigDecimal memory = form.number(type.get("memoryGib"), "memoryGib");
            boolean localNvme = Objects.equals(form.flag(type.get("localNvme"), "localNvme"), true);
            boolean arm = Objects.equals(form.flag(type.get("arm"), "arm"), true);
            if (cloud != null && cores != null && memory != null) {
                types.add(new NodeType(
                        name, Cloud.valueOf(cloud.toUpperCase(Locale.ROOT)), cores, memory, localNvme, arm));
            }
        }
        return List.copyOf(types);
    }
}
