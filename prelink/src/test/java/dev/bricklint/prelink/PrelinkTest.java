package dev.bricklint.prelink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.prelink.sample.Forms;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrelinkTest {
    private static final String SAMPLES = "dev/bricklint/prelink/sample";

    private Path jar;

    @BeforeEach
    void packTheSamples(@TempDir Path directory) {
        jar = directory.resolve("samples.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", "target/test-classes", SAMPLES);
    }

    @Test
    void everyFormAnswersAsTheJvmsOwnLambdasDo() throws Exception {
        prelink(SAMPLES);

        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Object forms =
                    loader.loadClass(Forms.class.getName()).getConstructor().newInstance();

            assertThat(((Callable<?>) forms).call()).isEqualTo(new Forms().call());
        }
    }

    @Test
    void leavesNoLambdaToLinkAndNothingToInflate() throws IOException {
        prelink(SAMPLES);

        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry forms = zip.getEntry(SAMPLES + "/Forms.class");
            assertThat(forms.getMethod()).isEqualTo(ZipEntry.STORED);
            assertThat(zip.getInputStream(forms))
                    .asString(StandardCharsets.ISO_8859_1)
                    .doesNotContain("metafactory")
                    .contains("altMetafactory");
        }
    }

    @Test
    void leavesOtherPackagesAlone() throws IOException {
        prelink(SAMPLES.substring(0, SAMPLES.length() - 1));

        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.getInputStream(zip.getEntry(SAMPLES + "/Forms.class")))
                    .hasBinaryContent(Files.readAllBytes(Path.of("target/test-classes", SAMPLES, "Forms.class")));
        }
    }

    private void prelink(String directory) throws IOException {
        Prelink.main(new String[] {jar.toString(), directory});
    }
}
