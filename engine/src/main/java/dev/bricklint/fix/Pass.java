package dev.bricklint.fix;

import dev.bricklint.fix.edit.Change;
import dev.bricklint.fix.edit.Obstacle;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Fix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One attempt at every fix on offer: those that stand up to analysis, and why the others are left. */
final class Pass {
    /** Bounds the search for faults that no edit can be blamed for directly. What is undecided by then is left. */
    private static final int MOST_TRIALS = 48;

    private final Original original;
    private final List<Group> accepted = new ArrayList<>();
    private final List<Plan.Left> left = new ArrayList<>();
    private @Nullable Trial outcome;
    private int trials;

    Pass(Original original, boolean unsafe) {
        this.original = original;
        List<Group> groups = Group.of(propose(unsafe));
        Objections objections = new Objections(original, groups);
        List<Group> candidates = new ArrayList<>();
        for (Group group : groups) {
            objections.to(group).ifPresentOrElse(reason -> leave(group, reason), () -> candidates.add(group));
        }
        settle(candidates);
    }

    List<Group> accepted() {
        return accepted;
    }

    List<Plan.Left> left() {
        return left;
    }

    /** The trial of all that was accepted; none when nothing was. */
    @Nullable
    Trial outcome() {
        return outcome;
    }

    private List<Proposal> propose(boolean unsafe) {
        Proposer proposer = new Proposer(original.repository());
        EditableFiles files = new EditableFiles(original.repository());
        List<Proposal> proposals = new ArrayList<>();
        for (Finding finding : original.result().findings()) {
            Fix fix = finding.fix();
            if (fix == null) {
                continue;
            }
            try {
                Proposal proposal = proposer.propose(finding, fix);
                for (Change change : proposal.changes()) {
                    files.require(change.target().path());
                }
                if (fix.unsafe() && !unsafe) {
                    left.add(new Plan.Left(finding, "the fix changes hardware, and so needs --unsafe"));
                } else {
                    proposals.add(proposal);
                }
            } catch (Obstacle obstacle) {
                left.add(new Plan.Left(finding, obstacle.reason()));
            }
        }
        return proposals;
    }

    private void settle(List<Group> candidates) {
        if (candidates.isEmpty()) {
            return;
        }
        if (++trials > MOST_TRIALS) {
            candidates.forEach(group -> leave(group, "too many edits interfere with each other to verify this one"));
            return;
        }
        List<Group> all = new ArrayList<>(accepted);
        all.addAll(candidates);
        Trial trial = Trial.of(original, all);
        Optional<String> failure = trial.blame().reason();
        if (failure.isEmpty()) {
            accepted.addAll(candidates);
            outcome = trial;
        } else if (candidates.size() == 1) {
            leave(candidates.get(0), trial.blame().against(candidates.get(0)).orElse(failure.get()));
        } else {
            divide(candidates, trial.blame()).forEach(this::settle);
        }
    }

    /** Leaves the groups that failed a trial, and divides the others so that the next trials say more. */
    private List<List<Group>> divide(List<Group> candidates, Blame blame) {
        List<Group> unblamed = new ArrayList<>();
        for (Group group : candidates) {
            blame.against(group).ifPresentOrElse(reason -> leave(group, reason), () -> unblamed.add(group));
        }
        if (unblamed.size() < candidates.size()) {
            return List.of(unblamed);
        }
        List<Group> clear =
                unblamed.stream().filter(group -> !blame.suspects(group)).toList();
        if (!clear.isEmpty() && clear.size() < unblamed.size()) {
            return List.of(clear, unblamed.stream().filter(blame::suspects).toList());
        }
        // Safe fixes go first, so that of two which exclude each other the unsafe one is left.
        unblamed.sort(Comparator.comparing(Group::isUnsafe));
        int half = unblamed.size() / 2;
        return List.of(unblamed.subList(0, half), unblamed.subList(half, unblamed.size()));
    }

    private void leave(Group group, String reason) {
        for (Proposal proposal : group.proposals()) {
            left.add(new Plan.Left(proposal.finding(), reason));
        }
    }
}
