package dev.bricklint.mapping;

import dev.bricklint.files.RelativePaths;
import dev.bricklint.files.Repository;
import dev.bricklint.model.ConfFile;
import dev.bricklint.model.Identity;
import dev.bricklint.sparkconf.SparkConfFiles;
import dev.bricklint.text.Flaw;
import dev.bricklint.text.FlawException;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Reason;
import dev.bricklint.value.Unknown;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads the Spark conf files and decides which pipelines each belongs to. */
final class ConfFileLinker {
    private static final Set<String> FILLER = Set.of("spark", "conf", "defaults");

    private final Repository repository;
    private final List<ConfFile> files = new ArrayList<>();
    private final List<Flaw> flaws = new ArrayList<>();
    private final Map<Entry, List<Obj>> settingsByPipeline = new HashMap<>();

    ConfFileLinker(
            Repository repository,
            List<Entry> pipelines,
            Set<String> readElsewhere,
            List<Supplement.Attachment> attachments) {
        this.repository = repository;
        Map<String, List<Entry>> owners = new TreeMap<>();
        for (Supplement.Attachment attachment : attachments) {
            for (String path : attachment.sparkConf()) {
                List<Entry> configured = owners.computeIfAbsent(path, absent -> new ArrayList<>());
                pipelines.stream()
                        .filter(pipeline -> attachment.match().test(pipeline.identity()))
                        .forEach(configured::add);
            }
        }
        Set<String> ofOthers = new HashSet<>();
        owners.forEach((path, configured) -> {
            if (configured.isEmpty()) {
                ofOthers.add(path);
            }
        });
        List<String> found = SparkConfFiles.find(repository);
        if (!found.isEmpty()) {
            Map<String, List<Entry>> byName = byName(pipelines);
            List<Entry> onlyClassic = onlyClassic(pipelines);
            for (String path : found) {
                // The values of a file that Terraform reads reach their cluster by themselves.
                if (!readElsewhere.contains(path)) {
                    owners.computeIfAbsent(path, absent -> ownersOf(path, byName, onlyClassic));
                }
            }
        }
        // A configured file whose pipeline lies outside the scan is that pipeline's all the same.
        owners.keySet().removeAll(ofOthers);
        owners.forEach(this::read);
    }

    List<ConfFile> files() {
        return files;
    }

    List<Flaw> flaws() {
        return flaws;
    }

    List<Obj> settingsOf(Entry pipeline) {
        return settingsByPipeline.getOrDefault(pipeline, List.of());
    }

    private void read(String path, List<Entry> pipelines) {
        Obj settings;
        try {
            settings = SecretMarker.mark(SparkConfFiles.read(repository, path));
        } catch (FlawException failure) {
            flaws.add(failure.flaw());
            Origin origin = Origin.of(failure.flaw().at());
            settings =
                    Obj.empty(origin).withRest(new Unknown(new Reason(path + " cannot be read", "correct it"), origin));
        }
        files.add(new ConfFile(Identity.ofFile(settings.at()), settings, !pipelines.isEmpty()));
        for (Entry pipeline : pipelines) {
            settingsByPipeline
                    .computeIfAbsent(pipeline, absent -> new ArrayList<>())
                    .add(settings);
        }
    }

    private static Map<String, List<Entry>> byName(List<Entry> pipelines) {
        Map<String, List<Entry>> byName = new HashMap<>();
        for (Entry pipeline : pipelines) {
            pipeline.declaredName()
                    .asText()
                    .ifPresent(name -> byName.computeIfAbsent(
                                    String.join("", Environments.words(name)), absent -> new ArrayList<>())
                            .add(pipeline));
        }
        return byName;
    }

    /** The one classic pipeline, in each deployment that has it; none when there are several. */
    private static List<Entry> onlyClassic(List<Entry> pipelines) {
        List<Entry> classic = new ArrayList<>();
        Set<List<Object>> distinct = new HashSet<>();
        for (Entry pipeline : pipelines) {
            if (!PipelineMapper.serverless(pipeline).asBoolean().orElse(false)) {
                classic.add(pipeline);
                distinct.add(List.of(
                        pipeline.identity().address(), pipeline.identity().at()));
            }
        }
        return distinct.size() == 1 ? classic : List.of();
    }

    private static List<Entry> ownersOf(String path, Map<String, List<Entry>> byName, List<Entry> onlyClassic) {
        List<String> names = RelativePaths.segments(path.substring(0, path.lastIndexOf('.')));
        Collections.reverse(names);
        List<Entry> owners = onlyClassic;
        for (String name : names) {
            List<String> words = Environments.words(name);
            List<Entry> named = byName.get(String.join("", words));
            words.removeAll(FILLER);
            named = named != null || words.isEmpty() ? named : byName.get(String.join("", words));
            if (named != null) {
                owners = named;
                break;
            }
        }
        return owners.stream()
                .filter(owner -> !Environments.differ(path, owner.deployment().name()))
                .toList();
    }
}
