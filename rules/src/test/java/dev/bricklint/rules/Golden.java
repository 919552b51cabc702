package dev.bricklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A checked-in file that must equal what the code gives. {@code -Dupdate=true} rewrites it. */
final class Golden {
    private Golden() {}

    static void check(Path file, String actual) throws IOException {
        if (Boolean.getBoolean("update")) {
            Files.writeString(file, actual);
        }
        assertThat(actual)
                .as("%s; rerun with -Dupdate=true if the change is meant", file)
                .isEqualTo(Files.readString(file));
    }
}
