package dev.bricklint.rules;

import dev.bricklint.text.Limit;
import dev.bricklint.text.Span;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Policy patterns are matched as Java does, which can backtrack without end, so the work is counted. */
final class BoundedRegex {
    private static final int LONGEST_PATTERN = 10_000;

    private BoundedRegex() {}

    static boolean isValid(String pattern) {
        try {
            return pattern.length() <= LONGEST_PATTERN && Pattern.compile(pattern) != null;
        } catch (PatternSyntaxException malformed) {
            return false;
        }
    }

    /** Whether the whole text matches. */
    static boolean matches(String pattern, String text, Span at) {
        return Pattern.compile(pattern).matcher(new CountedText(text, at)).matches();
    }

    private static final class CountedText implements CharSequence {
        private final String text;
        private final Span at;
        private long reads;

        CountedText(String text, Span at) {
            this.text = text;
            this.at = at;
        }

        @Override
        public char charAt(int index) {
            Limit.REGEX_STEPS.check(++reads, at);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
