package dev.bricklint.terraform;

import static dev.bricklint.terraform.expression.Shown.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.reader.Deployment;
import dev.bricklint.secret.LineRedactor;
import dev.bricklint.text.InputError;
import dev.bricklint.text.SourceText;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest extends Project {
    @Test
    void aValueRemembersItsWayToTheResource() {
        Value node = body("""
                locals { sizes = { small = "m5.large" } }
                module "ingest" {
                  source = "./m"
                  node   = local.sizes.small
                }
                == m/main.tf
                """ + CLUSTER).get("node_type_id");

        assertThat(node.at()).hasToString("main.tf:1:28");
        assertThat(node.origin().trail().hops())
                .extracting(hop -> hop.note() + " " + hop.at())
                .containsExactly(
                        "local.sizes main.tf:1:10",
                        "module.ingest main.tf:4:3",
                        "var.node m/main.tf:1:1",
                        "node_type_id m/main.tf:2:37");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type = number                                | v = "2"          | 2
            type = set(string)                           | v = [2, 1, 2]    | ["1", "2"]
            type = tuple([bool, any])                    | v = ["true", 1]  | [true, 1]
            type = map(object({ a = optional(any, 1) })) | v = { k = {} }   | {k={a=1}}
            type = object({ a = optional(string) })      | v = { b = 1 }    | {a=null}
            type = number                                | v = "two"        | ?
            type = nothing                               | v = 1            | ?
            default = 1                                  | v = null         | null
            default = 1\\nnullable = false                | v = null         | 1
            type = string                                | other = 1        | ?
            """)
    void variables(String declaration, String given, String expected) {
        String others = "variable \"v\" {\n" + declaration.replace("\\n", "\n") + "\n}\n== terraform.tfvars\n" + given;

        assertThat(show(setting("var.v", others))).isEqualTo(expected);
    }

    @Test
    void automaticVariableFilesApplyInOrder() {
        write(CLUSTER);
        for (String name :
                List.of("terraform.tfvars", "terraform.tfvars.json", "a.auto.tfvars.json", "b.auto.tfvars")) {
            String text = name.endsWith("json") ? "{\"node\": \"x\"}" : "node = \"x\"";
            assertThat(body("== " + name + "\n" + text).get("node_type_id").at().path())
                    .isEqualTo(name);
        }
    }

    @Test
    void secretsAreMarkedAndListedEvenWhenUnused() {
        Deployment deployment = only("""
                variable "used" { sensitive = true }
                variable "unused" {
                  ephemeral = true
                  default   = "one"
                }
                resource "databricks_cluster" "c" {
                  for_each = toset([var.used])
                  x        = "a${var.used}"
                }
                == terraform.tfvars
                used   = "two"
                unused = "three"
                """);

        assertThat(deployment.declarations().get(0).body().get("x").isSensitive())
                .isTrue();
        assertThat(deployment.declarations().get(0).address()).doesNotContain("two");
        LineRedactor redactor = new LineRedactor(deployment.secrets());
        SourceText code = deployment.declarations().get(0).at().source();
        assertThat(redactor.redact(code.line(4))).isEqualTo("  default   = (sensitive)");
        SourceText values = new SourceText("terraform.tfvars", "used   = \"two\"\nunused = \"three\"\n");
        assertThat(redactor.redact(values.span(0, values.content().length())))
                .isEqualTo("used   = (sensitive)\nunused = (sensitive)\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            databricks_cluster_policy.p["a"].policy_id -> &the id of databricks_cluster_policy.p["a"]
            [for p in databricks_cluster_policy.p : p.id] -> [&the id of databricks_cluster_policy.p["a"]]
            databricks_cluster_policy.p["a"].name -> "a"
            databricks_cluster_policy.p["a"].definition -> ?
            databricks_cluster_policy.p["a"].id != "" -> true
            try(databricks_cluster_policy.p["b"].id, 1) -> 1
            one(databricks_instance_pool.q[*].id) -> (var.on is true: &the id of databricks_instance_pool.q[0]; var.on is false: null)
            try(databricks_instance_pool.q[0].id, 1) -> (var.on is true: &the id of databricks_instance_pool.q[0]; var.on is false: 1)
            databricks_instance_pool.q[0].id -> &the id of databricks_instance_pool.q[0]
            data.databricks_cluster_policy.shared.id -> &an id looked up by name
            data.databricks_node_type.small.id -> &the node type that data.databricks_node_type.small picks
            module.m.whole.path -> &the workspace path of m/etl.py
            module.m.encoded -> &the workspace path of m/etl.sql
            module.m.directory -> "m"
            try(module.m.nothing, 1) -> 1
            try(local.broken, 1) -> ?
            try(local.undefined, 1) -> ?
            module.remote.anything -> ?
            basename(path.cwd) != "." -> true
            { dev = 1, prod = 2 }[terraform.workspace] -> (terraform.workspace is "dev": 1; terraform.workspace is "prod": 2)
            var.on != null ? var.on : "small" -> (var.on == null is true: ?; var.on == null is false: ?)
            """)
    void references(String expression, String expected) {
        write("""
                == a.tf
                variable "on" {}
                locals { broken = {}.a }
                resource "databricks_cluster_policy" "p" {
                  for_each = toset(["a"])
                  name     = each.key
                }
                resource "databricks_instance_pool" "q" { count = var.on ? 1 : 0 }
                data "databricks_cluster_policy" "shared" { name = "Shared" }
                data "databricks_node_type" "small" { min_cores = 4 }
                module "m" { source = "./m" }
                module "remote" { source = "acme/vpc/aws" }
                == m/main.tf
                resource "databricks_notebook" "n" { source = "${path.module}/etl.py" }
                resource "databricks_workspace_file" "f" { content_base64 = filebase64("${path.module}/etl.sql") }
                output "whole" { value = databricks_notebook.n }
                output "encoded" { value = databricks_workspace_file.f.workspace_path }
                output "directory" { value = path.module }
                """);

        assertThat(show(setting(expression, ""))).isEqualTo(expected);
    }

    @Test
    void modulesMayFeedEachOtherThroughDifferentOutputs() {
        assertThat(show(setting("module.a[0].echo", """
                module "a" {
                  source = "./m"
                  count  = 1
                  in     = module.b.echo
                }
                module "b" {
                  source = "./m"
                  in     = module.a[0].fixed
                }
                == m/main.tf
                variable "in" {}
                output "echo" { value = var.in }
                output "fixed" { value = 7 }
                """))).isEqualTo("7");
    }

    @Test
    void anErrorMakesOneSettingUnknownAndSaysWhy() {
        Unknown failed = (Unknown) setting("{ a = 1 }.b", "");

        assertThat(failed.reason().cause()).isEqualTo("there is no attribute b (main.tf:2:6)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"locals.tf", "terraform.tfvars"})
    void whatABrokenFileMayDefineIsUnknown(String broken) {
        Deployment deployment = only("""
                variable "node" { default = "fallback" }
                resource "databricks_cluster" "c" {
                  node_type_id = try(%s, "other")
                  num_workers  = 2
                }
                == %s
                oops = "
                """.formatted(broken.endsWith(".tf") ? "local.node" : "var.node", broken));

        assertThat(declared(deployment)).containsExactly("databricks_cluster.c {node_type_id=?, num_workers=2}");
        assertThat(deployment.inputErrors())
                .extracting(inputError -> inputError.at().path())
                .containsExactly(broken);
    }

    @Test
    void nothingIsJudgedThatABrokenOverrideMayChange() {
        Deployment deployment = only(CLUSTER + "== override.tf\n{");

        assertThat(deployment.declarations()).isEmpty();
        assertThat(deployment.inputErrors()).hasSize(1);
    }

    @Test
    void aSecondDefinitionIsAnInputError() {
        assertThat(only(CLUSTER + "== more.tf\nresource \"databricks_cluster\" \"c\" {}")
                        .inputErrors())
                .extracting(InputError::message)
                .containsExactly("resource databricks_cluster.c is already defined at main.tf:2");
    }

    @Test
    void uploadsAndFilesReadAreListed() {
        Deployment deployment = only("""
                == infra/main.tf
                resource "databricks_notebook" "n" {
                  source = "../src/etl.py"
                  path   = "/Shared/etl"
                }
                resource "databricks_pipeline" "p" { configuration = jsondecode(file("conf.json")) }
                == infra/conf.json
                {}
                """);

        assertThat(deployment.uploads())
                .extracting(upload -> upload.localPath() + " " + show(upload.workspacePath()))
                .containsExactly("src/etl.py \"/Shared/etl\"");
        assertThat(deployment.filesRead()).containsExactly("infra/conf.json");
    }
}
