package dev.bricklint.prelink;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A JVM generates a class for each lambda when it first meets it, which is a sixth of the work of a cold run. This puts
 * the lambdas of each package into one ordinary class for each interface, and leaves those classes uncompressed.
 */
public final class Prelink {
    /** A fixed time keeps builds reproducible. */
    private static final LocalDateTime WRITTEN = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Prelink() {}

    /** Takes a jar, which it rewrites in place, and the directory in it whose classes are ours. */
    public static void main(String[] arguments) throws IOException {
        Path jar = Path.of(arguments[0]);
        Files.write(jar, rewrite(jar, arguments[1] + "/"));
    }

    private static byte[] rewrite(Path jar, String ours) throws IOException {
        ByteArrayOutputStream rewritten = new ByteArrayOutputStream();
        Map<Dispatcher.Kind, Dispatcher> dispatchers = new LinkedHashMap<>();
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(rewritten)) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                byte[] bytes = in.getInputStream(entry).readAllBytes();
                if (entry.getName().startsWith(ours) && entry.getName().endsWith(".class")) {
                    write(out, entry.getName(), Host.rewrite(bytes, dispatchers), ZipEntry.STORED);
                } else {
                    write(out, entry.getName(), bytes, ZipEntry.DEFLATED);
                }
            }
            for (Dispatcher dispatcher : dispatchers.values()) {
                write(out, dispatcher.name() + ".class", dispatcher.toBytes(), ZipEntry.STORED);
            }
        }
        return rewritten.toByteArray();
    }

    private static void write(ZipOutputStream out, String name, byte[] bytes, int method) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(method);
        entry.setSize(bytes.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(WRITTEN);
        out.putNextEntry(entry);
        out.write(bytes);
    }
}
