package dev.bricklint.fix;

/** Why a fix is left to the user. The message completes "left because" and quotes no value. */
final class Obstacle extends Exception {
    private static final long serialVersionUID = 1L;

    Obstacle(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
