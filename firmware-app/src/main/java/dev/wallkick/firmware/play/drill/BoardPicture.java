package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.List;

/** A drill's board as it is typed, a row at a time from the top. */
final class BoardPicture {
    private static final String KEY = "board";
    private static final String CELLS = "[._Xx#]+";
    private static final String FILLED = "Xx#";

    private final Problems problems;
    private final List<Integer> rowsFromFloor = new ArrayList<>();
    private int width;
    private boolean drawn;

    BoardPicture(Problems problems) {
        this.problems = problems;
    }

    /** Whether every character is a cell, which tells a row drawn with # from a comment. */
    static boolean isRow(String text) {
        return text.matches(CELLS) && text.length() >= Playfield.MIN_WIDTH;
    }

    /** Whether it is a row such as {@code #    #####}, which must not pass for a comment or lose its end to one. */
    static boolean isDrawnWithSpaces(String text) {
        String cells = text.stripTrailing();
        int length = cells.length() < Playfield.MIN_WIDTH ? text.length() : cells.length();
        return text.matches("[Xx# ]+")
                && text.substring(0, length).contains(" ")
                && length >= Playfield.MIN_WIDTH
                && length <= Playfield.MAX_WIDTH;
    }

    void refuseSpaces(int line) {
        drawn = true;
        problems.add(line, KEY, "\" \" is not a cell", "Use . for an empty one, or give a comment some words");
    }

    void addRow(int line, String text) {
        drawn = true;
        String strangers = text.replaceAll(CELLS, "");
        if (!strangers.isEmpty()) {
            String character = Words.quote(Character.toString(strangers.codePointAt(0)));
            problems.add(line, KEY, character + " is not a cell", "Use X for a filled cell and . for an empty one");
        } else if (text.length() < Playfield.MIN_WIDTH || text.length() > Playfield.MAX_WIDTH) {
            String widths = Playfield.MIN_WIDTH + " to " + Playfield.MAX_WIDTH;
            problems.add(line, KEY, "this row has " + text.length() + " cells", "Give it " + widths);
        } else if (width != 0 && text.length() != width) {
            String cause = "this row has " + text.length() + " cells, but the first has " + width;
            problems.add(line, KEY, cause, "Make all rows the same width");
        } else {
            width = text.length();
            addCells(line, text);
        }
    }

    private void addCells(int line, String text) {
        int cells = 0;
        for (int x = 0; x < width; x++) {
            cells |= FILLED.indexOf(text.charAt(x)) >= 0 ? 1 << x : 0;
        }
        if (cells == (1 << width) - 1) {
            problems.add(line, KEY, "this row is full, so it would have cleared", "Empty one of its cells");
        } else if (cells != 0 || !rowsFromFloor.isEmpty()) {
            rowsFromFloor.add(0, cells);
            if (rowsFromFloor.size() == Drill.MOST_ROWS + 1) {
                problems.add(line, KEY, "the board is more than " + Drill.MOST_ROWS + " rows high", "Remove some rows");
            }
        }
    }

    boolean isDrawn() {
        return drawn;
    }

    int width() {
        return width;
    }

    /** The rows from the floor up, without the empty ones at the top. */
    int[] terrain() {
        return rowsFromFloor.stream().mapToInt(Integer::intValue).toArray();
    }
}
