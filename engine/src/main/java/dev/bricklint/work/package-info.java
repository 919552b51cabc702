/** Running work on all cores. */
@NullMarked
package dev.bricklint.work;

import org.jspecify.annotations.NullMarked;
