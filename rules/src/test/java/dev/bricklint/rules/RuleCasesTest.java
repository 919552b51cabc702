package dev.bricklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.result.Finding;
import dev.bricklint.result.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code rule-cases/RULE.txt}. A case starts at {@code === title} and each of its files at {@code --- path}. The
 * rule must report exactly the lines that end in {@code <-- part of the message}, and must be listed as not checked
 * just when the title ends in {@code (not checked)}.
 */
class RuleCasesTest {
    private static final String MARK = " <--";

    @TempDir
    Path temp;

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        Scratch.filesOf(Path.of("src/test/resources/rule-cases")).forEach((name, text) -> {
            String rule = Scratch.rule(name.replace(".txt", "")).id();
            for (String each : text.substring("=== ".length()).split("\n=== ", -1)) {
                String title = each.substring(0, each.indexOf('\n'));
                tests.add(DynamicTest.dynamicTest(rule + ": " + title, () -> run(rule, title, each)));
            }
        });
        return tests;
    }

    private void run(String rule, String title, String text) throws Exception {
        Scratch repository = Scratch.in(temp);
        Map<String, String> expected = new TreeMap<>();
        for (String file : Arrays.stream(text.split("\n--- ", -1)).skip(1).toList()) {
            List<String> lines = file.lines().toList();
            StringBuilder content = new StringBuilder();
            for (int number = 1; number < lines.size(); number++) {
                String[] parts = lines.get(number).split(MARK, -1);
                content.append(parts[0]).append('\n');
                if (parts.length > 1) {
                    expected.put(lines.get(0) + ":" + number, parts[1].strip());
                }
            }
            repository.with(lines.get(0), content.toString());
        }
        Result result = repository.check();
        List<Finding> findings = result.findings().stream()
                .filter(finding -> finding.rule().equals(rule) || finding.rule().equals("parse-error"))
                .toList();
        Function<Finding, String> place =
                finding -> finding.at().path() + ":" + finding.at().line();
        assertThat(result.empty()).as(title).isFalse();
        assertThat(findings.stream().map(place))
                .as("%s: %s", title, findings)
                .containsExactlyInAnyOrderElementsOf(expected.keySet());
        for (Finding finding : findings) {
            assertThat(finding.severity().label() + ": " + finding.message() + "; " + finding.help())
                    .as(title)
                    .contains(expected.get(place.apply(finding)));
        }
        assertThat(result.notChecked().stream().anyMatch(entry -> entry.rule().equals(rule)))
                .as("%s: %s", title, result.notChecked())
                .isEqualTo(title.endsWith("(not checked)"));
    }
}
