package dev.bricklint.maven;

import dev.bricklint.command.Report;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal whose report has a choice of formats. */
public abstract class ReportMojo extends ScanMojo {
    /** The reports to make, each as FORMAT or FORMAT=FILE. */
    @Parameter(property = "bricklint.format")
    private List<String> formats = List.of();

    /** The file for the last format. */
    @Parameter(property = "bricklint.output")
    private @Nullable String output;

    final List<Report> reports() {
        List<Report> reports = Report.parseAll(formats);
        return output == null ? reports : Report.redirectLast(reports, Path.of(output));
    }
}
