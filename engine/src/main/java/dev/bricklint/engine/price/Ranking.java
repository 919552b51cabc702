package dev.bricklint.engine.price;

import dev.bricklint.model.NodeType;
import dev.bricklint.price.Need;
import dev.bricklint.price.Reclaims;
import dev.bricklint.price.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The best types for some needs, and why their nearest rivals lost. */
public final class Ranking {
    private static final int MOST_CANDIDATES = 5;
    private static final int MOST_RECLAIMED_RIVALS = 2;

    private final Chooser chooser;
    private final List<Need> needs;
    private final List<Candidate> fitting;
    private @Nullable List<Candidate> rivals;

    /** The present type is evidently on offer, whatever the tables say. */
    public Ranking(Chooser chooser, List<Need> needs, @Nullable NodeType present) {
        this.chooser = chooser;
        this.needs = needs;
        this.fitting = chooser.rank(needs);
        if (present != null
                && Chooser.meets(present, needs)
                && fitting.stream().noneMatch(other -> other.type().name().equals(present.name()))) {
            chooser.price(present).ifPresent(fitting::add);
            fitting.sort(chooser);
        }
    }

    public Chooser chooser() {
        return chooser;
    }

    /** The needs in words. */
    public List<String> needs() {
        Map<String, String> distinct = new LinkedHashMap<>();
        needs.forEach(need -> distinct.putIfAbsent(need.lack(), need.text()));
        distinct.remove("");
        return List.copyOf(distinct.values());
    }

    /** The first few, best first. */
    public List<Candidate> candidates() {
        return fitting.subList(0, Math.min(MOST_CANDIDATES, fitting.size()));
    }

    /** Why there is no candidate; empty when there is one. */
    public String whyNone() {
        if (!fitting.isEmpty()) {
            return "";
        }
        return chooser.prices()
                .whyUnusable(chooser.product())
                .orElse("no type that meets these needs has a price for "
                        + chooser.product().label() + " in " + chooser.prices().region());
    }

    /**
     * The types that a reader would ask about: cheaper ones that are reclaimed more, for each need a cheaper one that
     * fails only that, and the winner's next size.
     */
    public List<Candidate> rivals() {
        if (rivals == null) {
            rivals = fitting.isEmpty() ? List.of() : findRivals();
        }
        return rivals;
    }

    private List<Candidate> findRivals() {
        Candidate best = fitting.get(0);
        List<Candidate> nearest = new ArrayList<>(chooser.all());
        nearest.sort(Comparator.comparingInt(
                other -> Math.abs(other.type().cores() - best.type().cores())));
        List<Candidate> found = new ArrayList<>();
        Map<String, Candidate> bySoleLack = new HashMap<>();
        for (Candidate other : nearest) {
            if (chooser.comparePrices(other, best) < 0) {
                List<String> lacks = lacks(other);
                if (lacks.isEmpty() && found.size() < MOST_RECLAIMED_RIVALS) {
                    found.add(other);
                } else if (lacks.size() == 1 && other.band() <= best.band()) {
                    bySoleLack.putIfAbsent(lacks.get(0), other);
                }
            }
        }
        needs.stream()
                .map(need -> bySoleLack.get(need.lack()))
                .filter(Objects::nonNull)
                .forEach(found::add);
        nearest.stream()
                .filter(other -> other.type().cores() > best.type().cores()
                        && BaseNeeds.series(other.type()).equals(BaseNeeds.series(best.type())))
                .findFirst()
                .filter(other -> chooser.role() == Role.WORKER)
                .ifPresent(found::add);
        return found.stream()
                .distinct()
                .filter(rival -> !candidates().contains(rival))
                .toList();
    }

    /** As in {@code cheaper, but reclaimed over 20%}. Empty for the winner. */
    public String whyItLost(Candidate loser) {
        List<String> faults = lacks(loser);
        if (fitting.isEmpty()) {
            return inWords(faults);
        }
        Candidate best = fitting.get(0);
        if (loser.type().name().equals(best.type().name())) {
            return "";
        }
        int price = chooser.comparePrices(loser, best);
        Reclaims reclaims = loser.reclaims();
        if (loser.band() > best.band()) {
            faults.add(
                    reclaims == null
                            ? "has no reclaim band"
                            : (price > 0 || !faults.isEmpty() ? "is " : "") + "reclaimed " + reclaims.share());
        }
        if (price > 0) {
            faults.add(0, chooser.role() == Role.WORKER ? "costs more per core" : "costs more");
        }
        if (faults.isEmpty()) {
            return loser.type().cores() > best.type().cores() ? "same price, but larger" : "same price";
        }
        return (price < 0 ? "cheaper, but " : "") + inWords(faults);
    }

    private static String inWords(List<String> faults) {
        return String.join(faults.size() > 2 ? ", " : " and ", faults);
    }

    /** What the node would cost on demand, which is what a worker falls back to. */
    public Optional<NodePrice> onDemand(Candidate candidate) {
        return ClusterQuote.attempt(
                () -> chooser.prices().node(candidate.type().name(), chooser.product(), chooser.photon(), false));
    }

    private List<String> lacks(Candidate candidate) {
        List<String> lacks = new ArrayList<>();
        for (Need need : needs) {
            if (!need.test().test(candidate.type()) && !lacks.contains(need.lack())) {
                lacks.add(need.lack());
            }
        }
        return lacks;
    }
}
