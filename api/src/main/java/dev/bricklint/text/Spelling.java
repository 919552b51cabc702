package dev.bricklint.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was probably meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The first of the closest names, ignoring letter case, unless even that differs in over half its letters. */
    public static Optional<String> nearest(String wrong, Collection<String> names) {
        String lower = wrong.toLowerCase(Locale.ROOT);
        String best = null;
        int least = Integer.MAX_VALUE;
        for (String name : names) {
            int allowed = Math.min(least - 1, Math.max(2, name.length() / 2));
            if (Math.abs(name.length() - wrong.length()) <= allowed) {
                int distance = distance(lower, name.toLowerCase(Locale.ROOT), allowed);
                if (distance <= allowed) {
                    best = name;
                    least = distance;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * The name that another is within a slip or two of, ignoring letter case. This is far stricter than {@link
     * #nearest}, so that a name which is merely new is seldom taken for a mistake.
     */
    public static Optional<String> nearMiss(String wrong, Collection<String> names) {
        for (int edits = 0; edits <= (wrong.length() < 8 ? 1 : 2); edits++) {
            for (String name : names) {
                if (isWithin(edits, wrong, 0, name, 0)) {
                    return Optional.of(name);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isWithin(int edits, String from, int fromStart, String to, int toStart) {
        if (Math.abs((from.length() - fromStart) - (to.length() - toStart)) > edits) {
            return false;
        }
        int i = fromStart;
        int j = toStart;
        while (from.regionMatches(true, i, to, j, 1)) {
            i++;
            j++;
        }
        if (i == from.length() || j == to.length()) {
            return true;
        }
        boolean swapped = from.regionMatches(true, i, to, j + 1, 1) && from.regionMatches(true, i + 1, to, j, 1);
        return edits > 0
                && (isWithin(edits - 1, from, i + 1, to, j + 1)
                        || isWithin(edits - 1, from, i + 1, to, j)
                        || isWithin(edits - 1, from, i, to, j + 1)
                        || (swapped && isWithin(edits - 1, from, i + 2, to, j + 2)));
    }

    /** Edits between two texts, with a swap of neighbours as one. Counting stops once they are more than allowed. */
    private static int distance(String from, String to, int allowed) {
        int[][] cost = new int[from.length() + 1][];
        for (int i = 0; i <= from.length(); i++) {
            cost[i] = new int[to.length() + 1];
            int least = i;
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int substitute = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(substitute, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
                least = Math.min(least, cost[i][j]);
            }
            if (least > allowed) {
                return least;
            }
        }
        return cost[from.length()][to.length()];
    }
}
