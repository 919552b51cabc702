/** The syntax of Python 3.13 and of IPython's line magics. */
@NullMarked
package dev.bricklint.code.python.syntax;

import org.jspecify.annotations.NullMarked;
