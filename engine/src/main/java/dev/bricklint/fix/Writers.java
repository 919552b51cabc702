package dev.bricklint.fix;

import dev.bricklint.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Writes files side by side. Each write waits for the disk, and thousands of waits in a row would outlast the check. */
final class Writers {
    private static final int THREADS = 16;

    private Writers() {}

    static void writeAll(Map<Path, byte[]> contents) throws IOException {
        List<Callable<Path>> writes = new ArrayList<>();
        contents.forEach((path, content) -> writes.add(() -> {
            AtomicFiles.write(path, content);
            return path;
        }));
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Path> write : threads.invokeAll(writes)) {
                write.get();
            }
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while writing files", interrupted);
        } finally {
            threads.shutdown();
        }
    }
}
