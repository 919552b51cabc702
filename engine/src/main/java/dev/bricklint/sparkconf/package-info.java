/** Files that hold nothing but Spark settings. */
@NullMarked
package dev.bricklint.sparkconf;

import org.jspecify.annotations.NullMarked;
