package dev.bricklint.engine.report;

import dev.bricklint.result.Result;
import java.util.Locale;
import java.util.Optional;

/** The forms that the report of a check can take. */
public enum ReportFormat {
    TERMINAL,
    JSON,
    GITHUB,
    SARIF,
    GITLAB,
    RDJSON,
    AZURE,
    CHECKSTYLE,
    JUNIT,
    MARKDOWN;

    /** The format with a label, in any letter case. */
    public static Optional<ReportFormat> parse(String label) {
        for (ReportFormat format : values()) {
            if (format.label().equalsIgnoreCase(label.strip())) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** Its name on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The report of a {@link Result#merged} result. Every line ends in a line feed; annotations may have none. */
    public String render(Result merged, ReportOptions options) {
        return switch (this) {
            case TERMINAL -> TerminalReport.render(merged, options);
            case JSON -> JsonReport.render(merged, options);
            case GITHUB -> Annotations.github(merged, options);
            case SARIF -> SarifReport.render(merged, options);
            case GITLAB -> GitlabReport.render(merged, options);
            case RDJSON -> RdjsonReport.render(merged, options);
            case AZURE -> Annotations.azure(merged, options);
            case CHECKSTYLE -> XmlReports.checkstyle(merged, options);
            case JUNIT -> XmlReports.junit(merged, options);
            case MARKDOWN -> MarkdownReport.render(merged, options, Integer.MAX_VALUE);
        };
    }
}
