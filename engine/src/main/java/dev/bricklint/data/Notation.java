package dev.bricklint.data;

import dev.bricklint.text.Flaw;
import dev.bricklint.text.FlawException;
import dev.bricklint.value.Makeup;
import dev.bricklint.value.Ref;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;

/** Decodes text that is itself a value, and so may be partly unknown or one of several. */
enum Notation {
    JSON,
    YAML;

    Value decode(Value text) {
        if (text instanceof Unknown unknown && unknown.isChoice()) {
            return unknown.map(this::decode);
        }
        if (text instanceof Ref ref) {
            return ref.asUnknown();
        }
        Makeup makeup = Splicer.makeupOf(text);
        if (makeup instanceof Makeup.Encoded encoded) {
            return text.origin().handDown(encoded.document());
        }
        if (text instanceof Unknown unknown) {
            return makeup == null ? unknown : decodePartly(unknown);
        }
        if (text.asText().isEmpty()) {
            throw FlawException.invalid(text.at(), "only a string can be decoded as " + this);
        }
        return read(text);
    }

    /** Decodes text whose faults the unknown parts may yet mend. */
    Value decodePartly(Unknown text) {
        try {
            return text.isChoice() ? decode(text) : read(text);
        } catch (FlawException malformed) {
            if (malformed.flaw().kind() == Flaw.Kind.LIMIT) {
                throw malformed;
            }
            return new Unknown(text.reason(), text.origin());
        }
    }

    private Value read(Value text) {
        Document document = Splicer.splice(text, this);
        return text.origin().handDown(this == JSON ? JsonReader.read(document) : YamlReader.read(document));
    }
}
