package dev.bricklint.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layers of docs/architecture.md. This module sees them all. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.bricklint");

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.bricklint.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "value, text",
        "model, text value",
        "result, text value",
        "rule, text value model result",
        "rules, text value model result rule",
        "report, text value result work",
        "hcl, text value files",
        "terraform, text value files work model declared data hcl",
        "bundle, text value files model declared data",
        "exported, text value files model declared data",
        "code, text value files model data",
        "cli, command"
    })
    void aLayerSeesOnlyThoseBelowIt(String layer, String below) {
        String[] allowed = Stream.concat(
                        Stream.of((layer + " " + below).split(" ", -1)).map(name -> "dev.bricklint." + name + ".."),
                        Stream.of("java..", "org..", "com..", "tools..", ""))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.bricklint." + layer + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }

    @Test
    void rulesAndReportsTouchNoFiles() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.bricklint.rules..", "dev.bricklint.report..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, Path.class, java.io.File.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.bricklint.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .check(PRODUCT);
    }

    @Test
    void nothingOpensANetworkConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*URLConnection|InetAddress)")
                .orShould()
                .callMethod(java.net.URL.class, "openStream")
                .check(PRODUCT);
    }

    @Test
    void thereIsNoMutableStaticState() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
