package dev.bricklint.text;

/** Ends the reading of one input. Expected on bad input, so it records no stack trace. */
public final class FlawException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Flaw flaw;

    public FlawException(Flaw flaw) {
        super(flaw.message(), null, false, false);
        this.flaw = flaw;
    }

    public static FlawException invalid(Span at, String message) {
        return new FlawException(new Flaw(Flaw.Kind.INVALID, at, message));
    }

    public Flaw flaw() {
        return flaw;
    }
}
