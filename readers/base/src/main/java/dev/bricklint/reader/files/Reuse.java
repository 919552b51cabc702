package dev.bricklint.reader.files;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Results that outlast one variant of a repository, such as evaluated deployments. Each holds for another variant in
 * which the same files exist, and those that it was made from are unchanged.
 */
final class Reuse {
    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    private record Entry(Object result, List<?> inputs, Overlay overlay, Set<String> filesRead) {}

    @Nullable
    Object find(String name, List<?> inputs, Overlay overlay) {
        Entry entry = entries.get(name);
        if (entry == null
                || !entry.overlay.addedOrRemoved().equals(overlay.addedOrRemoved())
                || !entry.inputs.equals(inputs)) {
            return null;
        }
        for (String path : entry.filesRead) {
            if (!Objects.equals(entry.overlay.changeTo(path), overlay.changeTo(path))) {
                return null;
            }
        }
        // The older overlay holds texts that are no longer needed.
        entries.put(name, new Entry(entry.result, inputs, overlay, entry.filesRead));
        return entry.result;
    }

    void keep(String name, List<?> inputs, Overlay overlay, Set<String> filesRead, Object result) {
        entries.put(name, new Entry(result, inputs, overlay, filesRead));
    }
}
