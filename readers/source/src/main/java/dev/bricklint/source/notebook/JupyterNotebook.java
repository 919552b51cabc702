package dev.bricklint.source.notebook;

import dev.bricklint.source.notebook.Cell.Language;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Limit;
import dev.bricklint.text.SourceText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/** Streams through an {@code .ipynb} file for its code cells. Outputs are skipped, not decoded. */
final class JupyterNotebook {
    private static final JsonFactory JSON = new JsonFactory();

    private final SourceText source;
    private final JsonParser json;
    private final List<Snippet> code = new ArrayList<>();
    private @Nullable Language language;
    private long codeCharacters;
    private int nextEscape = -1;

    private JupyterNotebook(SourceText source, JsonParser json) {
        this.source = source;
        this.json = json;
    }

    static List<Cell> cells(SourceText source) {
        try (JsonParser json =
                JSON.createParser(ObjectReadContext.empty(), source.content().toCharArray())) {
            return new JupyterNotebook(source, json).read();
        } catch (StreamConstraintsException tooDeep) {
            throw Limit.NESTING.exceeded(source.span(0, 0));
        } catch (JacksonException malformed) {
            long offset = malformed.getLocation() == null
                    ? 0
                    : malformed.getLocation().getCharOffset();
            int at = (int) Math.max(0, Math.min(offset, source.content().length()));
            throw InputException.invalid(source.span(at, at), "the notebook is not valid JSON");
        }
    }

    private List<Cell> read() {
        boolean hasCells = false;
        if (json.nextToken() == JsonToken.START_OBJECT) {
            for (String key = nextMember(); key != null; key = nextMember()) {
                if (key.equals("cells") && json.isExpectedStartArrayToken()) {
                    hasCells = true;
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        readCell();
                    }
                } else if (key.equals("metadata") && json.isExpectedStartObjectToken()) {
                    readMetadata();
                } else {
                    json.skipChildren();
                }
            }
        }
        if (!hasCells) {
            throw InputException.invalid(source.span(0, 0), "the notebook has no list of cells");
        }
        List<Cell> cells = new ArrayList<>();
        for (Snippet snippet : code) {
            cells.add(Cell.of(snippet, language == null ? Language.PYTHON : language));
        }
        return cells;
    }

    /** Databricks' own record of the language wins over Jupyter's, which often says Python whatever the cells hold. */
    private void readMetadata() {
        for (String section = nextMember(); section != null; section = nextMember()) {
            if (!json.isExpectedStartObjectToken()) {
                json.skipChildren();
                continue;
            }
            boolean decisive = section.equals("application/vnd.databricks.v1+notebook");
            String languageKey = section.equals("language_info") ? "name" : "language";
            for (String key = nextMember(); key != null; key = nextMember()) {
                if (key.equals(languageKey)
                        && json.hasToken(JsonToken.VALUE_STRING)
                        && (decisive || language == null)) {
                    language = Language.named(json.getString());
                }
                json.skipChildren();
            }
        }
    }

    private void readCell() {
        if (!json.isExpectedStartObjectToken()) {
            json.skipChildren();
            return;
        }
        boolean isCode = false;
        Snippet.Builder text = new Snippet.Builder();
        for (String key = nextMember(); key != null; key = nextMember()) {
            if (key.equals("cell_type")) {
                isCode = json.hasToken(JsonToken.VALUE_STRING)
                        && json.getString().strip().equalsIgnoreCase("code");
            } else if (key.equals("source") && json.isExpectedStartArrayToken()) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    addString(text);
                    json.skipChildren();
                }
            } else if (key.equals("source")) {
                addString(text);
            }
            json.skipChildren();
        }
        if (isCode) {
            codeCharacters += text.length() + 1;
            Limit.CODE_CHARACTERS.check(codeCharacters, source.span(0, 0));
            code.add(text.build(source.span(0, 0)));
        }
    }

    /** Moves to the value of the next member and returns its key. */
    private @Nullable String nextMember() {
        String key = json.nextName();
        if (key != null) {
            json.nextToken();
        }
        return key;
    }

    /** Walks the decoded and the written string side by side, to place each escape. */
    private void addString(Snippet.Builder text) {
        if (!json.hasToken(JsonToken.VALUE_STRING)) {
            return;
        }
        String written = source.content();
        int at = (int) json.currentTokenLocation().getCharOffset() + 1;
        String decoded = json.getString();
        for (int done = 0; done < decoded.length(); ) {
            if (nextEscape < at) {
                int found = written.indexOf('\\', at);
                nextEscape = found < 0 ? written.length() : found;
            }
            int length = Math.min(decoded.length() - done, nextEscape - at);
            int width = length > 0 ? length : written.charAt(at + 1) == 'u' ? 6 : 2;
            length = Math.max(length, 1);
            text.add(decoded.substring(done, done + length), source.span(at, at + width));
            done += length;
            at += width;
        }
    }
}
