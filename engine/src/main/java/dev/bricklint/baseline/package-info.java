/** Remembers the findings that a repository already had, so that only new ones fail a build. */
@NullMarked
package dev.bricklint.baseline;

import org.jspecify.annotations.NullMarked;
