package dev.bricklint.rules.streaming;

import dev.bricklint.model.Pipeline;
import dev.bricklint.result.Severity;
import dev.bricklint.rule.Check;
import dev.bricklint.rule.Option;
import dev.bricklint.rule.Rule;
import dev.bricklint.value.Value;

/** Development mode is made for editing, and may neither restart nor retry. */
public final class DevelopmentMode extends Rule {
    private static final Option<Boolean> EVERYWHERE =
            Option.flag("everywhere", false, "Whether to refuse development mode on every pipeline.");

    public DevelopmentMode() {
        super(
                "development-mode",
                Severity.WARNING,
                "Continuous and production pipelines should run in production mode.",
                EVERYWHERE);
    }

    @Override
    protected void checkPipeline(Pipeline pipeline, Check check) {
        Value development = pipeline.settings().get("development");
        boolean production = pipeline.identity().production();
        if (check.all(
                () -> check.isTrue(development),
                () -> production
                        || check.option(EVERYWHERE)
                        || check.isTrue(pipeline.workload().continuous()))) {
            check.report(
                            development,
                            check.subject()
                                    + " runs in development mode, which may not restart or retry after a failure")
                    .label(production ? "this is a production deployment" : "")
                    // The literal may be a module's input or a variable of another name.
                    .help(
                            check.known(development).at().text().contains("true")
                                    ? "change this to false"
                                    : "set development = false");
        }
    }
}
