package dev.bricklint.report;

import dev.bricklint.text.Secrets;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import java.util.BitSet;
import java.util.Set;

/** Finds what looks like a credential on one line of any language, comments included. Errs towards hiding. */
final class SecretScanner {
    /** These end in "key" but hold the names by which findings refer to tasks and clusters. */
    private static final Set<String> NAMING_KEYS = Set.of("task_key", "job_cluster_key", "environment_key");

    private static final String QUOTES = "\"'`";

    private final String text;
    private final int start;
    private final int end;
    private final BitSet hidden;

    private SecretScanner(Span line, BitSet hidden) {
        this.text = line.source().content();
        this.start = line.start();
        this.end = line.end();
        this.hidden = hidden;
    }

    /** Sets the offsets of the line that must not be shown. */
    static void scan(SourceText source, int line, BitSet hidden) {
        SecretScanner scanner = new SecretScanner(source.line(line), hidden);
        if (line > 1 && new SecretScanner(source.line(line - 1), hidden).announcesSecret()) {
            hidden.set(scanner.skip(scanner.start, " \t"), scanner.end);
        }
        scanner.hideByKey();
        scanner.hideByText();
    }

    /** Whether the line ends in a secret key whose value is yet to come, as in {@code password: |}. */
    private boolean announcesSecret() {
        int at = end;
        while (at > start && " \t|>-+\\(\"'".indexOf(text.charAt(at - 1)) >= 0) {
            at--;
        }
        if (at == start || ":=".indexOf(text.charAt(at - 1)) < 0) {
            return false;
        }
        while (at > start && !isWordPart(at - 1)) {
            at--;
        }
        int keyEnd = at;
        while (at > start && isWordPart(at - 1)) {
            at--;
        }
        return isSecretKey(text.substring(at, keyEnd));
    }

    private void hideByKey() {
        boolean inComment = false;
        int first = skip(start, " \t");
        for (int at = first; at < end; ) {
            inComment |= text.charAt(at) == '#' || startsWith("//", at) || startsWith("--", at) || startsWith("/*", at);
            int wordEnd = at;
            while (wordEnd < end && isWordPart(wordEnd)) {
                wordEnd++;
            }
            if (wordEnd == at) {
                at++;
                continue;
            }
            String word = text.substring(at, wordEnd);
            if (Secrets.isSecretText(word)) {
                hidden.set(at, wordEnd);
            }
            int value = valueAfter(at, wordEnd, inComment || at == first || word.indexOf('.') > 0);
            at = value < end && isSecretKey(word) ? hideValue(value) : wordEnd;
        }
    }

    /** Where the value starts if a word is a key, else the line's end. In prose and conf files a space is enough. */
    private int valueAfter(int wordStart, int wordEnd, boolean spaceSeparates) {
        int closed = skip(wordEnd, QUOTES + "\\]");
        int next = skip(closed, " \t");
        if (next == end) {
            return end;
        }
        char separator = text.charAt(next);
        if (separator == '=' || separator == ':') {
            return skip(next, "=:> \t");
        }
        if (separator == ',') {
            int opening = wordStart - 1;
            while (opening > start && (QUOTES + " \t").indexOf(text.charAt(opening)) >= 0) {
                opening--;
            }
            boolean isFirstArgument = opening <= start || text.charAt(opening) == '(';
            return closed > wordEnd && isFirstArgument ? skip(next + 1, " \t") : end;
        }
        return next > closed && (spaceSeparates || (closed == wordEnd && isQuote(next))) ? next : end;
    }

    /** Hides a quoted item of a list or object up to its closing quote, and any other value to the line's end. */
    private int hideValue(int from) {
        if (skip(from, "{[( \t") == end) {
            return end;
        }
        if (isQuote(from)) {
            int close = from + 1;
            while (close < end && text.charAt(close) != text.charAt(from)) {
                close += text.charAt(close) == '\\' ? 2 : 1;
            }
            int next = close < end ? skip(close + 1, " \t") : -1;
            boolean interpolates = next >= 0 && text.substring(from, close).contains("${");
            if (next == end || (next >= 0 && !interpolates && ",})]".indexOf(text.charAt(next)) >= 0)) {
                hidden.set(from + 1, close);
                return close + 1;
            }
        }
        hidden.set(from, end);
        return end;
    }

    /** Tests each run between spaces and quotes, and each two in a row for the likes of {@code Bearer abc}. */
    private void hideByText() {
        String previous = "";
        for (int at = skip(start, QUOTES + " \t"); at < end; ) {
            int stop = at;
            while (stop < end && !isQuote(stop) && text.charAt(stop) != ' ' && text.charAt(stop) != '\t') {
                stop++;
            }
            String run = text.substring(at, stop);
            // A run that ends in "=" is a key, which stays readable.
            boolean isSecret = Secrets.isSecretText(run.endsWith("=") ? run.substring(0, run.length() - 1) : run);
            if (isSecret) {
                hidden.set(at, stop);
            } else if (!previous.isEmpty() && !run.endsWith("=") && Secrets.isSecretText(previous + " " + run)) {
                hidden.set(at, end);
                return;
            }
            previous = isSecret || run.endsWith("=") || (stop < end && isQuote(stop)) ? "" : run;
            at = skip(stop, QUOTES + " \t");
        }
    }

    private static boolean isSecretKey(String word) {
        return Secrets.isSecretKey(word) && !NAMING_KEYS.contains(word);
    }

    private boolean isWordPart(int at) {
        char c = text.charAt(at);
        return Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '-';
    }

    private boolean isQuote(int at) {
        return QUOTES.indexOf(text.charAt(at)) >= 0;
    }

    private boolean startsWith(String marker, int at) {
        return text.startsWith(marker, at);
    }

    private int skip(int from, String characters) {
        int at = from;
        while (at < end && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }
}
