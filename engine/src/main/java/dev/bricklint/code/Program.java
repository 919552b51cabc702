package dev.bricklint.code;

import dev.bricklint.code.notebook.Cell;
import dev.bricklint.code.notebook.Notebook;
import dev.bricklint.code.python.Script;
import dev.bricklint.files.Once;
import dev.bricklint.files.Parser;
import dev.bricklint.text.SourceText;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The cells of a source file, each parsed at most twice however many pipelines run it. */
final class Program {
    static final Parser<Program> PARSER = Program::new;

    final List<Cell> cells;
    private final IdentityHashMap<Cell, Once<Script>> scripts = new IdentityHashMap<>();

    private final Set<Cell> seen = Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

    private Program(SourceText source) {
        this.cells = Notebook.cells(source);
        for (Cell cell : cells) {
            scripts.put(cell, new Once<>());
        }
    }

    /** Throws a {@link FlawException} when the cell is not valid Python. */
    Script script(Cell cell) {
        // Most files are run once, and their trees would be a third of the heap.
        if (seen.add(cell)) {
            return Script.parse(cell.code());
        }
        return Objects.requireNonNull(scripts.get(cell)).get(() -> Script.parse(cell.code()));
    }
}
