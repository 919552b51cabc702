package dev.bricklint.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.data.Samples;
import dev.bricklint.declared.Deployment;
import dev.bricklint.declared.Selection;
import dev.bricklint.exported.ExportedFrontEnd;
import dev.bricklint.files.Repository;
import dev.bricklint.model.Pipeline;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeLinkerTest {
    private static final String PIPELINE = """
            {"name": "p", "serverless": true, "libraries": [{"file": {"path": "a.py"}}, {"file": {"path": "b.py"}}]}""";

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            y = 2 => no table is found in the pipeline's source
            exec('y = 2') => Python code is built at run time with exec
            dlt.create_streaming_table('t') => ``
            """)
    void aPipelineWithoutAnyTableHasOneGap(String second, String cause) {
        Repository repository = Samples.repository(directory, "p.json", PIPELINE, "a.py", "x = 1", "b.py", second);
        List<Deployment> deployments = Samples.load(new ExportedFrontEnd(), repository, Selection.DEFAULT);
        Pipeline pipeline = (Pipeline) new Mapper(repository, deployments, Supplement.NONE)
                .compute()
                .get(0)
                .mapping()
                .get();

        assertThat(pipeline.workload().code().gaps())
                .map(gap -> gap.reason().cause())
                .isEqualTo(cause.isEmpty() ? List.of() : List.of(cause));
    }
}
