package dev.bricklint.secret;

import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Says where sensitive values are written. Some are only found by reading modules that no check needs, so that search
 * waits until a report quotes a place that it could hide. Safe to use from several threads.
 */
public final class SecretIndex {
    public static final SecretIndex EMPTY = of(List.of());

    /** A search for more secrets. Of what a report may quote, it can only hide these files and places. */
    public record Search(Set<String> files, List<Span> places, Supplier<List<Span>> run) {}

    private final List<Span> known;
    private final List<Search> searches;
    private final Set<String> doubtfulFiles = new HashSet<>();
    private final Map<String, BitSet> doubtful = new HashMap<>();
    private final Map<String, BitSet> secret = new HashMap<>();
    private boolean isIndexed;

    public SecretIndex(List<Span> known, List<Search> searches) {
        this.known = known;
        this.searches = searches;
    }

    public static SecretIndex of(List<Span> known) {
        return new SecretIndex(known, List.of());
    }

    public static SecretIndex join(List<SecretIndex> parts) {
        List<Span> known = new ArrayList<>();
        List<Search> searches = new ArrayList<>();
        for (SecretIndex part : parts) {
            known.addAll(part.known);
            searches.addAll(part.searches);
        }
        return new SecretIndex(known, searches);
    }

    /** Which characters of a span are secret, counted from its start. */
    public synchronized BitSet within(Span span) {
        if (!isIndexed) {
            isIndexed = true;
            mark(known, secret);
            for (Search search : searches) {
                doubtfulFiles.addAll(search.files);
                mark(search.places, doubtful);
            }
        }
        if (doubtfulFiles.contains(span.path()) || !marked(span, doubtful).isEmpty()) {
            for (Search search : searches) {
                mark(search.run.get(), secret);
            }
            doubtfulFiles.clear();
            doubtful.clear();
        }
        return marked(span, secret);
    }

    private static void mark(List<Span> places, Map<String, BitSet> byFile) {
        for (Span place : places) {
            byFile.computeIfAbsent(place.path(), absent -> new BitSet()).set(place.start(), place.end());
        }
    }

    private static BitSet marked(Span span, Map<String, BitSet> byFile) {
        BitSet inFile = byFile.get(span.path());
        return inFile == null ? new BitSet(0) : inFile.get(span.start(), span.end());
    }
}
