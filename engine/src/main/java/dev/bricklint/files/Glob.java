package dev.bricklint.files;

/**
 * A path pattern: {@code *}, {@code ?} and {@code [a-z]} within a segment, {@code **} across segments, and {@code
 * {a,b}}. Matching takes time in proportion to the pattern times the path.
 */
public final class Glob {
    private final com.google.re2j.Pattern pattern;

    private Glob(com.google.re2j.Pattern pattern) {
        this.pattern = pattern;
    }

    /** Throws {@link IllegalArgumentException} when brackets or braces do not pair up. */
    public static Glob of(String glob) {
        try {
            return new Glob(com.google.re2j.Pattern.compile(toRegex(glob), com.google.re2j.Pattern.DOTALL));
        } catch (com.google.re2j.PatternSyntaxException malformed) {
            throw new IllegalArgumentException("the pattern has an unclosed or empty [ ] or { }", malformed);
        }
    }

    public static boolean hasWildcards(String text) {
        return firstWildcard(text) < text.length();
    }

    /** The deepest directory that holds every match. */
    public static String baseDirectory(String glob) {
        return RelativePaths.parent(glob.substring(0, firstWildcard(glob)));
    }

    public boolean matches(String path) {
        return pattern.matches(path);
    }

    private static int firstWildcard(String text) {
        int at = 0;
        while (at < text.length() && "*?[{".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static String toRegex(String glob) {
        StringBuilder regex = new StringBuilder();
        int braces = 0;
        for (int at = 0; at < glob.length(); at++) {
            char c = glob.charAt(at);
            if (glob.startsWith("**/", at)) {
                regex.append("(?:.*/)?");
                at += 2;
            } else if (glob.startsWith("**", at)) {
                regex.append(".*");
                at++;
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' ? "[^/]*" : "[^/]");
            } else if (c == '[') {
                int close = glob.indexOf(']', at);
                int end = close < 0 ? glob.length() : close + 1;
                regex.append(glob.substring(at, end).replace("[!", "[^"));
                at = end - 1;
            } else if (c == '{') {
                braces++;
                regex.append("(?:");
            } else if (braces > 0 && (c == ',' || c == '}')) {
                braces -= c == '}' ? 1 : 0;
                regex.append(c == '}' ? ')' : '|');
            } else {
                char literal = c == '\\' && at + 1 < glob.length() ? glob.charAt(++at) : c;
                regex.append("\\.+*?()|[]{}^$".indexOf(literal) >= 0 ? "\\" : "")
                        .append(literal);
            }
        }
        return regex.toString();
    }
}
