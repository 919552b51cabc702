package dev.bricklint.command;

/**
 * What a command has to say. Each text may be empty.
 *
 * @param output the report, for standard output
 * @param annotations commands for the CI service, each of which must be printed at the start of a line
 * @param verdict why the command did not pass, or what it did, without a final line break
 * @param details timings and the causes of internal errors, for those who ask
 */
public record Reply(Status status, String output, String annotations, String verdict, String details) {
    static Reply passed(String output) {
        return new Reply(Status.PASSED, output, "", "", "");
    }

    static Reply broken(String verdict, String details) {
        return new Reply(Status.BROKEN, "", "", verdict, details);
    }
}
