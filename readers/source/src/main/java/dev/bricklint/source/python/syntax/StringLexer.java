package dev.bricklint.source.python.syntax;

import dev.bricklint.source.python.syntax.Token.Category;
import java.util.Locale;

/** The part of the tokenizer that reads string literals. It hands the fields of f-strings back for their tokens. */
final class StringLexer {
    private record Literal(int start, String quote, boolean raw, boolean template) {}

    private final Tokenizer in;

    StringLexer(Tokenizer in) {
        this.in = in;
    }

    static boolean isPrefix(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "r", "u", "b", "f", "br", "rb", "fr", "rf", "t", "tr", "rt" -> true;
            default -> false;
        };
    }

    /** Reads from the opening quote, just after the prefix. */
    void string(String prefix) {
        String flags = prefix.toLowerCase(Locale.ROOT);
        boolean triple = in.peek(1) == in.peek(0) && in.peek(2) == in.peek(0);
        String quote = in.text.substring(in.at, in.at + (triple ? 3 : 1));
        Literal literal = new Literal(
                in.at - prefix.length(), quote, flags.contains("r"), flags.contains("f") || flags.contains("t"));
        in.at += quote.length();
        if (literal.template) {
            in.add(Category.TEMPLATE_START, "", literal.start);
            template(literal, false);
            in.at += quote.length();
            in.add(Category.TEMPLATE_END, "", in.at);
        } else {
            String content = content(literal, false);
            in.at += quote.length();
            in.add(flags.contains("b") ? Category.OPAQUE : Category.STRING, content, literal.start);
        }
    }

    /** Reads text and fields up to the closing quote or, in a format, the closing brace. */
    private void template(Literal literal, boolean inFormat) {
        while (true) {
            int start = in.at;
            String content = content(literal, inFormat);
            if (!content.isEmpty()) {
                in.add(Category.STRING, content, start);
            }
            if (in.peek(0) == '{') {
                field(literal);
            } else if (in.peek(0) == '}' && !inFormat) {
                throw in.inputError(in.at, "a single } in an f-string must be doubled");
            } else {
                return;
            }
        }
    }

    private void field(Literal literal) {
        int start = in.at;
        in.token();
        int depth = in.openBrackets();
        while (in.skipBlanks() && (in.openBrackets() > depth || !endsExpression())) {
            in.token();
            if (in.openBrackets() < depth) {
                throw in.inputError(start, "this field of an f-string is never closed");
            }
        }
        if (in.peek(0) == '!' && Character.isLetter(in.peek(1))) {
            in.at += 2;
            if (in.peek(-1) != 's') {
                in.add(Category.FORMAT, "", in.at);
            }
            in.skipBlanks();
        }
        if (in.peek(0) == ':') {
            in.add(Category.FORMAT, "", in.at++);
            template(literal, true);
        }
        if (in.peek(0) != '}') {
            throw in.inputError(start, "this field of an f-string is never closed");
        }
        in.token();
    }

    private boolean endsExpression() {
        return in.peek(0) == '}' || in.peek(0) == ':' || (in.peek(0) == '!' && in.peek(1) != '=');
    }

    private String content(Literal literal, boolean inFormat) {
        StringBuilder content = new StringBuilder(0);
        char quote = literal.quote.charAt(0);
        while (true) {
            String plain = in.plainText(literal.quote.length() == 3);
            char next = in.peek(0);
            if (next == quote && in.text.startsWith(literal.quote, in.at)) {
                return content.isEmpty() ? plain : content.append(plain).toString();
            }
            content.append(plain);
            if (in.at >= in.text.length()
                    || (Tokenizer.isLineBreak(next) && literal.quote.length() == 1 && !inFormat)) {
                throw in.inputError(literal.start, "this string is never closed");
            }
            if (literal.template && (next == '{' || next == '}')) {
                if (inFormat || in.peek(1) != next) {
                    return content.toString();
                }
                in.at++;
            }
            in.at++;
            if (next == '\\') {
                escape(literal, content);
            } else if (next != '\r' || in.peek(0) != '\n') {
                content.append(next);
            }
        }
    }

    private void escape(Literal literal, StringBuilder content) {
        char next = in.peek(0);
        if (literal.template && (next == '{' || next == '}')) {
            content.append('\\');
            return;
        }
        in.at = Math.min(in.at + (in.text.startsWith("\r\n", in.at) ? 2 : 1), in.text.length());
        int simple = "\\'\"abfnrtv".indexOf(next);
        if (literal.raw) {
            content.append('\\').append(next == '\r' ? '\n' : next);
        } else if (simple >= 0) {
            content.append("\\'\"\007\b\f\n\r\t\013".charAt(simple));
        } else if (next == 'x' || next == 'u' || next == 'U') {
            codePoint(16, next == 'x' ? 2 : next == 'u' ? 4 : 8, content);
        } else if (next >= '0' && next <= '7') {
            in.at--;
            codePoint(8, 3, content);
        } else if (next == 'N' && in.peek(0) == '{') {
            skipCharacterName(content);
        } else if (!Tokenizer.isLineBreak(next)) {
            content.append('\\').append(next);
        }
    }

    private void codePoint(int radix, int mostDigits, StringBuilder content) {
        int value = 0;
        for (int digits = 0; digits < mostDigits && Character.digit(in.peek(0), radix) >= 0; digits++) {
            value = value * radix + Character.digit(in.text.charAt(in.at++), radix);
        }
        content.appendCodePoint(Character.isValidCodePoint(value) ? value : '\uFFFD');
    }

    /** A named character is kept as written: no setting hangs on one. */
    private void skipCharacterName(StringBuilder content) {
        int start = in.at - 2;
        do {
            in.at++;
        } while (Character.isLetterOrDigit(in.peek(0)) || in.peek(0) == ' ' || in.peek(0) == '-');
        in.at += in.peek(0) == '}' ? 1 : 0;
        content.append(in.text, start, in.at);
    }
}
