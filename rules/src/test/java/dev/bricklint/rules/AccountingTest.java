package dev.bricklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.engine.config.Config;
import dev.bricklint.engine.filter.baseline.Baseline;
import dev.bricklint.reader.files.Repository;
import dev.bricklint.result.FileNote;
import dev.bricklint.result.Result;
import dev.bricklint.rule.Rule;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file that declares or feeds compute is checked, not checked or passed over. */
class AccountingTest {
    private static final String CLUSTER = """
            variable "node" { default = "m6i.xlarge" }
            resource "databricks_cluster" "c" {
              spark_version = "16.4.x-scala2.12"
              node_type_id  = var.node
              num_workers   = 2
              aws_attributes { first_on_demand = 1 }
            }
            """;
    private static final String SMALL = "node = \"m6i.large\"\n";
    private static final String EXPORT = """
            {"cluster_name": "c", "spark_version": "16.4.x-scala2.12", "node_type_id": "m6i.large"}
            """;
    private static final String RESOURCES =
            "resources: {jobs: {j: {job_clusters: [{new_cluster: {node_type_id: m6i.large}}]}}}";
    private static final String BUNDLE = "bundle: {name: b}\n";

    @TempDir
    Path temp;

    private Scratch repository(String... pathsAndTexts) throws IOException {
        Scratch repository = Scratch.in(temp);
        for (int at = 0; at < pathsAndTexts.length; at += 2) {
            repository.with(pathsAndTexts[at], pathsAndTexts[at + 1]);
        }
        return repository;
    }

    /** Where a small driver is found, and what is not checked or passed over. */
    private static Set<String> account(Scratch repository) throws Exception {
        Result result = repository.check(List.of(Scratch.rule("driver-min-cores"), Scratch.rule("parse-error")));
        Set<String> lines = new TreeSet<>();
        result.findings()
                .forEach(
                        finding -> lines.add(finding.rule() + " " + finding.at().path()));
        result.notChecked()
                .forEach(entry -> lines.add("not checked " + entry.at().path()));
        result.fileNotes().stream()
                .filter(note -> note.kind() == FileNote.Kind.PASSED_OVER)
                .forEach(note -> lines.add("passed over " + note.at().path()));
        return lines;
    }

    private Set<String> account(String... pathsAndTexts) throws Exception {
        return account(repository(pathsAndTexts));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            infra/template-service.tfvars | driver-min-cores
            infra/templating/prod.tfvars  | driver-min-cores
            infra/envs/test/a.tfvars      | driver-min-cores
            envs/prod.tfvars              | driver-min-cores
            infra/template.tfvars         | passed over
            infra/prod.example.tfvars     | passed over
            infra/samples/prod.tfvars     | passed over
            infra/tests/unit.tfvars       | passed over
            infra/test/unit.tfvars        | passed over
            e2e-tests/unit.tfvars         | passed over
            infra/example.prod.tfvars     | passed over
            infra/sample-app.tfvars       | driver-min-cores
            config/test/a.tfvars          | driver-min-cores
            """)
    void aVariableFileIsJudgedByItsPath(String path, String outcome) throws Exception {
        assertThat(account("infra/main.tf", CLUSTER, path, SMALL)).containsExactly(outcome + " " + path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e2e               | src       | passed over
            integration-test  | src       | passed over
            tests_integration | src       | passed over
            testing           | src       | passed over
            test-files        | prod      | passed over
            test              | dev-tools | passed over
            test              | prod-eu   | driver-min-cores
            test              | live      | driver-min-cores
            testing           | dev       | driver-min-cores
            ab-test           | src       | driver-min-cores
            e2e_samples       | src       | driver-min-cores
            data              | src       | driver-min-cores
            """)
    void aTestFolderIsToldFromATestEnvironment(String folder, String neighbour, String outcome) throws Exception {
        assertThat(account(folder + "/c.json", EXPORT, neighbour + "/README.md", ""))
                .containsExactly(outcome + " " + folder + "/c.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark_conf/local.conf             | true
            local-dev/spark-defaults.conf     | true
            compose/spark/spark-defaults.conf | true
            spark_conf/local_news.conf        | false
            """)
    void aLocalSparkIsToldByItsName(String path, boolean isLocal) throws Exception {
        assertThat(account(path, "spark.sql.shuffle.partitions 2").contains("passed over " + path))
                .isEqualTo(isLocal);
    }

    @Test
    void aClusterThatADynamicBlockSwitchesOffIsPassedOver() throws Exception {
        String pipeline = """
                variable "classic" { default = false }
                resource "databricks_pipeline" "p" {
                  serverless = !var.classic
                  dynamic "cluster" {
                    for_each = var.classic ? [1] : []
                    content { node_type_id = "m6i.large" }
                  }
                }
                """;
        assertThat(account("main.tf", pipeline)).containsExactly("passed over main.tf");
        assertThat(account("main.tf", pipeline, "a.tfvars", "classic = true", "b.tfvars", "classic = false"))
                .containsExactly("driver-min-cores main.tf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            prod.tfdeploy.hcl | deployment "a" { inputs = { node_type_id = "a" } }                       | Stack
            prod.tfvars.tmpl  | node_type_id = "$NODE"                                                   | template
            main.tf.j2        | node_type_id = "{{ node }}"                                              | template
            job.jsonnet       | { new_cluster: cluster }                                                 | template
            dag.py            | spec = {"node_type_id"  :  "a"}                                          | Python
            link.json         | {"typeProperties": {"newClusterNodeType": {"type": "Expression"}}}       | Data Factory
            main.bicep        | newClusterNodeType: 'a'                                                  | Data Factory
            prod.yml          | targets: {a: {}, b: {resources: {clusters: {c: {num_workers: 1}}}}}      | no bundle
            """)
    void otherFormsOfComputeAreNotChecked(String path, String text, String cause) throws Exception {
        assertThat(repository(path, text).check().notChecked())
                .isNotEmpty()
                .allMatch(entry -> entry.reason().cause().contains(cause));
    }

    @Test
    void aVariableFileMayLieInARootThatItIsNotFor() throws Exception {
        assertThat(account("main.tf", "variable \"x\" {}", "prod.tfvars", SMALL, "etl/main.tf", CLUSTER))
                .containsExactly("driver-min-cores prod.tfvars");
    }

    @Test
    void aBinaryVariableFileIsTakenToBeEncrypted() throws Exception {
        assertThat(account("main.tf", CLUSTER, "prod.tfvars", "\205\1\14\3"))
                .containsExactly("passed over prod.tfvars");
    }

    @Test
    void aDatabricksModuleThatIsHandedAnUnknownFileIsNotChecked() throws Exception {
        assertThat(account("main.tf", """
                variable "file" {}
                module "m" {
                  source   = "acme/platform/databricks"
                  settings = yamldecode(file(var.file))
                }
                """)).containsExactly("not checked main.tf");
    }

    @Test
    void aMissingIncludeIsNoErrorIfAScriptWritesIt() throws Exception {
        assertThat(account("databricks.yml", BUNDLE + "include: [jobs.gen.yml]"))
                .containsExactly("not checked databricks.yml");
        assertThat(account("databricks.yml", BUNDLE + "include: [jobs.yml]", ".gitignore", "/jobs.yml"))
                .containsExactly("not checked databricks.yml");
        assertThat(account("databricks.yml", BUNDLE + "include: [jobs.yml]")).contains("parse-error databricks.yml");
    }

    @Test
    void aVmwareClusterIsNoneOfOurs() throws Exception {
        assertThat(account("cloud.yaml", "clusters: [{node_type_id: standard-72, node_count: 3}]"))
                .isEmpty();
    }

    @Test
    void theResourcesOfATemplatedBundleShareItsCause() throws Exception {
        assertThat(repository("databricks.yml.j2", BUNDLE, "resources/jobs/j.yml", RESOURCES)
                        .check()
                        .notChecked())
                .isNotEmpty()
                .allMatch(entry -> entry.reason().cause().contains("only there as a template"));
    }

    @Test
    void noVariableFileVanishes() throws Exception {
        List<String> folders =
                List.of("", "a/", "b/", "envs/", "a/envs/", "tests/", "common/", "a/examples/", "net/x/");
        List<String> names = List.of("prod", "a", "terraform", "x.auto", "shared", "template", "backend");
        Random random = new Random(11);
        for (int round = 0; round < 60; round++) {
            String path =
                    folders.get(random.nextInt(folders.size())) + names.get(random.nextInt(names.size())) + ".tfvars";
            Scratch repository =
                    repository("a/main.tf", CLUSTER, path, random.nextBoolean() ? SMALL : SMALL + "other = 1");
            if (random.nextBoolean()) {
                repository.with("b/main.tf", CLUSTER);
            }
            assertThat(account(repository)).as(path).anyMatch(line -> line.endsWith(" " + path));
        }
    }

    @Test
    void aVariableFileApartFromTheRootsJoinsThoseThatItIsFor() throws Exception {
        assertThat(account("a/main.tf", CLUSTER, "b/main.tf", CLUSTER, "envs/prod.tfvars", SMALL))
                .containsExactly("not checked envs/prod.tfvars");
        assertThat(account("a/main.tf", CLUSTER, "b/main.tf", CLUSTER, "envs/b-prod.tfvars", SMALL))
                .containsExactly("driver-min-cores envs/b-prod.tfvars");
        assertThat(account("a/main.tf", CLUSTER, "envs/prod.tfvars", "node = "))
                .containsExactly("not checked envs/prod.tfvars");
        assertThat(account(
                        "a/main.tf",
                        CLUSTER,
                        "web/main.tf",
                        "variable \"node\" {}\nvariable \"port\" {}",
                        "envs/prod.tfvars",
                        SMALL + "port = 80"))
                .containsExactly("passed over envs/prod.tfvars");
        assertThat(account("samples/a/main.tf", CLUSTER, "samples/envs/prod.tfvars", SMALL))
                .containsExactly("driver-min-cores samples/envs/prod.tfvars");
        assertThat(account("prod.tfvars", "node_type_id = \"m6i.large\"")).containsExactly("not checked prod.tfvars");
    }

    @Test
    void aPlainApplyIsADeploymentIfItHasAllThatItNeeds() throws Exception {
        String large = "node = \"m6i.xlarge\"\n";
        assertThat(account("main.tf", CLUSTER, "terraform.tfvars", SMALL, "dev.tfvars", large))
                .containsExactly("driver-min-cores terraform.tfvars");
        assertThat(account(
                        "main.tf",
                        CLUSTER + "variable \"env\" {}",
                        "terraform.tfvars",
                        SMALL,
                        "dev.tfvars",
                        large + "env = 1"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prod.enc.tfvars      | {"data": "ENC[AES256_GCM,data:abc]", "sops": {}}
            prod.tfvars.json     | {"node": "ENC[AES256_GCM,data:abc]", "sops": {}}
            secrets.auto.tfvars  | $ANSIBLE_VAULT;1.1;AES256
            """)
    void anEncryptedVariableFileIsPassedOver(String path, String text) throws Exception {
        assertThat(account("main.tf", CLUSTER, path, text)).containsExactly("passed over " + path);
    }

    @Test
    void aCalledDirectoryIsARootTooWhenItShowsSo() throws Exception {
        String root = CLUSTER.replace("xlarge", "large");
        String call = "module \"m\" {\n source = \"../../app\"\n node = \"m6i.xlarge\"\n}";
        assertThat(account("app/main.tf", root, "envs/prod/main.tf", call)).isEmpty();
        assertThat(account("app/main.tf", root, "examples/basic/main.tf", call))
                .containsExactly("driver-min-cores app/main.tf");
        assertThat(account("app/main.tf", root + "terraform {\n backend \"s3\" {}\n}", "envs/prod/main.tf", call))
                .containsExactly("driver-min-cores app/main.tf");
        assertThat(account("app/main.tf", root + "provider \"databricks\" {}", "envs/prod/main.tf", call))
                .containsExactly("driver-min-cores app/main.tf");
        assertThat(account("app/main.tf", CLUSTER, "app/envs/qa.tfvars", SMALL, "envs/prod/main.tf", call))
                .containsExactly("driver-min-cores app/envs/qa.tfvars");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "${local.base}/c"   | true
            "../m/${local.one}" | true
            local.source        | true
            "${local.base}/vpc" | false
            """)
    void aComputedSourceThatMayLeadToComputeIsNotChecked(String source, boolean isListed) throws Exception {
        assertThat(account("m/c/main.tf", CLUSTER, "r/main.tf", "module \"a\" { source = " + source + " }")
                        .contains("not checked r/main.tf"))
                .isEqualTo(isListed);
    }

    @Test
    void aStackIsNotCheckedAndItsComponentsAreNoRoots() throws Exception {
        assertThat(account(
                        "c/main.tf",
                        CLUSTER.replace("xlarge", "large"),
                        "all.tfcomponent.hcl",
                        "component \"c\" { source = \"./c\" }"))
                .containsExactly("not checked all.tfcomponent.hcl");
    }

    @Test
    void aRemoteModuleThatIsHandedDecodedSettingsIsNotChecked() throws Exception {
        String call = """
                locals { all = yamldecode(file("all.yml")) }
                module "m" {
                  source   = "acme/etl/any"
                  for_each = local.all
                  settings = each.value
                }
                """;
        assertThat(account("main.tf", call, "all.yml", "a: {node_type_id: m6i.large}"))
                .containsExactly("not checked all.yml");
        String provider = "provider \"databricks\" {}";
        assertThat(account("main.tf", call, "p.tf", provider, "all.yml", "a: {num_workers: 2}"))
                .containsExactly("not checked main.tf");
        assertThat(account("main.tf", call, "p.tf", provider, "all.yml", "a: {members: 2}"))
                .isEmpty();
    }

    @Test
    void computeIsPassedOverOnlyIfEveryDeploymentSwitchesItOff() throws Exception {
        String optional = "variable \"on\" { default = 0 }\n" + CLUSTER.replace("num_workers   = 2", "count = var.on");
        assertThat(account("main.tf", optional)).containsExactly("passed over main.tf");
        assertThat(account("main.tf", optional, "dev.tfvars", "on = 0", "prod.tfvars", "on = 1"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            conf/deployment.yml     | environments: {default: {workflows: [{new_cluster: {node_type_id: a}}]}}          | dbx
            conf/deployment.json    | {"default": {"jobs": [{"new_cluster": {"node_type_id": "a"}}]}}                   | dbx
            conf/deployment.yml.j2  | node_type_id: {{ node }}                                                          | template
            adf/link.json           | {"properties": {"typeProperties": {"newClusterNodeType": "a"}}}                   | Data Factory
            adf/pooled.json         | {"typeProperties": {"instancePoolId": "p", "newClusterVersion": "1"}}             | Data Factory
            adf/main.bicep          | typeProperties: { newClusterVersion: version }                                    | Data Factory
            sizes.yml               | etl: {node_type: a, num_workers: 2}                                               | no deployment
            dags/etl.py             | from airflow import DAG; Submit(new_cluster=CLUSTER)                              | Airflow
            make.py                 | w.clusters.create(node_type_id="a")                                               | Python
            make.ipynb              | {"cells": [{"cell_type": "code", "source": ["create(node_type_id='a')"]}]}        | Python
            whole.ipynb             | {"cells": [{"cell_type": "code", "source": "create(node_type_id='a')"}]}          | Python
            item.py                 | cluster["node_type_id"] = "m5d.large"                                             | Python
            pool.py                 | cluster["instance_pool_id"] = "0101-120000-brick1-pool-ab12cd"                    | Python
            named.py                | NODE = "m5d.large"; create(node_type_id=NODE)                                     | Python
            chosen.py               | create(node_type_id=w.clusters.select_node_type())                                | Python
            create.sh               | databricks clusters create --json "{\\"node_type_id\\": \\"$NODE\\"}"               | shell script
            create.ps1              | $cluster = @{ node_type_id = $Node }                                              | shell script
            deploy.bicep            | param node_type_id string // for Databricks                                       | Bicep
            app.json                | {"catalog": "c", "job": "j", "owner": "o", "node_type_id": "a", "spark_version": "1"} | no deployment
            cluster.jsonc           | {"node_type_id": "a"} // small                                                    | comments
            jobs/j.yml              | resources: {jobs: {j: {tasks: [{task_key: t}]}}}                                  | no bundle
            """)
    void computeThatNoReaderTakesIsNotChecked(String path, String text, String cause) throws Exception {
        assertThat(repository(path, text).check().notChecked())
                .isNotEmpty()
                .allMatch(entry ->
                        entry.at().path().equals(path) && entry.reason().cause().contains(cause));
        assertThat(account("tests/" + path, text)).containsExactly("passed over tests/" + path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            client.py     | def create(node): post(node_type_id=node)
            report.py     | small = [c for c in clusters if c["node_type_id"] == "m5d.large"]
            chart.py      | usage.loc[usage.hours < 2, 'node_type_id'] = 'other'
            list.sh       | databricks clusters list -o json > all.json; jq '.[].node_type_id' all.json
            synapse.bicep | param spark_version string = '3.4'
            """)
    void codeThatOnlyMentionsASettingDeclaresNoCompute(String path, String text) throws Exception {
        assertThat(account(path, text)).isEmpty();
    }

    @Test
    void onlyTheCodeOfANotebookDeclaresCompute() throws Exception {
        assertThat(account("list.ipynb", """
                {"cells": [
                  {"cell_type": "markdown", "source": ["node_type_id='a'"]},
                  {"cell_type": "code", "source": ["# node_type_id='a'"], "outputs": [{"text": "node_type_id='a'"}]}]}
                """)).isEmpty();
    }

    @Test
    void aClusterThatTerraformGivesDataFactoryIsNotChecked() throws Exception {
        String link = "resource \"azurerm_data_factory_linked_service_azure_databricks\" \"a\" {\n %s\n}";
        assertThat(account("adf.tf", link.formatted("new_cluster_config {}"))).containsExactly("not checked adf.tf");
        assertThat(account("adf.tf", link.formatted("existing_cluster_id = 1"))).isEmpty();
    }

    @Test
    void aBundleAccountsForItsIncludes() throws Exception {
        assertThat(account("databricks.yml", BUNDLE + "include: [resources/*.yml]", "old/j.yml", RESOURCES))
                .containsExactly("passed over old/j.yml");
        assertThat(account("databricks.yml", BUNDLE + "include: [out/*.yml]"))
                .containsExactly("not checked databricks.yml");
        assertThat(account("databricks.yml", BUNDLE + "include: [jobs.yml]\nexperimental: {scripts: {preinit: make}}"))
                .containsExactly("not checked databricks.yml");
        assertThat(account("databricks.yml", BUNDLE + "include: [resources/*.yml]", ".gitignore", "resources/jobs.yml"))
                .containsExactly("not checked databricks.yml");
        assertThat(account("databricks.yml", BUNDLE + "include: [assets/*.yml]", "assets/README.md", ""))
                .isEmpty();
        assertThat(account("a/databricks.yml.j2", BUNDLE, "a/resources/a.yml", ""))
                .containsExactly("not checked a/databricks.yml.j2");
    }

    @Test
    void testDataCountsOnceADeploymentReadsIt() throws Exception {
        assertThat(account("tests/c.json", EXPORT)).containsExactly("passed over tests/c.json");
        assertThat(account(
                        "tests/c.json",
                        EXPORT,
                        "main.tf",
                        CLUSTER.replace("var.node", "jsondecode(file(\"tests/c.json\")).node_type_id")))
                .containsExactly("driver-min-cores tests/c.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"create_schema.json", "build_package.json"})
    void anExportIsReadWhateverItsName(String name) throws Exception {
        assertThat(account(name, EXPORT)).containsExactly("driver-min-cores " + name);
    }

    @Test
    void projectTemplatesArePassedOver() throws Exception {
        assertThat(account(
                        "{{cookiecutter.name}}/main.tf",
                        CLUSTER + "{% endif %}",
                        "copier.yml",
                        "",
                        "template/c.json",
                        EXPORT))
                .containsExactly("passed over template/c.json", "passed over {{cookiecutter.name}}/main.tf");
    }

    @Test
    void whatGitIgnoresIsPassedOverUnlessItIsTrackedOrRead() throws Exception {
        Scratch repository = repository(
                ".gitignore",
                "*.tfvars\n/[Oo]ut/\nscratch/*\n!scratch/kept.json",
                "a/main.tf",
                CLUSTER,
                "a/terraform.tfvars",
                SMALL,
                "a/mine.tfvars",
                SMALL,
                "a/tracked.tfvars",
                SMALL,
                "out/main.tf",
                "module \"m\" { source = \"../b\" }",
                "b/main.tf",
                CLUSTER.replace("xlarge", "large"),
                "out/databricks.yml",
                BUNDLE + RESOURCES,
                "scratch/c.json",
                EXPORT,
                "scratch/kept.json",
                EXPORT);
        for (List<String> command :
                List.of(List.of("git", "init", "-q"), List.of("git", "add", "-f", "a/tracked.tfvars"))) {
            assertThat(new ProcessBuilder(command)
                            .directory(repository.root().toFile())
                            .start()
                            .waitFor())
                    .isZero();
        }
        assertThat(account(repository))
                .containsExactly(
                        "driver-min-cores a/terraform.tfvars",
                        "driver-min-cores a/tracked.tfvars",
                        "driver-min-cores b/main.tf",
                        "driver-min-cores scratch/kept.json",
                        "passed over a/mine.tfvars",
                        "passed over out/databricks.yml",
                        "passed over out/main.tf",
                        "passed over scratch/c.json");
    }

    @Test
    void aBaselineHoldsWhenARootGainsOrLosesItsVariableFiles() throws Exception {
        Scratch repository =
                repository("infra/main.tf", CLUSTER.replace("xlarge", "large") + "variable \"env\" { default = 0 }");
        List<Rule> rules = List.of(Scratch.rule("driver-min-cores"));
        for (String added : List.of("envs/prod.tfvars", "infra/terraform.tfvars")) {
            Baseline.load(Repository.open(repository.root()), Config.DEFAULT, false)
                    .write(repository.analyse(rules));
            Result after = repository.with(added, "env = 1").analyse(rules);

            assertThat(after.findings()).isNotEmpty();
            assertThat(Baseline.load(Repository.open(repository.root()), Config.DEFAULT, false)
                            .apply(after)
                            .findings())
                    .isEmpty();
        }
        Result another = repository.with("envs/qa.tfvars", "env = 2").analyse(rules);
        assertThat(Baseline.load(Repository.open(repository.root()), Config.DEFAULT, false)
                        .apply(another)
                        .findings())
                .hasSize(1);
    }

    @Test
    void aSparkConfWithItsOwnMasterIsPassedOverUnlessItIsASingleNode() throws Exception {
        String local = "spark.master local[*]\n";
        assertThat(account("spark-defaults.conf", local)).containsExactly("passed over spark-defaults.conf");
        assertThat(account("spark-defaults.conf", local + "spark.databricks.cluster.profile singleNode"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-8"})
    void aByteOrderMarkIsHonoured(String encoding) throws Exception {
        Scratch repository = repository("main.tf", CLUSTER);
        Files.writeString(repository.root().resolve("c.json"), "\uFEFF" + EXPORT, Charset.forName(encoding));
        Files.writeString(repository.root().resolve("prod.tfvars"), "\uFEFF" + SMALL, Charset.forName(encoding));
        assertThat(account(repository)).containsExactly("driver-min-cores c.json", "driver-min-cores prod.tfvars");
    }
}
