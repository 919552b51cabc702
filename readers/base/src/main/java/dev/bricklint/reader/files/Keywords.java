package dev.bricklint.reader.files;

import dev.bricklint.text.InputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;

/** Looks for any of some ASCII words in a file, to spare the parsing of files that have none. */
public final class Keywords {
    /** Data files can be huge, and one that declares compute says so long before this. */
    private static final int BYTES_SEARCHED = 1 << 20;

    private final byte[][] words;
    private final int shortest;

    /** For each pair of letters, how far into a word it can end. Most are in no word, so the search takes long steps. */
    private final byte[] reach = new byte[1 << 14];

    /** The pairs of letters that some word starts with. */
    private final boolean[] opens = new boolean[1 << 14];

    /** The words have from 3 to 127 letters. */
    public Keywords(Collection<String> sought) {
        words = new byte[sought.size()][];
        int least = Byte.MAX_VALUE;
        int count = 0;
        for (String word : sought) {
            words[count] = word.getBytes(StandardCharsets.US_ASCII);
            opens[pair(words[count++], 1)] = true;
            least = Math.min(least, word.length());
        }
        shortest = least;
        for (int at = 1; at < shortest; at++) {
            for (byte[] word : words) {
                reach[pair(word, at)] = (byte) at;
            }
        }
    }

    /** False for a file that cannot be opened, since nothing then suggests that it holds compute. */
    public boolean anyIn(Repository repository, String path) {
        try {
            return repository.search(path, this, () -> anyIn(repository.head(path, BYTES_SEARCHED)));
        } catch (InputException unreadable) {
            return false;
        }
    }

    private boolean anyIn(byte[] content) {
        // Without its zero bytes, UTF-16 spells ASCII as UTF-8 does.
        byte[] bytes = content.length > 3 && (content[2] == 0 || content[3] == 0)
                ? new String(content, StandardCharsets.ISO_8859_1)
                        .replace("\0", "")
                        .getBytes(StandardCharsets.ISO_8859_1)
                : content;
        for (int at = shortest - 1; at < bytes.length; ) {
            // As pair, written out because this is the hot loop and runs before calls are inlined.
            int step = shortest - 1 - reach[(bytes[at - 1] & 0x7f) << 7 | (bytes[at] & 0x7f)];
            if (step == 0 && opens[pair(bytes, at - shortest + 2)] && startsWord(bytes, at - shortest + 1)) {
                return true;
            }
            at += step == 0 ? 1 : step;
        }
        return false;
    }

    private boolean startsWord(byte[] bytes, int start) {
        for (byte[] word : words) {
            if (word[2] == bytes[start + 2]
                    && Arrays.equals(word, 0, word.length, bytes, start, Math.min(bytes.length, start + word.length))) {
                return true;
            }
        }
        return false;
    }

    private static int pair(byte[] bytes, int end) {
        return (bytes[end - 1] & 0x7f) << 7 | (bytes[end] & 0x7f);
    }
}
