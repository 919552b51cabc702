/** The built-in rules. Each has a page in docs/rules and a line in META-INF/services. */
@NullMarked
package dev.bricklint.rules;

import org.jspecify.annotations.NullMarked;
