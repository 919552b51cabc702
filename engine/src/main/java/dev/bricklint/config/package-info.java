/** Reads bricklint.yml. */
@NullMarked
package dev.bricklint.config;

import org.jspecify.annotations.NullMarked;
