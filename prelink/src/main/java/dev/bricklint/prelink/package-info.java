/** Links the lambdas of a jar at build time. */
@NullMarked
package dev.bricklint.prelink;

import org.jspecify.annotations.NullMarked;
