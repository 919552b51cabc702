package dev.bricklint.code;

import dev.bricklint.code.python.Modules;
import dev.bricklint.files.Once;
import dev.bricklint.files.Repository;
import dev.bricklint.model.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads Python, SQL and notebook files. One instance serves a whole run, from any number of threads. */
public final class SourceReader {
    private final Repository repository;
    private final Modules modules;
    private final Map<List<String>, Once<Source>> sources = new ConcurrentHashMap<>();

    public SourceReader(Repository repository) {
        this.repository = repository;
        this.modules = new Modules(repository);
    }

    /**
     * What a file declares. Whatever is wrong with the input is among the result's flaws and gaps.
     *
     * @param importRoots directories on the Python path besides the file's own, such as a pipeline's root path
     */
    public Source read(String path, List<String> importRoots) {
        List<String> key = new ArrayList<>(importRoots);
        key.add(path);
        return sources.computeIfAbsent(key, absent -> new Once<>())
                .get(() -> new Reading(repository, modules, path, importRoots).toSource());
    }
}
