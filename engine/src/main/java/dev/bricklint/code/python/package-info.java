/** Works out what Python source declares, without running it. */
@NullMarked
package dev.bricklint.code.python;

import org.jspecify.annotations.NullMarked;
