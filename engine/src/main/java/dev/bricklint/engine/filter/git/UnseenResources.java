package dev.bricklint.engine.filter.git;

import dev.bricklint.engine.change.ResourcePair;
import dev.bricklint.model.Identity;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.terraform.UnreadSources;
import dev.bricklint.text.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The resources that one side of a change may still deploy, though its analysis does not have them. */
final class UnseenResources {
    private final Repository having;
    private final Repository lacking;
    private final IgnoredFiles ignored;
    private final Map<String, Boolean> swapped = new HashMap<>();

    private UnseenResources(Repository having, Repository lacking) {
        this.having = having;
        this.lacking = lacking;
        this.ignored = IgnoredFiles.of(lacking);
    }

    /** Where they are declared. The place counts, since a module that loses its caller turns up as a root. */
    static Set<Span> in(List<ResourcePair> pairs, Repository earlier, Repository later) {
        UnseenResources removed = new UnseenResources(earlier, later);
        UnseenResources added = new UnseenResources(later, earlier);
        Set<Span> places = new HashSet<>();
        for (ResourcePair pair : pairs) {
            Identity resource = pair.latest().model().identity();
            if (pair.before() == null ? added.includes(resource) : pair.after() == null && removed.includes(resource)) {
                places.add(resource.at());
            }
        }
        return places;
    }

    private boolean includes(Identity resource) {
        boolean unseen = ignored.test(resource.outermost().path())
                || takesAnotherModule(
                        RelativePaths.resolve("", resource.deployment().split(":", -1)[0]));
        for (Span call : resource.calls()) {
            unseen |= takesAnotherModule(RelativePaths.parent(call.path()));
        }
        return unseen;
    }

    private boolean takesAnotherModule(String directory) {
        return swapped.computeIfAbsent(
                directory,
                absent -> !UnreadSources.in(having, directory).containsAll(UnreadSources.in(lacking, directory)));
    }
}
