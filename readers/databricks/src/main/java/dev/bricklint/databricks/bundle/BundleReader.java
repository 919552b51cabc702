package dev.bricklint.databricks.bundle;

import dev.bricklint.reader.DeploymentReader;
import dev.bricklint.reader.Ledger;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.edit.Uses;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.reader.parallel.Workers;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the bundles of a repository and makes a deployment of each target. */
public final class BundleReader implements DeploymentReader {
    /** The target that the CLI makes up for a bundle that has none. */
    private static final String IMPLIED_TARGET = "default";

    @Override
    public List<Candidate> discover(Repository repository, Selection selection, Ledger ledger) {
        List<Bundle> bundles = new ArrayList<>();
        Set<String> included = new HashSet<>();
        List<String> roots = RootFiles.find(repository);
        for (String root : roots) {
            Bundle bundle = Bundle.read(repository, root);
            bundles.add(bundle);
            included.addAll(bundle.includedFiles());
        }
        List<Candidate> candidates = new ArrayList<>();
        for (Bundle bundle : bundles) {
            if (!included.contains(bundle.rootFile()) && !passOver(repository, bundle, ledger)) {
                addTargets(repository, bundle, selection, candidates);
            }
        }
        for (String path : RootFiles.generators(repository, roots)) {
            if (!ledger.passesOver(path)) {
                ledger.notChecked(Span.ofFile(path), RootFiles.NOT_GENERATED);
            }
        }
        return candidates;
    }

    @Override
    public Uses uses(Repository repository, Selection selection, Ledger ledger, Set<String> edited) {
        return Uses.join(Workers.map(
                discover(repository, selection, ledger),
                candidate -> candidate.loader() instanceof BundleTarget target ? target.uses(edited) : Uses.NONE));
    }

    /** A root that git ignores is still deployed if it is generated, or if it includes files that git keeps. */
    private static boolean passOver(Repository repository, Bundle bundle, Ledger ledger) {
        List<String> files = new ArrayList<>(List.of(bundle.rootFile()));
        files.addAll(RootFiles.generatorsOf(repository, bundle.rootFile()));
        files.addAll(bundle.includedFiles());
        for (String path : files) {
            if (!ledger.passesOver(path)) {
                for (String each : files) {
                    ledger.read(each);
                }
                return false;
            }
        }
        return true;
    }

    private static void addTargets(
            Repository repository, Bundle bundle, Selection selection, List<Candidate> candidates) {
        String directory = bundle.directory().isEmpty() ? "." : bundle.directory();
        Set<String> declared = bundle.targets().keys();
        String wanted = selection.target();
        Set<String> targets = new TreeSet<>(declared.isEmpty() ? Set.of(IMPLIED_TARGET) : declared);
        if (wanted != null) {
            // The wanted target may be in a file that cannot be read, which must still be reported.
            targets = targets.contains(wanted) || bundle.unread().mayDefine(wanted) ? Set.of(wanted) : Set.of();
        }
        for (String target : targets) {
            String name = declared.isEmpty() ? directory : directory + ":" + target;
            candidates.add(new Candidate(name, new BundleTarget(name, repository, bundle, target, selection)));
        }
    }
}
