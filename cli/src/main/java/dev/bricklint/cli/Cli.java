package dev.bricklint.cli;

import dev.bricklint.command.Bricklint;
import dev.bricklint.command.Host;
import dev.bricklint.command.Refusal;
import dev.bricklint.command.Reply;
import dev.bricklint.command.Status;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One run of the command line, with the process around it given as input. */
record Cli(Path directory, Map<String, String> environment, boolean terminal, PrintStream out, PrintStream err) {
    Status run(List<String> words) {
        try {
            return dispatch(words);
        } catch (Refusal | InvalidPathException failure) {
            err.print("bricklint: " + failure.getMessage() + "\n");
            return Status.BROKEN;
        }
    }

    private Status dispatch(List<String> words) {
        if (words.isEmpty()) {
            err.print(Help.overview());
            return Status.BROKEN;
        }
        List<String> rest = words.subList(1, words.size());
        switch (words.get(0)) {
            case "--help", "-h", "help" ->
                out.print(rest.isEmpty() ? Help.overview() : Help.of(Verb.named(rest.get(0))));
            case "--version", "-V" -> out.print("bricklint " + version() + "\n");
            default -> {
                return perform(Verb.named(words.get(0)), rest);
            }
        }
        return Status.PASSED;
    }

    private Status perform(Verb verb, List<String> words) {
        Arguments arguments = new Arguments(verb, words);
        if (arguments.has(Flag.HELP)) {
            out.print(Help.of(verb));
            return Status.PASSED;
        }
        Host host = new Host(
                directory, environment, terminal, arguments.has(Flag.VERBOSE), version(), arguments.paths(Flag.RULES));
        Reply reply = Bricklint.run(arguments.command(), host);
        out.print(reply.output());
        out.print(reply.annotations());
        err.print(reply.remarks());
        // The default report ends with its count of errors, which is then all there is to say.
        boolean evident = reply.status() == Status.FAILED
                && !(arguments.has(Flag.FORMAT)
                        || arguments.has(Flag.OUTPUT)
                        || arguments.has(Flag.FAIL_ON)
                        || arguments.has(Flag.STRICT));
        if (!reply.verdict().isEmpty() && !evident) {
            err.print("bricklint: " + reply.verdict() + "\n");
        }
        return reply.status();
    }

    private static String version() {
        return Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
