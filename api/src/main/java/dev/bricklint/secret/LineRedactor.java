package dev.bricklint.secret;

import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Hides credentials in source text: what the analysis found sensitive, and what looks like one. Each line is scanned
 * once, however often it is shown. Only {@link #hides} is safe for several threads.
 */
public final class LineRedactor {
    private final SecretIndex listed;
    private final Map<SourceText, Scan> scans = new HashMap<>();
    private final Map<SourceText, Set<String>> secretNames = new HashMap<>();

    /** The lines of a text that have been scanned, and the offsets to hide. */
    private record Scan(BitSet lines, BitSet hidden) {}

    /** Takes the places where the analysis found sensitive values. */
    public LineRedactor(SecretIndex listed) {
        this.listed = listed;
    }

    /** Lines that are in no file, such as those a fix would write, with what looks like a credential masked. */
    public static String redact(String text) {
        return new LineRedactor(SecretIndex.EMPTY).redact(new SourceText("", text).span(0, text.length()));
    }

    /** The text of a span, such as {@link SourceText#line}, with {@link Secrets#MASK} for each hidden part. */
    public String redact(Span span) {
        BitSet secret = hiddenIn(span);
        StringBuilder safe = new StringBuilder();
        boolean masking = false;
        for (int at = span.start(); at < span.end(); at++) {
            char c = span.source().content().charAt(at);
            boolean masked = secret.get(at) && c != '\n' && c != '\r';
            if (!masked) {
                safe.append(c);
            } else if (!masking) {
                safe.append(Secrets.MASK);
            }
            masking = masked;
        }
        return safe.toString();
    }

    /** Whether anything is hidden on the lines that a span touches. */
    public boolean hidesOnLinesOf(Span span) {
        int first = hiddenIn(span).nextSetBit(span.source().line(span.line()).start());
        return first >= 0 && first < span.source().line(span.endLine()).end();
    }

    /**
     * Hides the value on a line that does not parse, if it may be a variable's. Nothing else can tell whether that
     * variable is sensitive.
     */
    public void distrust(Span inputError) {
        Span line = inputError.source().line(inputError.line());
        String text = inputError.source().content().substring(line.start(), line.end());
        int key = isVariableFile(inputError.path()) ? 0 : text.indexOf("default");
        if (key < 0) {
            return;
        }
        int at = key;
        while (at < text.length() && isNamePart(text.charAt(at))) {
            at++;
        }
        boolean assigns = at < text.length() && "=:".indexOf(text.charAt(at)) >= 0;
        if (assigns || isVariableFile(inputError.path())) {
            int value = assigns ? at + 1 : 0;
            hiddenIn(line).set(line.end() - text.substring(value).stripLeading().length(), line.end());
        }
    }

    private static boolean isVariableFile(String path) {
        return path.contains(".tfvars") || path.endsWith("variable-overrides.json");
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || "_-\"{ \t".indexOf(c) >= 0;
    }

    /** Whether a value must not be shown: it is sensitive, looks like a credential, or has the same literal as one. */
    public boolean hides(Value value) {
        return value.isSensitive()
                || listed.within(value.at()
                                .source()
                                .span(value.at().start(), value.at().start() + 1))
                        .get(0)
                || (value instanceof Str text && Secrets.isSecretText(text.text()));
    }

    /** The offsets to hide in a span's file, complete for the lines that the span touches. */
    public BitSet hiddenIn(Span span) {
        Scan scan = scans.get(span.source());
        if (scan == null) {
            scan = new Scan(new BitSet(), new BitSet());
            scans.put(span.source(), scan);
        }
        for (int line = span.line(); line <= span.endLine(); line++) {
            if (!scan.lines().get(line)) {
                scan.lines().set(line);
                BitSet found = SecretScanner.scan(span.source(), line);
                hideSecretConstant(span.source().line(line), found);
                found.or(listed.within(span.source().line(line)));
                int start = span.source().line(line).start();
                for (int at = found.nextSetBit(0); at >= 0; at = found.nextSetBit(at + 1)) {
                    scan.hidden().set(start + at);
                }
            }
        }
        return scan.hidden();
    }

    /** Hides the text in {@code X = "text"} if the Python around it passes X as a credential. */
    private void hideSecretConstant(Span line, BitSet hidden) {
        String text = line.text();
        int equals = line.path().endsWith(".py") ? text.indexOf('=') : -1;
        String value = text.substring(equals + 1).stripLeading();
        if (equals > 0
                && (value.startsWith("\"") || value.startsWith("'"))
                && secretNames
                        .computeIfAbsent(line.source(), SecretReferences::inPython)
                        .contains(text.substring(0, equals).split(":", -1)[0].strip())) {
            hidden.set(text.length() - value.length(), text.length());
        }
    }
}
