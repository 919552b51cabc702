package dev.bricklint.reader.parallel;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Spreads work over the cores, on threads whose stacks hold the deepest input that the limits allow. */
public final class Workers {
    private static final long STACK_BYTES = 256L << 20;
    private static final int MOST_THREADS = 8;

    private Workers() {}

    private static final class Worker extends Thread {
        Worker(Runnable work) {
            super(null, work, "bricklint-worker", STACK_BYTES);
            setDaemon(true);
        }
    }

    /** Starts a thread with such a stack. It takes its share of the work that it spreads. */
    public static Thread start(Runnable work) {
        Thread worker = new Worker(work);
        worker.start();
        return worker;
    }

    /** The results in the order of the items. What the work throws for the earliest item is passed on. */
    public static <T, R> List<R> map(Collection<T> items, Function<T, R> work) {
        Batch<T, R> batch = new Batch<>(new ArrayList<>(items), work);
        boolean takesPart = Thread.currentThread() instanceof Worker;
        int threads = Math.min(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()), items.size());
        for (int started = takesPart ? 1 : 0; started < threads; started++) {
            start(batch);
        }
        if (takesPart) {
            batch.run();
        }
        return batch.results();
    }

    /** As {@link #map}, with each result under its item. */
    public static <T, R> Map<T, R> toMap(Collection<T> items, Function<T, R> work) {
        Iterator<R> results = map(items, work).iterator();
        Map<T, R> byItem = new LinkedHashMap<>();
        for (T item : items) {
            byItem.put(item, results.next());
        }
        return byItem;
    }

    /** The items of one call. Every thread that runs it takes the next, until all are taken or one fails. */
    private static final class Batch<T, R> implements Runnable {
        private final List<T> items;
        private final Function<T, R> work;
        private final List<R> results;
        private int next;
        private int running;

        private int failed = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Batch(List<T> items, Function<T, R> work) {
            this.items = items;
            this.work = work;
            this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
        }

        @Override
        public void run() {
            for (int index = take(); index >= 0; index = take()) {
                try {
                    results.set(index, work.apply(items.get(index)));
                } catch (Throwable thrown) {
                    fail(index, thrown);
                } finally {
                    finish();
                }
            }
        }

        private synchronized int take() {

            if (next == items.size()
                    || failure != null
                    || Thread.currentThread().isInterrupted()) {
                return -1;
            }
            running++;
            return next++;
        }

        private synchronized void fail(int index, Throwable thrown) {
            if (index < failed) {
                failed = index;
                failure = thrown;
            }
        }

        private synchronized void finish() {
            running--;
            if (running == 0) {
                notifyAll();
            }
        }

        synchronized List<R> results() {
            try {
                while (running > 0 || (next < items.size() && failure == null)) {
                    wait();
                }
            } catch (InterruptedException interrupted) {
                next = items.size();
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted", interrupted);
            }
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw failure instanceof RuntimeException thrown ? thrown : new IllegalStateException(failure);
            }
            return results;
        }
    }
}
