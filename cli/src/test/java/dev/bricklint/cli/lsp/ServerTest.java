package dev.bricklint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.engine.command.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class ServerTest {
    private static final String PIPELINE = """
            resource "databricks_pipeline" "ingest" {
              name = "ingest"
              cluster {
                node_type_id = "m5.xlarge"
                num_workers  = 2
                aws_attributes {
                  first_on_demand = 0
                }
              }
            }
            """;

    private static final String BUNDLE = """
            bundle: { name: etl }
            variables:
              workers: { default: 1 }
            resources:
              pipelines:
                ingest:
                  name: ingest
                  catalog: main
                  continuous: true
                  libraries: [{ glob: { include: src/** } }]
                  clusters:
                    - node_type_id: m5.xlarge
                      autoscale: { min_workers: 1, max_workers: "${var.workers}" }
                      aws_attributes: { first_on_demand: 1 }
            targets:
              dev: {}
              prod: { variables: { workers: 4 } }
            """;

    private static final String TABLE = """
            import dlt
            dlt.create_streaming_table("😀", table_properties={"delta.autoOptimize.autoCompact": "true"})
            """;

    @TempDir
    Path temp;

    private Path directory;
    private Editor editor;

    /** Takes paths and texts in turn. */
    private void start(String... files) throws IOException {
        directory = Files.createDirectories(temp.resolve("my project"));
        for (int index = 0; index < files.length; index += 2) {
            Files.createDirectories(directory.resolve(files[index]).getParent());
            Files.writeString(directory.resolve(files[index]), files[index + 1]);
        }
        editor = new Editor(directory);
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
        assertThat(editor.messages).isEmpty();
    }

    @Test
    void showsAFindingAppliesItsFixAndSeesItClear() throws IOException {
        start("main.tf", PIPELINE);
        assertThat(editor.errors("main.tf")).containsExactly("7 spot-driver");

        editor.apply("main.tf", 7, "Fix: set first_on_demand = 1");

        assertThat(editor.errors("main.tf")).isEmpty();
        assertThat(editor.text("main.tf")).isEqualTo(PIPELINE.replace("demand = 0", "demand = 1"));
        assertThat(directory.resolve("main.tf")).hasContent(PIPELINE);

        editor.discard("main.tf");
        assertThat(editor.errors("main.tf")).containsExactly("7 spot-driver");
    }

    @Test
    void anEditToAPolicyUpdatesThePipelinesFile() throws IOException {
        String policy = """
                resource "databricks_cluster_policy" "team" {
                  name       = "team"
                  definition = jsonencode({ num_workers = { type = "range", maxValue = 4 } })
                }
                """;
        start(
                "policy.tf",
                policy,
                "main.tf",
                PIPELINE.replace("= 0", "= 1")
                        .replace("cluster {", "cluster {\npolicy_id = databricks_cluster_policy.team.id"));
        assertThat(editor.errors("main.tf")).isEmpty();

        editor.type("policy.tf", policy.replace("4", "1"));
        assertThat(editor.errors("main.tf")).containsExactly("6 policy-mismatch");

        editor.type("policy.tf", policy);
        assertThat(editor.errors("main.tf")).isEmpty();
    }

    /** A file with one error, the other files that it needs, and what makes it stop parsing. */
    static Stream<Arguments> fileTypes() {
        String sql = "CREATE OR REFRESH STREAMING TABLE a TBLPROPERTIES ('delta.autoOptimize.autoCompact' = 'true');\n";
        String notebook = """
                {"cells": [{"cell_type": "code", "source": [
                "import dlt\\n",
                "dlt.create_streaming_table('a', table_properties={'delta.autoOptimize.autoCompact': 'true'})"]}], "nbformat": 4}
                """;
        String json = """
                {"name": "a", "libraries": [],
                 "clusters": [{"node_type_id": "m5.xlarge", "num_workers": 2, "aws_attributes": {"first_on_demand": 0}}]}
                """;
        String module = "variable \"first\" {}\n" + PIPELINE.replace("= 0", "= var.first");
        String unit = "terraform { source = \"../m\" }\ninputs = { first = 0 }\n";
        String yaml = BUNDLE.replace("demand: 1", "demand: 0").replace("continuous: true", "continuous: false");
        return Stream.of(
                Arguments.of("main.tf", PIPELINE, 7, "spot-driver", "notes.txt", "", "locals {"),
                Arguments.of("prod.tfvars", "first = 0\n", 1, "spot-driver", "main.tf", module, "a = ["),
                Arguments.of("live/terragrunt.hcl", unit, 2, "spot-driver", "m/main.tf", module, "locals {"),
                Arguments.of(
                        "databricks.yml",
                        yaml,
                        14,
                        "spot-driver",
                        "src/a.py",
                        "import dlt\ndlt.create_streaming_table('a')",
                        "a: ["),
                Arguments.of("pipeline.json", json, 2, "spot-driver", "notes.txt", "", "["),
                Arguments.of("src/a.py", TABLE, 2, "auto-compact-on", "databricks.yml", BUNDLE, "def f("),
                Arguments.of("src/a.sql", sql, 1, "auto-compact-on", "databricks.yml", BUNDLE, "/*"),
                Arguments.of("src/a.ipynb", notebook, 3, "auto-compact-on", "databricks.yml", BUNDLE, "["),
                Arguments.of(
                        "spark-defaults.conf",
                        "spark.databricks.delta.autoCompact.enabled true\n",
                        1,
                        "auto-compact-on",
                        "notes.txt",
                        "",
                        "spark.a"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fileTypes")
    void checksAndFixesUnsavedTextAndKeepsItsFindingsWhileItIsHalfTyped(
            String path, String text, int line, String rule, String otherPath, String otherText, String half)
            throws IOException {
        start(otherPath, otherText);

        editor.type(path, text);
        assertThat(editor.errors(path)).contains(line + " " + rule);

        editor.type(path, half + "\n" + text);
        assertThat(editor.errors(path)).contains(line + 1 + " " + rule);

        editor.type(path, text);
        editor.apply(path, line, path.endsWith(".conf") ? "Unsafe fix" : "Fix");
        assertThat(editor.errors(path)).noneMatch(error -> error.endsWith(rule) || error.endsWith("parse-error"));
    }

    @Test
    void aHalfTypedFileShowsItsParseErrorAndOffersNoEditsWhileOthersGoOn() throws IOException {
        String other = PIPELINE.replace("ingest", "other");
        start("main.tf", PIPELINE, "other.tf", other);

        editor.type("main.tf", PIPELINE + "locals {\n");
        editor.type("other.tf", other.replace("= 0", "= 1"));

        assertThat(editor.errors("main.tf")).containsExactly("7 spot-driver", "11 parse-error");
        assertThat(editor.actions("main.tf", 7)).isEmpty();
        assertThat(editor.hover("main.tf", 4, 24)).contains("4 cores");
        assertThat(editor.errors("other.tf")).isEmpty();
    }

    @Test
    void followsTheConfigurationAndShowsItsMistakes() throws IOException {
        start("main.tf", PIPELINE, "bricklint.yml", "rules: {}\n");

        editor.type("bricklint.yml", "rules:\n  spot-dri: off\n");
        assertThat(editor.errors("bricklint.yml"))
                .singleElement()
                .asString()
                .startsWith("2 ")
                .contains("spot-driver");
        assertThat(editor.errors("main.tf")).containsExactly("7 spot-driver");

        editor.type("bricklint.yml", "rules:\n  spot-driver: off\n");
        assertThat(editor.errors("bricklint.yml")).isEmpty();
        assertThat(editor.errors("main.tf")).doesNotContain("7 spot-driver");
    }

    @Test
    void seesWhatChangesOnDisk() throws IOException {
        start("main.tf", PIPELINE, "gone.tf", PIPELINE.replace("ingest", "gone"));
        assertThat(editor.errors("gone.tf")).hasSize(1);

        Files.writeString(directory.resolve("main.tf"), PIPELINE.replace("= 0", "= 1"));
        Files.move(directory.resolve("gone.tf"), directory.resolve("new.tf"));
        editor.server
                .getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(editor.uri("new.tf"), FileChangeType.Created))));

        assertThat(editor.errors("main.tf")).isEmpty();
        assertThat(editor.errors("gone.tf")).isEmpty();
        assertThat(editor.errors("new.tf")).hasSize(1);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fileTypes")
    void anIgnoreCommentClearsTheFinding(
            String path, String text, int line, String rule, String otherPath, String otherText) throws IOException {
        start(otherPath, otherText, path, text.replace("\n", "\r\n"));
        if (path.endsWith(".json")) {
            assertThat(editor.actions(path, line))
                    .extracting(CodeAction::getTitle)
                    .isNotEmpty()
                    .noneMatch(title -> title.startsWith("Ignore"));
            return;
        }

        editor.apply(path, line, "Ignore " + rule);

        assertThat(editor.diagnostics(path))
                .noneMatch(each -> each.getCode() != null
                        && List.of(rule, "bad-suppression", "parse-error")
                                .contains(each.getCode().getLeft()));
        assertThat(editor.text(path).replace("\r\n", "")).doesNotContain("\n");
    }

    @Test
    void anIgnoreCommentKeepsToTheLanguageOfItsCell() throws IOException {
        start("databricks.yml", BUNDLE, "src/a.py", """
                # Databricks notebook source
                # MAGIC %sql
                # MAGIC CREATE OR REFRESH STREAMING TABLE a
                # MAGIC   TBLPROPERTIES ('delta.autoOptimize.autoCompact' = 'true')
                """);

        editor.apply("src/a.py", 4, "Ignore");

        assertThat(editor.text("src/a.py")).contains("\n# MAGIC   -- bricklint:ignore auto-compact-on TODO: say why\n");
        assertThat(editor.errors("src/a.py")).isEmpty();
    }

    @Test
    void offersNoFixThatFixWouldLeave() throws IOException {
        start(
                "main.tf",
                "locals { n = 0 }\nresource \"aws_sqs_queue\" \"q\" { delay_seconds = local.n }\n"
                        + PIPELINE.replace("= 0", "= local.n"));

        assertThat(editor.actions("main.tf", 1))
                .extracting(CodeAction::getTitle)
                .containsExactly("Ignore spot-driver here");
    }

    @Test
    void makesAllSafeFixesOfAFileAtOnce() throws IOException {
        start("main.tf", PIPELINE + PIPELINE.replace("ingest", "small").replace("xlarge", "large"));

        editor.apply("main.tf", 1, "Make all", "source.fixAll");

        assertThat(editor.errors("main.tf")).containsExactly("14 driver-min-cores");
    }

    @Test
    void aHoverShowsTheHardwareEachDeploymentAndThePrice() throws IOException {
        start("databricks.yml", BUNDLE);

        assertThat(editor.hover("databricks.yml", 12, 27))
                .startsWith("m5.xlarge: 4 cores, 16 GiB\n")
                .containsSubsequence(
                        "ingest in .:dev", "Workers: 1 x m5.xlarge", "ingest in .:prod", "Workers: 1-4 x m5.xlarge")
                .containsPattern("Price: \\$[0-9.]+ to \\$[0-9.]+ an hour, \\$.* a month, at us-east-1 prices of");
        assertThat(editor.hover("databricks.yml", 3, 23)).contains(".:dev").doesNotContain(".:prod");
        assertThat(editor.hover("databricks.yml", 1, 3)).isEmpty();
        assertThat(editor.hover("databricks.yml", 99, 99)).isEmpty();
    }

    @Test
    void showsWhatIsNotCheckedAndNoSensitiveValue() throws IOException {
        String variables = "variable \"node\" { sensitive = true }\nvariable \"first\" {}\n";
        start(
                "main.tf",
                variables + PIPELINE.replace("\"m5.xlarge\"", "var.node").replace("= 0", "= var.first"),
                "terraform.tfvars",
                "node = \"m5.large\"\n");

        assertThat(editor.diagnostics("main.tf"))
                .anyMatch(each -> each.getMessage().startsWith("not checked: var.first has no value"));
        assertThat(editor.diagnostics("terraform.tfvars").toString())
                .contains("driver-min-cores")
                .doesNotContain("m5.");
        assertThat(editor.hover("main.tf", 3, 1)).contains("(sensitive)").doesNotContain("m5.");
    }

    @Test
    void hidesAValueOnceAModuleWithoutComputeCallsItSensitive() throws IOException {
        String call = """
                variable "n" { default = "424242" }
                module "db" {
                  source = "./db"
                  plain  = var.n
                }
                """;
        String conf = "spark_conf = { \"spark.sql.shuffle.partitions\" = var.n }\nnum_workers";
        start("main.tf", PIPELINE.replace("num_workers", conf) + call, "db/main.tf", "variable \"plain\" {}\n");
        assertThat(editor.hover("main.tf", 1, 1)).contains("424242");

        editor.type("db/main.tf", "variable \"plain\" { sensitive = true }\n");

        assertThat(editor.hover("main.tf", 1, 1)).contains("(sensitive)").doesNotContain("424242");
    }

    @Test
    void exitsWellOnlyAfterAShutdown() throws Exception {
        start();
        assertThat(editor.leave()).isEqualTo(ExitStatus.BROKEN);
        editor.close();

        start();
        editor.server.shutdown().join();
        editor.server.exit();
        assertThat(editor.leave()).isEqualTo(ExitStatus.PASSED);
    }
}
