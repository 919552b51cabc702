/** Rules that a configuration declares as JSON Schemas. Nothing here is loaded unless it does. */
@NullMarked
package dev.bricklint.custom;

import org.jspecify.annotations.NullMarked;
