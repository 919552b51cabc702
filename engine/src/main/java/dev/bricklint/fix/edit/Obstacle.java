package dev.bricklint.fix.edit;

/** Why a fix is left to the user. The message completes "left because" and quotes no value. */
public final class Obstacle extends Exception {
    private static final long serialVersionUID = 1L;

    public Obstacle(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
