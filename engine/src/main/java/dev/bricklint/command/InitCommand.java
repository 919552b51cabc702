package dev.bricklint.command;

import java.nio.file.Files;
import java.io.IOException;
import java.nio.file.LinkOption;
import java.util.List;
import java.nio.file.Path;
import java.nio.charset.StandardCharsets;
import java.nio.file.StandardOpenOption;

/** Writes a starter configuration. */
final class InitCommand {
    private InitCommand() {}

    static Reply run(Command.Init init, Host host) {
        Path directory = Scope.locate(init.directory(), host.directory());
        for (String name : List.of(Config.FILE_NAME, "bricklint.yaml")) {
            if (Files.exists(directory.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new Refusal(directory.resolve(name) + " already exists, and was left as it is");
            }
        }
        Path file = directory.resolve(Config.FILE_NAME);
        try {
            Files.writeString(file, Config.starter(), StandardCharsets.UTF_8, StandardOpenOption.CREATE_NEW);
        } catch (IOException failure) {
            throw Refusal.because("write " + file, failure);
        }
        return Reply.passed("Wrote " + file + "\n");
    }
}
