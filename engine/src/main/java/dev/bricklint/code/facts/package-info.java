/** What the readers of all languages find. */
@NullMarked
package dev.bricklint.code.facts;

import org.jspecify.annotations.NullMarked;
