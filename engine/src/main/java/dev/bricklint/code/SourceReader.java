package dev.bricklint.code;

import dev.bricklint.code.python.Configuration;
import dev.bricklint.code.python.Modules;
import dev.bricklint.files.Repository;
import dev.bricklint.model.Source;
import dev.bricklint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Reads Python, SQL and notebook files. One instance serves a whole run, from any number of threads. */
public final class SourceReader {
    private final Repository repository;
    private final Modules modules;

    /** The files that read the same under any configuration, by import roots and path. */
    private final Map<List<String>, Source> sources = new ConcurrentHashMap<>();

    public SourceReader(Repository repository) {
        this.repository = repository;
        this.modules = new Modules(repository);
    }

    /**
     * What a file declares. Whatever is wrong with the input is among the result's flaws and gaps.
     *
     * @param importRoots directories on the Python path besides the file's own, such as a pipeline's root path
     * @param configuration what {@code spark.conf.get} finds, so that conditions on it are decided
     */
    public Source read(String path, List<String> importRoots, Value configuration) {
        List<String> key = new ArrayList<>(importRoots);
        key.add(path);
        Source shared = sources.get(key);
        if (shared != null) {
            return shared;
        }
        Configuration settings = new Configuration(configuration);
        Source source = new Reading(repository, modules, path, importRoots, settings).toSource();
        return settings.wasConsulted() ? source : Objects.requireNonNullElse(sources.putIfAbsent(key, source), source);
    }
}
