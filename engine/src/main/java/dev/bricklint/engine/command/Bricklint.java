package dev.bricklint.engine.command;

import dev.bricklint.engine.config.ConfigException;
import dev.bricklint.engine.report.OutputSanitizer;
import dev.bricklint.reader.parallel.Workers;
import dev.bricklint.text.InputException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The one entry point to the engine. It neither prints nor exits: the output tells whatever happens. */
public final class Bricklint {

    private Bricklint() {}

    public static CommandOutput run(Command command, Host host) {
        FutureTask<CommandOutput> run = new FutureTask<>(() -> attempt(command, host));
        // Reports and fixes walk values as deep as the limits allow, which the caller's stack may not hold.
        Workers.start(run);
        try {
            return run.get();
        } catch (InterruptedException interrupted) {
            run.cancel(true);
            Thread.currentThread().interrupt();
            return CommandOutput.broken("interrupted");
        } catch (ExecutionException failure) {
            return failed(Objects.requireNonNull(failure.getCause()), host);
        }
    }

    public static List<String> checkFormats() {
        return CheckCommand.formats();
    }

    public static List<String> inspectFormats() {
        return InspectCommand.FORMATS;
    }

    private static CommandOutput attempt(Command command, Host host) {
        try (URLClassLoader loader = RuleSources.open(host)) {
            return command.run(host, RuleSources.load(loader));
        } catch (UsageException refusal) {
            return CommandOutput.broken(String.valueOf(refusal.getMessage()));
        } catch (ConfigException mistakes) {
            return CommandOutput.broken(CommandOutput.listing("the configuration cannot be used", mistakes.mistakes()));
        } catch (InputException refusal) {
            return CommandOutput.broken(
                    OutputSanitizer.line(refusal.inputError().at() + ": " + refusal.getMessage()));
        } catch (IOException failure) {
            return CommandOutput.broken(UsageException.describe(failure));
        }
    }

    private static CommandOutput failed(Throwable cause, Host host) {
        if (cause instanceof OutOfMemoryError) {
            return CommandOutput.broken(
                    "out of memory; give Java more, as with -Xmx2g in BRICKLINT_JAVA_OPTS or MAVEN_OPTS");
        }
        return CommandOutput.broken(
                        "internal error (" + cause.getClass().getSimpleName() + "); the verbose option shows where")
                .withRemarks(host.verbose() ? trace(cause) : "");
    }

    /** A stack trace without the messages, which may quote a sensitive value. */
    private static String trace(Throwable failure) {
        StringBuilder text = new StringBuilder(failure.getClass().getName()).append('\n');
        for (StackTraceElement frame : failure.getStackTrace()) {
            text.append("    at ").append(frame).append('\n');
        }
        return text.toString();
    }
}
