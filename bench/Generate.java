import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes a repository of teams, each with one root or bundle, a policy, and pipelines with their Python source. */
public final class Generate {
    private static final String USAGE =
            "usage: bench/generate NEW_DIRECTORY terraform|bundle clean|findings ROOTS PIPELINES TABLES";
    private static final int TABLES_PER_FILE = 5;

    private static final String POLICY_MODULE = """
            variable "name" {
              type = string
            }

            variable "node_types" {
              type = list(string)
            }

            resource "databricks_cluster_policy" "this" {
              name = var.name
              definition = jsonencode({
                cluster_type = { type = "fixed", value = "dlt" }
                node_type_id = { type = "allowlist", values = var.node_types }
                num_workers  = { type = "range", maxValue = 8 }
              })
            }

            output "id" {
              value = databricks_cluster_policy.this.id
            }
            """;

    private static final String PIPELINE_MODULE = """
            variable "name" {
              type = string
            }

            variable "policy_id" {
              type = string
            }

            variable "sources" {
              type = list(string)
            }

            variable "compute" {
              type = object({
                driver_type     = string
                worker_type     = optional(string, "m5d.xlarge")
                workers         = optional(number, 2)
                first_on_demand = optional(number)
              })
            }

            variable "spark_conf" {
              type    = map(string)
              default = {}
            }

            resource "databricks_pipeline" "this" {
              name       = var.name
              continuous = true
              edition    = "CORE"

              cluster {
                policy_id           = var.policy_id
                driver_node_type_id = var.compute.driver_type
                node_type_id        = var.compute.worker_type
                num_workers         = var.compute.workers
                spark_conf          = merge({ "spark.sql.session.timeZone" = "UTC" }, var.spark_conf)

                aws_attributes {
                  availability    = "SPOT_WITH_FALLBACK"
                  first_on_demand = var.compute.first_on_demand
                }

                cluster_log_conf {
                  dbfs {
                    destination = "dbfs:/logs/${var.name}"
                  }
                }
              }

              dynamic "library" {
                for_each = var.sources
                content {
                  file {
                    path = library.value
                  }
                }
              }
            }
            """;

    private static final String ROOT = """
            provider "databricks" {
              host = "https://%1$s.cloud.databricks.com"
            }

            locals {
              team    = "%1$s"
              sources = "/Workspace/src/${local.team}"
            }

            resource "aws_s3_bucket" "landing" {
              bucket = "${local.team}-landing"
            }

            module "policy" {
              source     = "../../modules/policy"
              name       = local.team
              node_types = ["m5d.xlarge", "m5d.2xlarge"]
            }
            """;

    private static final String MODULE_CALL = """

            module "%1$s" {
              source    = "../../modules/pipeline"
              name      = "${local.team}-%1$s"
              policy_id = module.policy.id
              sources   = [for part in range(%2$d) : "${local.sources}/%1$s/part${part}.py"]

              compute = {
                driver_type     = "%3$s"
                first_on_demand = %4$d
              }

              spark_conf = {
                "spark.sql.shuffle.partitions" = "%5$d"
              }
            }
            """;

    private static final String BUNDLE = """
            bundle:
              name: %1$s

            include:
              - resources/*.yml

            variables:
              worker_type:
                default: m5d.xlarge

            resources:
              cluster_policies:
                team:
                  name: %1$s
                  definition: |
                    {
                      "node_type_id": {"type": "allowlist", "values": ["m5d.xlarge", "m5d.2xlarge"]},
                      "num_workers": {"type": "range", "maxValue": 8}
                    }

            targets:
              prod:
                mode: production
                workspace:
                  host: https://%1$s.cloud.databricks.com
            """;

    private static final String BUNDLE_PIPELINE = """
            resources:
              pipelines:
                %1$s:
                  name: ${bundle.name}-%1$s
                  continuous: true
                  edition: CORE
                  libraries:
                    - glob:
                        include: ../src/%1$s/**
                  clusters:
                    - label: default
                      policy_id: ${resources.cluster_policies.team.id}
                      driver_node_type_id: %3$s
                      node_type_id: ${var.worker_type}
                      num_workers: 2
                      spark_conf:
                        spark.sql.shuffle.partitions: "%5$d"
                      aws_attributes:
                        availability: SPOT_WITH_FALLBACK
                        first_on_demand: %4$d
                      cluster_log_conf:
                        dbfs:
                          destination: dbfs:/logs/%1$s
            """;

    private static final String SOURCE = """
            import dlt
            from pyspark.sql import functions as F

            COMMON = {"quality": "bronze", "pipelines.reset.allowed": "false"}
            """;

    private static final String TABLE = """


            @dlt.table(
                name="events_%1$d",
                table_properties={**COMMON, "delta.autoOptimize.autoCompact": "%2$b"},
            )
            def events_%1$d():
                return (
                    spark.readStream.format("cloudFiles")
                    .option("cloudFiles.format", "json")
                    .load("s3://landing/events_%1$d")
                    .withColumn("loaded_at", F.current_timestamp())
                )
            """;

    private final Path directory;
    private final boolean bundles;
    private final boolean findings;

    private Generate(Path directory, boolean bundles, boolean findings) {
        this.directory = directory;
        this.bundles = bundles;
        this.findings = findings;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 6
                || !String.join(" ", arguments).matches(".+ (terraform|bundle) (clean|findings)( [1-9]\\d{0,6}){3}")
                || Files.exists(Path.of(arguments[0]))) {
            System.err.println(USAGE);
            System.exit(2);
        }
        new Generate(Path.of(arguments[0]), arguments[1].equals("bundle"), arguments[2].equals("findings"))
                .repository(
                        Integer.parseInt(arguments[3]), Integer.parseInt(arguments[4]), Integer.parseInt(arguments[5]));
    }

    private void repository(int roots, int pipelines, int tables) throws IOException {
        if (!bundles) {
            write("modules/policy/main.tf", POLICY_MODULE);
            write("modules/pipeline/main.tf", PIPELINE_MODULE);
        }
        for (int root = 0; root < roots; root++) {
            String team = "team" + root;
            StringBuilder main = new StringBuilder(format(bundles ? BUNDLE : ROOT, team));
            for (int pipeline = root; pipeline < pipelines; pipeline += roots) {
                int share = tables / pipelines + (pipeline < tables % pipelines ? 1 : 0);
                main.append(pipeline(team, "flow" + pipeline, share));
            }
            write(bundles ? team + "/databricks.yml" : "env/" + team + "/main.tf", main);
        }
    }

    /** Writes a pipeline's own files, and returns what its root needs to say about it. */
    private String pipeline(String team, String name, int tables) throws IOException {
        int files = 0;
        for (int first = 0; first < tables; first += TABLES_PER_FILE) {
            StringBuilder source = new StringBuilder(SOURCE);
            for (int table = first; table < Math.min(tables, first + TABLES_PER_FILE); table++) {
                source.append(format(TABLE, table, findings));
            }
            write(format(bundles ? "%s/src/%s/part%d.py" : "src/%s/%s/part%d.py", team, name, files++), source);
        }
        String template = bundles ? BUNDLE_PIPELINE : MODULE_CALL;
        String declaration = findings
                ? format(template, name, files, "m5.large", 0, 200)
                : format(template, name, files, "m5.xlarge", 1, 8);
        if (bundles) {
            write(team + "/resources/" + name + ".yml", declaration);
        }
        return bundles ? "" : declaration;
    }

    private void write(String path, CharSequence text) throws IOException {
        Path file = directory.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
