package dev.bricklint.command;

/** How a command ended, in the order of the exit statuses 0, 1 and 2. */
public enum Status {
    PASSED,
    /** The input breaks the rules. */
    FAILED,
    /** The command could not run, or not all of it. */
    BROKEN
}
