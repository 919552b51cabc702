package dev.bricklint.fix;

import dev.bricklint.result.TextEdit;
import dev.bricklint.text.Span;
import java.util.List;

/** A block or mapping in a file, which can take more members. */
sealed interface Site permits HclSite, BracedSite, IndentedSite {
    Span at();

    List<TextEdit> add(List<Addition> additions);
}
