package dev.bricklint.engine.fix;

import dev.bricklint.reader.edit.UnfixableException;
import dev.bricklint.reader.files.Lazy;
import dev.bricklint.result.Finding;
import dev.bricklint.result.Notice;
import dev.bricklint.result.Result;
import dev.bricklint.source.SourceEdits;
import dev.bricklint.text.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Works out the edits that cure findings and change nothing else. However a run is narrowed, each edit is tried on the
 * whole repository, in memory.
 */
public final class Fixer {
    /** One fix can change what another should write, as a new driver does to a single node's partitions. */
    private static final int MOST_PASSES = 4;

    private static final int MOST_TRIALS = 48;
    private static final String NEEDS_UNSAFE =
            "the fix changes hardware or needs your judgement, and so needs --unsafe";

    /** The text under trial is in memory a few times over, so no more than this part of the heap is tried at once. */
    private static final int HEAP_PER_BATCH = 12;

    private final Original own;
    private final Wider wider;
    private final Lazy<List<Original>> originals = new Lazy<>();
    private @Nullable String incomplete;

    /** The scans that see what a narrowed one leaves out. They are asked for only when there is an edit to try. */
    public interface Wider {
        List<Scan> scans() throws UnfixableException;
    }

    /** Takes a scan and what it finds. */
    public Fixer(Scan scan, Result result, Wider wider) {
        this.own = new Original(scan, result, "");
        this.wider = wider;
    }

    /** Plans the edits for some of the scan's findings, and writes nothing. */
    public FixPlan plan(List<Finding> findings, boolean unsafe) {
        FixPlan plan = new FixPlan(own.scan().repository(), own.result(), findings);
        Set<List<String>> asked = new HashSet<>();
        findings.forEach(finding -> asked.add(StableKeys.topicOf(finding)));
        List<Original> scans = List.of();
        List<Finding> wanted = findings;
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            List<FixPlan.Remark> left = new ArrayList<>();
            List<EditGroup> groups = candidates(scans.isEmpty() ? own : scans.get(0), wanted, unsafe, left);
            List<List<EditGroup>> batches = batches(groups);
            scans = scans.isEmpty() && !groups.isEmpty() ? originals() : scans;
            List<EditGroup> accepted = new ArrayList<>();
            for (List<EditGroup> batch : batches) {
                FixAttempt attempt = new FixAttempt(scans, batch, MOST_TRIALS);
                attempt.left().forEach((group, reason) -> leave(group, reason, left));
                plan.add(attempt);
                accepted.addAll(attempt.accepted());
                scans = batches.size() == 1 ? attempt.revised() : scans;
            }
            plan.add(new Revision(accepted), left);
            // Only new hardware changes what another fix should write.
            if (batches.size() > 1 || accepted.stream().noneMatch(EditGroup::isUnsafe)) {
                break;
            }
            wanted = new ArrayList<>(scans.get(0).result().findings());
            wanted.removeIf(finding -> !asked.contains(StableKeys.topicOf(finding)));
        }
        return plan;
    }

    /** What {@link #plan} would do for some of the scan's findings. */
    public Offers offers(List<Finding> findings) {
        Offers offers = new Offers(own.scan().repository());
        for (boolean unsafe : new boolean[] {false, true}) {
            // With --unsafe, the safe fixes are made as well.
            if (hasFix(findings, unsafe)) {
                List<EditGroup> groups = candidates(own, findings, unsafe, new ArrayList<>());
                boolean needsTrial = false;
                for (EditGroup group : groups) {
                    needsTrial |= unsafe == group.isUnsafe() && !isEvident(group);
                }
                // The evident edits join a trial, since another may only pass together with them.
                for (List<EditGroup> batch : batches(groups)) {
                    offers.add(
                            needsTrial ? new FixAttempt(originals(), batch, Offers.MOST_TRIALS).accepted() : batch,
                            unsafe);
                }
            }
        }
        return offers;
    }

    /** The fixes that have a place for their edits. None is tried, so {@link #plan} may still leave some. */
    public Offers untried(List<Finding> findings) {
        Offers offers = new Offers(own.scan().repository());
        List<EditGroup> groups = EditGroup.of(new Proposer(own.scan()).propose(findings, new ArrayList<>()));
        groups.removeIf(EditGroup::isDisputed);
        offers.add(groups, false);
        offers.add(groups, true);
        return offers;
    }

    private static boolean hasFix(List<Finding> findings, boolean unsafe) {
        for (Finding finding : findings) {
            if (finding.fix() != null && finding.fix().unsafe() == unsafe) {
                return true;
            }
        }
        return false;
    }

    private boolean isEvident(EditGroup group) {
        for (Original original : originals()) {
            if (!original.isEvident(group)) {
                return false;
            }
        }
        return true;
    }

    /** The groups that are worth a trial. The findings of all others are added to a list, with the reason. */
    private List<EditGroup> candidates(
            Original first, List<Finding> findings, boolean unsafe, List<FixPlan.Remark> left) {
        List<Proposal> allowed = new ArrayList<>();
        for (Proposal proposal : new Proposer(first.scan()).propose(findings, left)) {
            if (proposal.unsafe() && !unsafe) {
                left.add(new FixPlan.Remark(proposal.finding(), NEEDS_UNSAFE));
            } else {
                allowed.add(proposal);
            }
        }
        List<EditGroup> groups = new ArrayList<>();
        for (EditGroup group : EditGroup.of(allowed)) {
            String objection = group.isDisputed()
                    ? "resources that share this setting need different values"
                    : objection(group, unsafe);
            if (objection.isEmpty()) {
                groups.add(group);
            } else {
                leave(group, objection, left);
            }
        }
        return groups;
    }

    /** What some scan has against a group even without a trial; empty when none has anything. */
    private String objection(EditGroup group, boolean unsafe) {
        for (Original original : originals()) {
            for (Proposal proposal : unsafe ? List.<Proposal>of() : original.curedBy(group)) {
                if (proposal.unsafe()) {
                    return NEEDS_UNSAFE;
                }
            }
        }
        return incomplete == null
                ? ""
                : "the repository may use the value elsewhere, and cannot be analysed in full: " + incomplete;
    }

    private static void leave(EditGroup group, String reason, List<FixPlan.Remark> left) {
        group.proposals().forEach(proposal -> left.add(new FixPlan.Remark(proposal.finding(), reason)));
    }

    /** Source files are cut into batches. All other edits bear on each other, and so stay together in the first. */
    private static List<List<EditGroup>> batches(List<EditGroup> groups) {
        long batchSize = Runtime.getRuntime().maxMemory() / HEAP_PER_BATCH;
        Map<Long, List<EditGroup>> batches = new TreeMap<>();
        Map<String, Long> batchOfFile = new HashMap<>();
        long size = 0;
        for (EditGroup group : groups) {
            SourceText file = group.files().get(0);
            if (SourceEdits.isSource(file.path()) && batchOfFile.putIfAbsent(file.path(), size / batchSize) == null) {
                size += file.content().length();
            }
            batches.computeIfAbsent(batchOfFile.getOrDefault(file.path(), 0L), absent -> new ArrayList<>())
                    .add(group);
        }
        return List.copyOf(batches.values());
    }

    private List<Original> originals() {
        return originals.get(() -> {
            List<Original> all = new ArrayList<>(List.of(own));
            try {
                for (Scan scan : wider.scans()) {
                    Path prefix = scan.repository()
                            .root()
                            .relativize(own.scan().repository().root());
                    all.add(new Original(scan, scan.analyze(), prefix.toString().replace('\\', '/')));
                }
            } catch (UnfixableException unusable) {
                incomplete = unusable.reason();
            }
            for (Original original : all) {
                for (Notice notice : original.result().notices()) {
                    incomplete = notice.fault() ? notice.message() : incomplete;
                }
            }
            return all;
        });
    }
}
