package dev.bricklint.command;

import dev.bricklint.config.Home;
import dev.bricklint.files.RelativePaths;
import dev.bricklint.result.Finding;
import dev.bricklint.result.NotChecked;
import dev.bricklint.result.Related;
import dev.bricklint.result.Resolved;
import dev.bricklint.result.Result;
import dev.bricklint.result.Subject;
import dev.bricklint.text.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Keeps the findings and unchecked entries that concern some places below a root. */
record Narrowing(Path root, Set<String> places) {
    /** Faults stay, since they may hide a finding in the places. */
    Result apply(Result result) {
        List<Finding> findings = new ArrayList<>(result.findings());
        findings.removeIf(finding -> !touches(finding));
        List<NotChecked> notChecked = new ArrayList<>(result.notChecked());
        if (!notChecked.isEmpty()) {
            notChecked.removeIf(concernsPlaces(result).negate());
        }
        return result.with(findings, notChecked, result.notices(), result.tally());
    }

    /** What is not checked has no chain, so any file in its deployment's own directory may be where it comes from. */
    private Predicate<NotChecked> concernsPlaces(Result result) {
        Set<List<String>> declaredHere = new HashSet<>();
        for (Resolved resource : result.inventory().get()) {
            if (includes(resource.at().path())) {
                declaredHere.add(List.of(resource.deployment(), resource.resource()));
            }
        }
        Set<String> besideFiles = new HashSet<>();
        for (String place : places) {
            if (!Files.isDirectory(root.resolve(place))) {
                besideFiles.add(RelativePaths.parent(place));
            }
        }
        return entry -> {
            String directory = RelativePaths.resolve("", Home.directoryOf(entry.deployment()));
            return includes(entry.at().path())
                    || includes(directory)
                    || besideFiles.contains(directory)
                    || declaredHere.contains(List.of(entry.deployment(), entry.resource()));
        };
    }

    private boolean touches(Finding finding) {
        List<Span> spans = new ArrayList<>(List.of(finding.at()));
        for (Related related : finding.related()) {
            spans.add(related.at());
        }
        for (Subject subject : finding.subjects()) {
            spans.addAll(subject.chain());
        }
        return spans.stream().anyMatch(span -> includes(span.path()));
    }

    private boolean includes(String file) {
        for (String path = file; !path.isEmpty(); path = RelativePaths.parent(path)) {
            if (places.contains(path)) {
                return true;
            }
        }
        return false;
    }
}
