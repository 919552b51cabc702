package dev.bricklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties: what must not change the findings. */
class InvariantsTest {
    @TempDir
    Path temp;

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    private static Compute compute(int seed) {
        return Compute.random(new Random(new Random(seed).nextLong()));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void terraformBundlesAndJsonAgree(int seed) throws Exception {
        Compute compute = compute(seed);
        List<String> expected = plain(compute);
        assertThat(findings(compute.bundle())).isEqualTo(expected);
        assertThat(findings(compute.exports())).isEqualTo(expected);
    }

    @Test
    void theRandomComputeReachesEveryCoreRule() throws Exception {
        Set<String> seen = new HashSet<>();
        for (int seed : seeds().toArray()) {
            plain(compute(seed)).forEach(finding -> seen.add(finding.substring(0, finding.indexOf(' '))));
        }
        assertThat(seen)
                .contains(
                        "driver-min-cores",
                        "spot-driver",
                        "missing-first-on-demand",
                        "auto-compact-on",
                        "shuffle-partitions",
                        "policy-mismatch");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void movingLiteralsIntoLocalsVariablesAndModulesChangesNothing(int seed) throws Exception {
        Random random = new Random(seed);
        StringBuilder module = new StringBuilder();
        StringBuilder arguments = new StringBuilder();
        String resources = compute(seed).terraform(literal -> {
            String name = "v" + module.length();
            switch (random.nextInt(4)) {
                case 0 -> module.append("locals {\n  %s = %s\n}\n".formatted(name, literal));
                case 1 ->
                    module.append("variable \"%s\" {\n  default = %s\n}\nlocals {\n  %1$s = var.%1$s\n}\n"
                            .formatted(name, literal));
                case 2 -> module.append("locals {\n  %s = merge({}, { a = [%s] }).a[0]\n}\n".formatted(name, literal));
                default -> {
                    module.append("variable \"%s\" {}\nlocals {\n  %1$s = var.%1$s\n}\n".formatted(name));
                    arguments.append("  %s = %s\n".formatted(name, literal));
                }
            }
            return "local." + name;
        });
        Map<String, String> files = Map.of(
                "main.tf", "module \"m\" {\n  source = \"./m\"\n" + arguments + "}\n", "m/main.tf", resources + module);
        assertThat(findings(files)).isEqualTo(plain(compute(seed)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anUnknownValueNeverCreatesAnError(int seed) throws Exception {
        Compute compute = compute(seed);
        Set<String> before = errors(compute.terraform(UnaryOperator.identity()));
        int literals = 2
                + compute.cluster().size()
                + compute.sparkConf().size()
                + compute.aws().size();
        for (int hidden = 0; hidden < literals; hidden++) {
            AtomicInteger countdown = new AtomicInteger(hidden);
            String text = compute.terraform(literal -> countdown.getAndDecrement() == 0 ? "var.hidden" : literal);
            assertThat(before).as(text).containsAll(errors(text + "variable \"hidden\" {}\n"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void layoutCommentsOrderAndLineEndsChangeNothing(int seed) throws Exception {
        Random random = new Random(seed);
        Map<String, String> original = Scratch.filesOf(Path.of("../test-fixtures/before"));
        Map<String, String> changed = new TreeMap<>();
        original.forEach((path, text) -> changed.put(path, restyle(path, text, random)));
        assertThat(findings(changed)).isNotEmpty().isEqualTo(findings(original));
    }

    private static String restyle(String path, String text, Random random) {
        String result = text;
        if (path.endsWith(".tf")) {
            List<String> blocks = new ArrayList<>(List.of(text.split("(?m)(?<=^})\n", -1)));
            Collections.shuffle(blocks, random);
            result =
                    String.join("\n/* déplacé */\n", blocks).replaceAll(" +=(?= )", random.nextBoolean() ? "=" : "\t =")
                            + "\n";
            result = random.nextBoolean()
                    ? result.replaceAll("(?m)^ +", "\t")
                    : result.replace(" {\n", " { # 漢字 \"{\n\n");
        } else if (path.endsWith(".py") || path.endsWith(".yml")) {
            result = result.replace("\n\n", "\n\n# é 'x\n\n");
            result = path.endsWith(".py") && random.nextBoolean() ? result.replace("    ", "\t") : result;
        }
        return (random.nextBoolean() ? "\uFEFF" : "") + (random.nextBoolean() ? result.replace("\n", "\r\n") : result);
    }

    @Test
    void aTurkishLocaleChangesNothing() throws Exception {
        Map<String, String> files = Scratch.filesOf(Path.of("../test-fixtures/before"));
        files.replaceAll((path, text) -> text.replace("m6i.", "M6I.").replace("\"fixed\"", "\"FIXED\""));
        List<String> expected = findings(files);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(findings(files)).isNotEmpty().isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private List<String> plain(Compute compute) throws Exception {
        return findings(Map.of("main.tf", compute.terraform(UnaryOperator.identity())));
    }

    private List<String> findings(Map<String, String> files) throws Exception {
        return Scratch.in(temp).with(files).check().findings().stream()
                .map(finding -> finding.rule() + " " + finding.message())
                .sorted()
                .toList();
    }

    private Set<String> errors(String terraform) throws Exception {
        return Scratch.in(temp).with("main.tf", terraform).check().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(Finding::rule)
                .collect(Collectors.toSet());
    }
}
