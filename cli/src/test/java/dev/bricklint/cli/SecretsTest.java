package dev.bricklint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A credential is masked where it is written, and masking leaves our own words alone. */
class SecretsTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DB_PASSWORD | var.v
            sfPwd       | var.v
            dbPass      | local.copy
            PLAIN       | sensitive(var.v)
            DB_PASSWORD | trimspace(var.v)
            DB_PASSWORD | base64encode("me:${var.v}")
            DB_PASSWORD | join("", [var.v, "x"])
            DB_PASSWORD | var.region == "a" ? var.v : "other"
            URL         | "jdbc:x://h?user=a&password=${var.v}"
            URL         | format("https://me:%s@host", var.v)
            """)
    void hidesALiteralThatEndsUpAsACredential(String key, String expression) throws IOException {
        Samples.write(
                directory,
                "main.tf",
                """
                variable "v" {}
                variable "node" {}
                variable "region" {}
                locals { copy = var.v }
                """ + Samples.cluster("var.node\n  spark_env_vars = { " + key + " = " + expression + " }"));
        Samples.write(directory, "terraform.tfvars.json", """
                {"v": "hunter2", "node": "r5d.large"}
                """);

        assertThat(Run.in(directory, "check").out())
                .contains("\"node\": \"r5d.large\"")
                .doesNotContain("hunter2");
        assertThat(Run.in(directory, "fix", "--unsafe", "--diff").out()).doesNotContain("hunter2");
        assertThat(Run.in(directory, "inspect", "--format", "json").out()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            provider "databricks" { token = var.v }                                     | true
            provider "databricks" { token = var.a ? trimspace(local.copy) : null }      | true
            resource "databricks_secret" "s" { string_value = "${var.v}" }              | true
            resource "x" "y" { env = [{ name = "DB_PASSWORD", value = var.v }] }        | true
            resource "x" "y" { url = "jdbc:x://${var.host};password=${var.v}" }         | true
            data "http" "y" { headers = { Authorization = "Bearer ${var.v}" } }         | true
            module "m" { source = "./m"; plain = local.copy }                           | true
            resource "x" "y" { secret_scope = var.v }                                   | false
            resource "x" "y" { kms_key = "alias/${var.v}" }                             | false
            """)
    void hidesACredentialThatNeverReachesCompute(String use, boolean isHidden) throws IOException {
        String block = use.replaceFirst("\\{", "{\n").replace("; ", "\n").replaceFirst("}$", "\n}\n");
        Samples.write(
                directory,
                "main.tf",
                """
                variable "v" {}
                variable "node" {}
                locals { copy = var.v }
                """ + block + Samples.cluster("\"r5d.xlarge\"\n  driver_node_type_id = var.node"));
        Samples.write(directory, "m/main.tf", """
                variable "plain" {}
                resource "x" "y" { password = var.plain }
                """ + Samples.cluster("\"r5d.xlarge\""));
        Samples.write(directory, "terraform.tfvars.json", """
                {"v": "hunter2", "node": "r5d.large"}
                """);

        for (String out : List.of(
                Run.in(directory, "check").out(),
                Run.in(directory, "fix", "--unsafe", "--diff").out())) {
            assertThat(out).contains("\"node\": \"r5d.large\"");
            assertThat(out.contains("hunter2")).as(out).isNotEqualTo(isHidden);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            provider "databricks" { token = var.c.v }
            provider "databricks" { token = var.c["v"] }
            provider "databricks" { token = local.merged.v }
            provider "databricks" { token = local.byName[var.name].v }
            data "http" "y" { headers = { Authorization = "Bearer ${var.c.v}" } }
            module "m" { source = "./outer"; given = var.c }
            module "m" { source = "./inner"; plain = var.c.v }
            module "m" { source = "./inner"; for_each = local.byName; plain = each.value.v }
            resource "x" "y" { for_each = local.byName; password = each.value.v }
            resource "x" "y" { for_each = { for d in [var.c] : d.host => d }; password = each.value.v }
            resource "x" "y" { for_each = { for k, d in local.byName : k => { w = d.v } }; password = each.value.w }
            resource "x" "y" { logins = [for d in local.byName : { password = d.v }] }
            resource "x" "y" { dynamic "d" {; for_each = [var.c]; content { password = d.value.v }; }; }
            """)
    void hidesOneMemberOfAnObjectThroughModulesWithoutCompute(String use) throws IOException {
        String block = use.replaceFirst("\\{", "{\n").replace("; ", "\n").replaceFirst("}$", "\n}\n");
        Samples.write(
                directory,
                "main.tf",
                """
                variable "c" {}
                variable "node" {}
                locals {
                  merged = merge({}, var.c)
                  byName = { a = var.c }
                }
                """ + block + Samples.cluster("\"r5d.xlarge\"\n  driver_node_type_id = var.node"));
        Samples.write(directory, "outer/main.tf", """
                variable "given" {}
                module "inner" {
                  source = "../inner"
                  plain  = var.given.v
                }
                """);
        Samples.write(directory, "inner/main.tf", """
                variable "plain" {}
                resource "x" "y" { password = var.plain }
                """);
        Samples.write(directory, "terraform.tfvars.json", """
                {"c": {"v": "hunter2", "host": "orchard"}, "node": "r5d.large"}
                """);

        assertThat(Run.in(directory, "fix", "--unsafe", "--diff").out())
                .contains("orchard")
                .doesNotContain("hunter2");
        Samples.write(directory, "inner/broken.tf", "resource {{");
        assertThat(Run.in(directory, "check").out()).contains("orchard").doesNotContain("hunter2", "broken.tf");
    }

    /** The finding stands on the same line as the credential, in a place of another kind each time. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            local.decoded.db.v        | local.decoded.db.node
            module.settings.both.v    | module.settings.both.node
            module.many["a"].both.v   | module.many["a"].both.node
            module.compute.given.v    | "r5d.xlarge"
            """)
    void hidesACredentialInADecodedFileOrBehindAnOutput(String token, String driver) throws IOException {
        Samples.write(
                directory,
                "main.tf",
                """
                provider "databricks" { token = %s }
                locals { decoded = yamldecode(file("settings.yml")) }
                module "settings" { source = "./settings" }
                module "many" {
                  source   = "./settings"
                  for_each = { a = 1 }
                }
                """.formatted(token) + Samples.cluster("\"r5d.xlarge\"\n  driver_node_type_id = " + driver));
        if (token.contains("compute")) {
            Samples.write(directory, "call.tf", """
                    module "compute" {
                      source = "./compute"
                      given  = { v = "hunter2", host = "orchard", node = "r5d.large" }
                    }
                    """);
            Samples.write(
                    directory,
                    "compute/main.tf",
                    """
                    variable "given" {}
                    output "given" { value = var.given }
                    """ + Samples.cluster("\"r5d.xlarge\"\n  driver_node_type_id = var.given.node"));
        }
        Samples.write(directory, "settings.yml", "db: {v: hunter2, host: orchard, node: r5d.large}\n");
        Samples.write(directory, "settings/main.tf", """
                output "both" { value = { v = "hunter2", host = "orchard", node = "r5d.large" } }
                """);

        assertThat(Run.in(directory, "check").out()).contains("orchard").doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"password = each.value.v\n}", "}\nprovider \"databricks\" { token = module.m[\"a\"].login.v }"})
    void hidesACredentialInTheCallOfAModuleWithCompute(String use) throws IOException {
        Samples.write(directory, "main.tf", """
                module "m" {
                  source   = "./compute"
                  for_each = { a = { v = "hunter2", host = "orchard", node = "r5d.large" } }
                  given    = each.value
                """ + use);
        Samples.write(
                directory,
                "compute/main.tf",
                """
                variable "given" {}
                output "login" { value = { v = var.given.v } }
                """ + Samples.cluster("\"r5d.xlarge\"\n  driver_node_type_id = var.given.node"));

        assertThat(Run.in(directory, "check").out()).contains("orchard").doesNotContain("hunter2");
    }

    @Test
    void hidesSuchACredentialInABundleAndInPython() throws IOException {
        Samples.write(directory, "databricks.yml", """
                bundle: {name: b}
                variables:
                  v: {default: hunter2}
                  spot: {default: 0}
                targets: {dev: {variables: {v: hunter3}}}
                resources:
                  pipelines:
                    p:
                      catalog: main
                      libraries: [{file: {path: t.py}}]
                      clusters: [{node_type_id: m5.xlarge, aws_attributes: {first_on_demand: "${var.spot}"}}]
                  apps:
                    a: {config: {env: [{name: API_TOKEN, value: "${var.v}"}]}}
                """);
        Samples.write(directory, "t.py", """
                import dlt
                X: str = "hunter4"
                NAME = "orders"
                @dlt.table(table_properties={"delta.autoOptimize.autoCompact": "true"})
                def t():
                    return spark.read.option("sfPwd", X).table(NAME)
                """);

        assertThat(Run.in(directory, "fix", "--diff").out())
                .contains("spot: {default: 1}", "orders")
                .doesNotContain("hunter");
    }

    @Test
    void keepsWhatOnlyHelpsToNameACredential() throws IOException {
        Samples.write(directory, "main.tf", """
                variable "env" { default = "orchard" }
                """ + Samples.cluster("""
                "r5d.xlarge"
                spark_env_vars = { CREDENTIAL_NAME = "reader-${var.env}", ENV = var.env }"""));

        assertThat(Run.in(directory, "inspect", "--format", "json").out()).contains("\"ENV\": \"orchard\"");
    }

    @Test
    void keepsTheWordsOfARule() throws IOException {
        Samples.write(directory, "main.tf", """
                resource "databricks_cluster" "etl" {
                  node_type_id = sensitive("r5d.xlarge")
                  num_workers  = sensitive(1)
                  aws_attributes {
                    availability    = sensitive("SPOT")
                    first_on_demand = 0
                  }
                }
                """);

        assertThat(Run.in(directory, "check", "--format", "json").out())
                .contains("runs on spot", "first_on_demand = 1")
                .doesNotContain("(sensitive)_", "r5d.xlarge");
    }

    @Test
    void aBaselineThatHoldsTheValueStillHidesItsFinding() throws IOException {
        Samples.write(directory, "main.tf", """
                resource "databricks_cluster_policy" "p" {
                  definition = jsonencode({ "spark_conf.sfPwd" = { type = "forbidden" } })
                }
                """ + Samples.cluster("""
                "r5d.xlarge"
                policy_id  = databricks_cluster_policy.p.id
                spark_conf = { sfPwd = "hunter2" }"""));
        Run.in(directory, "baseline");
        Path baseline = directory.resolve("bricklint-baseline.json");
        assertThat(baseline).content().contains("sfPwd (sensitive)");
        Files.writeString(baseline, Files.readString(baseline).replace("(sensitive)", "hunter2"));

        assertThat(Run.in(directory, "check").status()).isZero();
    }
}
