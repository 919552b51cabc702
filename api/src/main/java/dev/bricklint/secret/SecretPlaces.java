package dev.bricklint.secret;

import dev.bricklint.text.Span;
import dev.bricklint.value.Alternative;
import dev.bricklint.value.Num;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Seq;
import dev.bricklint.value.Str;
import dev.bricklint.value.StringParts;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Collects where sensitive values are written. A value may be known as sensitive only by the key or variable that it
 * ends up in, while its literal stands in another file under any name.
 */
public final class SecretPlaces {
    private final Set<Span> places = new LinkedHashSet<>();
    private final Deque<String> keys = new ArrayDeque<>();
    private final Set<StringParts> visited = Collections.newSetFromMap(new IdentityHashMap<>());

    public List<Span> all() {
        return List.copyOf(places);
    }

    /** Searches settings that {@link SecretMarker} has marked. */
    public void search(Value value) {
        if (value instanceof Obj object) {
            for (String key : object.keys()) {
                if (!SecretMarker.RULE_SYNTAX.contains(key)) {
                    keys.push(key);
                    search(object.get(key));
                    keys.pop();
                }
            }
        } else if (value instanceof Seq sequence) {
            for (Value item : sequence.items()) {
                search(item);
            }
        } else if (value instanceof Unknown choice && choice.isChoice()) {
            for (Alternative alternative : choice.alternatives()) {
                search(alternative.value());
            }
        } else if (value.isSensitive()) {
            addLiterals(value, isCredential(value));
        }
    }

    /** Any part of a credential may be the secret. Of other sensitive text, only the sensitive parts are. */
    private boolean isCredential(Value value) {
        for (String key : keys) {
            if (Secrets.holdsCredential(key)) {
                return true;
            }
        }
        return value instanceof Str text && Secrets.isSecretText(text.text());
    }

    private void addLiterals(Value value, boolean allParts) {
        StringParts parts = value instanceof Str text
                ? text.stringParts()
                : value instanceof Unknown unknown ? unknown.stringParts() : null;
        if (value instanceof Str text && text.text().startsWith("{{secrets/")) {
            // This names a secret and holds none, so a part such as the environment's name stays readable.
            return;
        }
        if (value instanceof Str || value instanceof Num) {
            places.add(value.at());
        }
        List<Value> inputs = parts instanceof StringParts.Spliced spliced
                ? spliced.parts()
                : parts instanceof StringParts.Computed computed ? computed.inputs() : List.of();
        if (!inputs.isEmpty() && visited.add(parts)) {
            for (Value input : inputs) {
                if (allParts || input.isSensitive()) {
                    addLiterals(input, allParts);
                }
            }
        }
    }
}
