package dev.bricklint.source.python.syntax;

import dev.bricklint.reader.files.Range;
import dev.bricklint.source.notebook.Snippet;
import dev.bricklint.source.python.syntax.Token.Category;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns Python text into tokens, with indentation made explicit. */
final class Tokenizer {
    private static final Set<String> KEYWORDS = Set.of(("False None True and as assert async await break class continue"
                    + " def del elif else except finally for from global if import in is lambda nonlocal not or pass"
                    + " raise return try while with yield")
            .split(" "));

    /** Most symbols are one character long. These instances equal the parser's literals by identity, which is quickest. */
    private static final String[] SINGLE = new String[128];

    static {
        for (char symbol = '!'; symbol <= '~'; symbol++) {
            SINGLE[symbol] = String.valueOf(symbol).intern();
        }
    }

    private final Snippet code;
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Integer> indents = new ArrayDeque<>();
    private final Deque<Integer> brackets = new ArrayDeque<>();
    /** One instance of each word, which keeps trees small and makes names quick to look up. */
    private final Map<String, String> words = new HashMap<>();

    private final StringLexer strings = new StringLexer(this);
    final List<Range> comments = new ArrayList<>();
    final String text;

    /** The text again, since a cold JVM pays several calls for each {@code charAt}. */
    private final char[] characters;

    int at;

    Tokenizer(Snippet code) {
        this.code = code;
        this.text = code.text();
        this.characters = text.toCharArray();
    }

    List<Token> tokenize() {
        while (startLine()) {
            while (skipBlanks()) {
                token();
            }
            if (!brackets.isEmpty()) {
                throw inputError(brackets.peek(), "this bracket is never closed");
            }
            add(Category.NEWLINE, "", at);
        }
        for (int open = indents.size(); open > 1; open--) {
            add(Category.DEDENT, "", at);
        }
        add(Category.END, "", at);
        return tokens;
    }

    /** Moves to the next line that holds code. As in IPython, the first one sets the margin. */
    private boolean startLine() {
        int column = 0;
        for (; at < characters.length; at++) {
            switch (characters[at]) {
                case ' ', '\u00A0' -> column++;
                case '\t' -> column += 8 - column % 8;
                case '\f', '\r', '\n' -> column = 0;
                case '#' -> at = commentEnd() - 1;
                default -> {
                    int start = at;
                    if (skipBlanks()) {
                        indent(column);
                        return true;
                    }
                    at = Math.max(start, at - 1);
                }
            }
        }
        return false;
    }

    private void indent(int column) {
        if (indents.isEmpty()) {
            indents.push(column);
        } else if (column > indents.element()) {
            indents.push(column);
            add(Category.INDENT, "", at);
        }
        while (column < indents.element()) {
            indents.pop();
            if (indents.isEmpty() || column > indents.element()) {
                throw inputError(at, "this indentation matches no outer block");
            }
            add(Category.DEDENT, "", at);
        }
    }

    /** Skips to the next token; false at the end of the logical line. */
    boolean skipBlanks() {
        while (at < characters.length) {
            char next = characters[at];
            if (next == ' ' || next == '\t' || next == '\f' || next == '\u00A0') {
                at++;
            } else if (next == '#') {
                at = commentEnd();
            } else if (next == '\\' && isLineBreak(peek(1))) {
                at += text.startsWith("\r\n", at + 1) ? 3 : 2;
            } else if (!isLineBreak(next)) {
                return true;
            } else if (brackets.isEmpty()) {
                return false;
            } else {
                at++;
            }
        }
        return false;
    }

    void token() {
        int start = at;
        char first = characters[at];
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            number();
        } else if (isNamePart(first)) {
            while (at < characters.length && isNamePart(characters[at])) {
                at++;
            }
            String word = text.substring(start, at);
            if ((peek(0) == '"' || peek(0) == '\'') && StringLexer.isPrefix(word)) {
                strings.string(word);
            } else {
                add(KEYWORDS.contains(word) ? Category.SYMBOL : Category.NAME, shared(word), start);
            }
        } else if (first == '"' || first == '\'') {
            strings.string("");
        } else if ((first == '%' || first == '!') && expectsMagic()) {
            at = lineEnd();
            while (characters[at - 1] == '\\' && at < characters.length) {
                at += text.startsWith("\r\n", at) ? 2 : 1;
                at = lineEnd();
            }
            add(Category.OPAQUE, "", start);
        } else {
            symbol(first);
        }
    }

    private String shared(String word) {
        String earlier = words.putIfAbsent(word, word);
        return earlier == null ? word : earlier;
    }

    /** Every name and keyword in the code. */
    Set<String> words() {
        return words.keySet();
    }

    private boolean expectsMagic() {
        if (tokens.isEmpty()) {
            return true;
        }
        Token last = tokens.get(tokens.size() - 1);
        return switch (last.category()) {
            case NEWLINE, INDENT, DEDENT -> true;
            default -> last.is("=") && brackets.isEmpty();
        };
    }

    private void number() {
        int start = at;
        if (peek(0) == '0' && "xXoObB".indexOf(peek(1)) >= 0) {
            at += 2;
            skipDigits(Character.toLowerCase(peek(-1)) == 'x' ? 16 : 10);
        } else {
            skipDigits(10);
            if (peek(0) == '.') {
                at++;
                skipDigits(10);
            }
            int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
            if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + sign))) {
                at += 1 + sign;
                skipDigits(10);
            }
            at += peek(0) == 'j' || peek(0) == 'J' ? 1 : 0;
        }
        add(Category.NUMBER, text.substring(start, at), start);
    }

    private void skipDigits(int radix) {
        while (peek(0) == '_' || Character.digit(peek(0), radix) >= 0) {
            at++;
        }
    }

    private void symbol(char first) {
        int start = at++;
        switch (first) {
            case '(', '[', '{' -> {
                brackets.push(start);
                if (brackets.size() > Limit.NESTING.maximum()) {
                    throw Limit.NESTING.exceeded(code.span(start, at));
                }
            }
            case ')', ']', '}' -> {
                if (brackets.isEmpty() || "([{".indexOf(characters[brackets.pop()]) != ")]}".indexOf(first)) {
                    throw inputError(start, "this bracket matches no opening one");
                }
            }
            case ',', ';', '~' -> {}
            case '.' -> at += text.startsWith("..", at) ? 2 : 0;
            case '*', '/', '<', '>' -> {
                at += peek(0) == first ? 1 : 0;
                at += peek(0) == '=' ? 1 : 0;
            }
            case '-' -> at += peek(0) == '=' || peek(0) == '>' ? 1 : 0;
            case '+', '%', '&', '|', '^', '@', '=', '!', ':' -> at += peek(0) == '=' ? 1 : 0;
            default -> throw inputError(start, "this character cannot stand here");
        }
        add(Category.SYMBOL, at == start + 1 ? SINGLE[first] : text.substring(start, at), start);
    }

    /** Moves past the characters that mean nothing special in a string, and returns them. */
    String plainText(boolean spansLines) {
        int start = at;
        for (; at < characters.length; at++) {
            switch (characters[at]) {
                case '"', '\'', '\\', '{', '}', '\r' -> {
                    return text.substring(start, at);
                }
                case '\n' -> {
                    if (!spansLines) {
                        return text.substring(start, at);
                    }
                }
                default -> {}
            }
        }
        return text.substring(start);
    }

    int openBrackets() {
        return brackets.size();
    }

    char peek(int ahead) {
        return at + ahead < characters.length ? characters[at + ahead] : 0;
    }

    void add(Category category, String content, int start) {
        tokens.add(new Token(category, content, start, at));
    }

    InputException inputError(int offset, String message) {
        return InputException.invalid(code.span(offset, Math.min(offset + 1, characters.length)), message);
    }

    private int commentEnd() {
        int end = lineEnd();
        comments.add(new Range(at, end));
        return end;
    }

    private int lineEnd() {
        int end = at;
        while (end < characters.length && !isLineBreak(characters[end])) {
            end++;
        }
        return end;
    }

    static boolean isLineBreak(char character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isNamePart(char character) {
        return character < 128
                ? (character >= 'a' && character <= 'z')
                        || character == '_'
                        || (character >= 'A' && character <= 'Z')
                        || isDigit(character)
                : Character.isUnicodeIdentifierPart(character) || Character.isSurrogate(character);
    }
}
