/** Ignore comments: finds them, applies them and tells which are faulty. */
@NullMarked
package dev.bricklint.suppress;

import org.jspecify.annotations.NullMarked;
