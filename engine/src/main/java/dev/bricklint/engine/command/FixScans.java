package dev.bricklint.engine.command;

import dev.bricklint.engine.check.Analyzer;
import dev.bricklint.engine.config.Config;
import dev.bricklint.engine.config.ConfigException;
import dev.bricklint.engine.filter.baseline.Baseline;
import dev.bricklint.engine.fix.Scan;
import dev.bricklint.reader.Selection;
import dev.bricklint.reader.edit.UnfixableException;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.rule.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the scans in which a fix is tried.
 *
 * @param unsaved the texts that an editor holds in place of files
 */
record FixScans(ScanOptions scan, ScanScope scope, Host host, List<Rule> rules, Map<String, String> unsaved) {
    /** The scans that see what the user's leaves out: other targets, variable files and directories, and exclusions. */
    List<Scan> wider(Repository repository, Config config) throws UnfixableException {
        try {
            List<Scan> scans = new ArrayList<>();
            if (scan.target() != null
                    || !scan.varFiles().isEmpty()
                    || !scan.resolved().isEmpty()
                    || config.hasExclusions()) {
                scans.add(wholeOf(repository, config));
            }
            Path top = repository.gitTopLevel().isPresent()
                    ? repository.gitTopLevel().get()
                    : scope.projectDirectory(host.directory());
            if (!top.equals(scope.root())) {
                Map<String, String> texts = new HashMap<>();
                unsaved.forEach((path, text) ->
                        texts.put(ScanScope.relative(top, scope.root().resolve(path)), text));
                Repository whole = Snapshot.withTexts(Repository.open(top), texts);
                scans.add(wholeOf(whole, Project.loadConfig(whole, scan.config(), host, rules)));
            }
            return scans;
        } catch (IOException failure) {
            throw new UnfixableException(UsageException.describe(failure));
        } catch (ConfigException mistakes) {
            throw new UnfixableException("its configuration has a mistake: "
                    + mistakes.mistakes().get(0).message());
        }
    }

    private Scan wholeOf(Repository files, Config narrowing) throws ConfigException {
        Selection all = new Selection(List.of(), null, narrowing.deployments());
        return scanOf(files, narrowing.withoutExclusions(), all, Baseline.load(files, narrowing, false));
    }

    Scan scanOf(Repository files, Config settings, Selection selected, Baseline baseline) {
        return new Scan(
                files.excluding(settings.hidden()),
                selected,
                variant -> baseline.apply(Analyzer.analyze(variant, settings, selected, rules)),
                settings.customRules().isEmpty() && host.ruleJars().isEmpty() && !files.isFile(baseline.file()));
    }
}
