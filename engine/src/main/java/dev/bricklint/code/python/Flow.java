package dev.bricklint.code.python;

/** How a statement ends, from the gentlest way to the most abrupt. */
enum Flow {
    NEXT,
    CONTINUE,
    BREAK,
    RETURN,
    RAISE;

    /** What two ways of ending have in common. */
    Flow gentler(Flow other) {
        return compareTo(other) <= 0 ? this : other;
    }
}
