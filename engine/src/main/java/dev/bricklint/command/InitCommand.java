package dev.bricklint.command;

import dev.bricklint.config.Config;
import dev.bricklint.report.Inert;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Writes a starter configuration. */
final class InitCommand {
    private InitCommand() {}

    static Reply run(Command.Init init, Host host) {
        Path directory = Scope.locate(init.directory(), host.directory());
        Optional<Path> existing = Scope.configIn(directory);
        if (existing.isPresent()) {
            throw new Refusal(existing.get() + " already exists, and was left as it is");
        }
        Path file = directory.resolve(Config.FILE_NAME);
        try {
            Files.writeString(file, Config.starter(), StandardCharsets.UTF_8, StandardOpenOption.CREATE_NEW);
        } catch (IOException failure) {
            throw Refusal.because("write " + file, failure);
        }
        return Reply.passed(Inert.line("Wrote " + file) + "\n");
    }
}
