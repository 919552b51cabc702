package dev.bricklint.engine.report;

import static dev.bricklint.engine.report.Samples.find;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Severity;
import dev.bricklint.secret.LineRedactor;
import dev.bricklint.secret.SecretIndex;
import dev.bricklint.secret.Secrets;
import dev.bricklint.text.SourceText;
import dev.bricklint.text.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineRedactorTest {
    @Test
    void neverShowsAKeyedValueWhateverSurroundsIt() {
        List<String> pieces = List.of("\"", "'", " ", "\t", "\\", ",", "{", "}", "(", "#", "=", ":", "a", "token", "é");
        Random random = new Random(1);
        for (int round = 0; round < 5_000; round++) {
            String noise =
                    random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            String text = noise + "\n" + noise + "\nx password = hunter2" + noise;
            assertThat(LineRedactor.redact(text)).as(text).doesNotContain("hunter2");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password = \"hunter2\"",
                "  DB_PASSWORD: hunter2, with a comma",
                "{\"client_secret\":\"a\\\"hunter2\",\"n\":1}",
                "\"{\\\"token\\\": \\\"hunter2\\\"}\"",
                "fs.azure.account.key.x.dfs.core.windows.net hunter2",
                "spark.conf.set(\"fs.s3a.secret.key\", \"hunter2\")",
                "  .option('kafka.sasl.jaas.config', f'a hunter2')",
                "conf[\"api_key\"] = \"a\" + \"hunter2\"",
                "token = \"\"\"hunter2\"\"\"",
                "token = \"${f(\"a\", \"hunter2\")}\"",
                "token = \"${f(\")hunter2\")}\"",
                "password = \"new\" # was hunter2",
                "num_workers = 2 # the password is hunter2",
                "x = 1 // token: hunter2",
                "OPTIONS (user 'me', PASSWORD 'hunter2')",
                "url = \"jdbc:x://h/db?user=a&password=hunter2\"",
                "url = \"https://me:hunter2@host/x\"",
                "header = \"Bearer hunter2\"",
                "x=dapi0123456789hunter2abcdef",
                "args = [\"--password\", \"hunter2\"]",
                "[\"--user\", \"me\", \"--password\", \"hunter2\"]",
                "run: tool --token hunter2",
                "{name: DB_PASSWORD, value: hunter2}",
                "\"spark_env_vars.TOKEN\" = { type = \"fixed\", value = \"hunter2\" }",
                "variable \"db_password\" { default = \"hunter2\" }",
                "password: |\n  hunter2",
                "password = <<-EOT\n  first\n  hunter2\nEOT",
                "private_key: |\n  first\n  hunter2\n",
                "\"spark_env_vars.TOKEN\" = {\n  type = \"fixed\"\n  value = \"hunter2\"\n}",
                "STORAGE_KEY = \"hunter2\"",
                "KEY: hunter2",
                "primary_key = \"hunter2\"",
                ".option('licenseKey', 'hunter2')",
                "url = \"https://h/a?key=hunter2\"",
                "c = \"Endpoint=x;AppKey=hunter2\"",
                "password = \"hunter2"
            })
    void hidesWhatLooksLikeACredential(String text) {
        assertThat(LineRedactor.redact(text)).contains(Secrets.MASK).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "node_type_id = \"r5d.large\" # small on purpose",
                "- job_cluster_key: main",
                "  key = \"terraform.tfstate\"",
                "partition_key = \"day\"",
                "write(partitionKey=day, sort_key=hour, keys=[\"id\"])",
                "for name in sorted(tables, key=len):",
                "dbutils.secrets.get(scope=\"a\", key=\"b\")",
                "resource \"databricks_pipeline\" \"token_ingest\" {",
                "@dlt.table(name=\"tokens\", table_properties={\"a\": \"true\"})",
                "CREATE STREAMING TABLE tokens TBLPROPERTIES ('a' = 'true')",
                "CREATE STREAMING TABLE main.tokens TBLPROPERTIES ('a' = 'true')",
                "name = \"${each.key}-ingest\"",
                "node_type_id = local.sizes[each.key] == \"a\" ? \"b\" : \"c\"",
                "type = each.key == \"prod\" ? \"r5.xlarge\" : \"r5.large\"",
                "for key, value in tables.items():",
                "def clean_tokens():\n    return spark.readStream.table('a')",
                "    token_refresh:\n      name: refresh\n      continuous: true",
                "host = \"https://example.com:443/a\""
            })
    void leavesOrdinaryLinesAlone(String text) {
        assertThat(LineRedactor.redact(text)).isEqualTo(text);
    }

    @Test
    void keepsTheRestOfALineReadable() {
        assertThat(LineRedactor.redact("{\"token\": \"abc\", \"node_type_id\": \"r5.large\"}"))
                .isEqualTo("{\"token\": \"(sensitive)\", \"node_type_id\": \"r5.large\"}");
    }

    @Test
    void stopsAtTheEndOfAConnectionString() {
        assertThat(LineRedactor.redact("{ u = \"jdbc:x?password=a b\", n = 7 }"))
                .isEqualTo("{ u = \"(sensitive)\", n = 7 }");
    }

    @Test
    void hidesSensitiveSpansInExcerptsAndKeepsLineEnds() {
        SourceText source = new SourceText("a.tf", "a = [first,\r\n  second] # note\n");
        List<Span> secrets = List.of(find(source, "[first,\r\n  second]"));
        assertThat(new LineRedactor(SecretIndex.of(secrets))
                        .redact(source.span(0, source.content().length())))
                .isEqualTo("a = (sensitive)\r\n(sensitive) # note\n");
        Finding finding = Samples.finding(Severity.ERROR, "bad", find(source, "second"));
        assertThat(ReportFormat.TERMINAL.render(
                        Samples.result(List.of(finding), List.of(), secrets, ""), Samples.PLAIN))
                .contains("| (sensitive) # note\n   | ^^^^^^^^^^^\n");
    }

    @Test
    void scansEachVersionOfAFile() {
        LineRedactor redactor = new LineRedactor(SecretIndex.EMPTY);
        assertThat(redactor.redact(new SourceText("a", "a = 1").line(1))).isEqualTo("a = 1");
        assertThat(redactor.redact(new SourceText("a", "token = 1").line(1))).isEqualTo("token = (sensitive)");
    }

    @Test
    void hidesAValueWhoseKeyIsOutsideTheWindow() {
        SourceText source = new SourceText("a", "password = \"" + "x".repeat(500) + "hunter2\", HERE");
        assertThat(Excerpt.of(find(source, "HERE"), new LineRedactor(SecretIndex.EMPTY))
                        .text())
                .isEqualTo("...(sensitive)\", HERE");
    }
}
