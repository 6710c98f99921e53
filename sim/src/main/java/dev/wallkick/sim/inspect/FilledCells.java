package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.engine.field.Playfield;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The filled cells of a field at one moment. */
public record FilledCells(int width, Set<Cell> stack) {
    public FilledCells {
        stack = Set.copyOf(stack);
    }

    static FilledCells of(int width, BiPredicate<Integer, Integer> isFilled) {
        Set<Cell> stack = new HashSet<>();
        for (int y = 0; y < Playfield.ROWS; y++) {
            for (int x = 0; x < width; x++) {
                if (isFilled.test(x, y)) {
                    stack.add(new Cell(x, y));
                }
            }
        }
        return new FilledCells(width, stack);
    }

    /** The number of rows up to and including the highest filled cell. */
    int height() {
        return stack.stream().mapToInt(cell -> cell.y() + 1).max().orElse(0);
    }

    public List<Cell> row(int y) {
        return IntStream.range(0, width).mapToObj(x -> new Cell(x, y)).toList();
    }

    public boolean isOutside(Cell cell) {
        return cell.x() < 0 || cell.x() >= width || cell.y() < 0 || cell.y() >= Playfield.ROWS;
    }

    /** Walls and floor count as filled, as they do for the engine. */
    public boolean isFilled(Cell cell) {
        return isOutside(cell) || stack.contains(cell);
    }

    /** What fills a cell, in words. */
    String obstacle(Cell cell) {
        if (!isOutside(cell)) {
            return "the stack";
        }
        return cell.x() < 0 || cell.x() >= width ? "the wall" : cell.y() < 0 ? "the floor" : "the ceiling";
    }
}
