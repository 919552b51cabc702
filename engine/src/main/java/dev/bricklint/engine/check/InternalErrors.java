package dev.bricklint.engine.check;

import dev.bricklint.result.Notice;
import dev.bricklint.text.InputError;
import dev.bricklint.text.InputException;
import dev.bricklint.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a failure in one part of a run from stopping the others, and records it for the report. */
final class InternalErrors {
    private final Map<String, Notice> notices = new ConcurrentSkipListMap<>();

    /** The work's result, or nothing when it failed. */
    <T> Optional<T> attempt(Supplier<String> what, @Nullable Span at, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (InputException refusal) {
            add(refusal.inputError());
        } catch (Exception | StackOverflowError | LinkageError bug) {
            // A Kotlin rule can throw a checked exception. Its message may quote a sensitive value, so only its type
            // and place are told.
            StackTraceElement[] frames = bug.getStackTrace();
            String where = frames.length == 0 ? "" : " in " + ownFrame(frames);
            add(new Notice(true, what.get() + " failed with " + bug.getClass().getSimpleName() + where, at));
        }
        return Optional.empty();
    }

    void add(InputError inputError) {
        add(new Notice(true, inputError.message(), inputError.at()));
    }

    List<Notice> notices() {
        return new ArrayList<>(notices.values());
    }

    void add(Notice notice) {
        notices.put(notice.at() + " " + notice.message(), notice);
    }

    private static String ownFrame(StackTraceElement[] frames) {
        StackTraceElement frame = Arrays.stream(frames)
                .filter(each -> !each.getClassName().startsWith("java."))
                .findFirst()
                .orElse(frames[0]);
        return frame.getFileName() + ":" + frame.getLineNumber();
    }
}
