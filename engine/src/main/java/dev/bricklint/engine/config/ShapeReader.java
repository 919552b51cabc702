package dev.bricklint.engine.config;

import dev.bricklint.reader.files.Glob;
import dev.bricklint.reader.files.RelativePaths;
import dev.bricklint.result.Notice;
import dev.bricklint.text.Span;
import dev.bricklint.text.Spelling;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Str;
import dev.bricklint.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads values of an expected shape. It notes each mistake and reads on, so that one run shows them all. */
final class ShapeReader {
    private static final int MOST_LISTED = 10;

    private final Map<Span, Notice> mistakes = new TreeMap<>();

    void mistake(Span at, String message) {
        mistakes.putIfAbsent(at, new Notice(true, message, at));
    }

    void unknown(Span at, String noun, String name, Collection<String> valid) {
        String hint = Spelling.nearest(name, valid)
                .map(nearest -> "; did you mean \"" + nearest + "\"?")
                .orElse(valid.isEmpty() || valid.size() > MOST_LISTED ? "" : "; use " + String.join(", ", valid));
        mistake(at, "unknown " + noun + " \"" + name + "\"" + hint);
    }

    boolean hasMistakes() {
        return !mistakes.isEmpty();
    }

    void refuseIfWrong() throws ConfigException {
        if (!mistakes.isEmpty()) {
            throw new ConfigException(new ArrayList<>(mistakes.values()));
        }
    }

    /** A mapping with any keys. Nothing at all is an empty one. */
    Obj mapping(Value value, String what) {
        if (value instanceof Obj obj) {
            return obj;
        }
        if (!(value instanceof Absent)) {
            mistake(value.at(), what + " must be a mapping of keys to values");
        }
        return Obj.empty(value.origin());
    }

    /** A mapping with none but the given keys. */
    Obj fields(Value value, String what, List<String> keys) {
        Obj obj = mapping(value, what);
        for (String key : obj.keys()) {
            if (!keys.contains(key)) {
                unknown(obj.keySpan(key), "key", key, keys);
            }
        }
        return obj;
    }

    /** Notes the keys that a mapping lacks, unless a mistake in it, such as a misspelt key, may be why. */
    void require(Obj obj, String what, String... keys) {
        List<String> missing = new ArrayList<>();
        for (String key : keys) {
            if (obj.get(key) instanceof Absent) {
                missing.add(key);
            }
        }
        if (!missing.isEmpty() && !hasMistakeIn(obj.at())) {
            mistake(obj.at(), what + " needs " + String.join(" and ", missing));
        }
    }

    private boolean hasMistakeIn(Span extent) {
        for (Span at : mistakes.keySet()) {
            if (extent.contains(at)) {
                return true;
            }
        }
        return false;
    }

    /** The items of a list. A single item needs no brackets. */
    static List<Value> items(Value value) {
        return value instanceof Seq seq ? seq.items() : value instanceof Absent ? List.of() : List.of(value);
    }

    /** The items of a list that are text. */
    List<Str> texts(Value value, String what) {
        List<Str> texts = new ArrayList<>();
        for (Value item : items(value)) {
            String text = text(item, what);
            if (text != null) {
                texts.add(new Str(text, item.origin()));
            } else {
                mistake(item.at(), what + " must be text");
            }
        }
        return texts;
    }

    @Nullable
    String text(Value value, String what) {
        String text = value.asText().orElse("").strip();
        return expect(value, text.isEmpty() ? null : text, what, "text");
    }

    @Nullable
    BigDecimal number(Value value, String what) {
        BigDecimal number = value.asNumber().orElse(BigDecimal.ZERO);
        return expect(value, number.signum() > 0 ? number : null, what, "a number above 0");
    }

    @Nullable
    Integer integer(Value value, String what) {
        BigDecimal number = value.asNumber().orElse(BigDecimal.ZERO);
        boolean fits = number.signum() > 0 && number.compareTo(BigDecimal.valueOf(number.intValue())) == 0;
        return expect(value, fits ? Integer.valueOf(number.intValue()) : null, what, "a whole number above 0");
    }

    @Nullable
    Boolean flag(Value value, String what) {
        return expect(value, value.asBoolean().orElse(null), what, "true or false");
    }

    /** One of some lower-case words, written in any letter case. */
    @Nullable
    String word(Value value, String what, List<String> words) {
        String text = text(value, what);
        if (text == null) {
            return null;
        }
        String word = text.toLowerCase(Locale.ROOT);
        if (!words.contains(word)) {
            unknown(value.at(), what, text, words);
            return null;
        }
        return word;
    }

    /** A path pattern, written with or without {@code ./} before it and {@code /} after it. */
    @Nullable
    Glob glob(Str pattern) {
        String normal = RelativePaths.resolve("", pattern.text());
        try {
            return Glob.of(normal.isEmpty() ? "." : normal);
        } catch (IllegalArgumentException malformed) {
            mistake(pattern.at(), String.valueOf(malformed.getMessage()));
            return null;
        }
    }

    private <T> @Nullable T expect(Value value, @Nullable T read, String what, String expected) {
        if (read == null && !(value instanceof Absent)) {
            mistake(value.at(), what + " must be " + expected);
        }
        return read;
    }
}
