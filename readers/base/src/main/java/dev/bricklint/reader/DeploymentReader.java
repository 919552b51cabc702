package dev.bricklint.reader;

import dev.bricklint.reader.edit.Uses;
import dev.bricklint.reader.files.Repository;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Reads one way of declaring compute. */
public interface DeploymentReader {
    /** Finds the deployments, cheaply and in a stable order. The engine loads them on several threads at once.
     * What looks like compute but makes no deployment goes into the ledger, now or on loading. */
    List<Candidate> discover(Repository repository, Selection selection, Ledger ledger);

    /** All that some edited files may feed, in this reader's deployments and beside them. */
    default Uses uses(Repository repository, Selection selection, Ledger ledger, Set<String> edited) {
        return Uses.NONE;
    }

    /**
     * A deployment yet to be evaluated. Loading may throw an {@link dev.bricklint.text.InputException} for a limit; other
     * input errors go into the deployment.
     */
    record Candidate(String name, Supplier<Deployment> loader) {}
}
