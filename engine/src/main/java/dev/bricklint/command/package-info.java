/** The commands, as the command line and the Maven plugin share them. Start at {@link Bricklint}. */
@NullMarked
package dev.bricklint.command;

import org.jspecify.annotations.NullMarked;
