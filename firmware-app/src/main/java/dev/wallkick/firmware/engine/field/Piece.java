package dev.wallkick.firmware.engine.field;

import org.jspecify.annotations.Nullable;

/**
 * One of the seven shapes. It turns within a square box, and its position is that of the box's bottom left cell. The
 * constants are the modern pieces. Other rules draw their own, {@link Rules#piece}, so compare pieces by {@link #index}.
 */
public final class Piece {
    public static final int COUNT = 7;
    public static final int CELLS = 4;

    public static final Piece I = new Piece(0, 'I', "....", "XXXX", "....", "....");
    public static final Piece O = new Piece(1, 'O', "XX", "XX");
    public static final Piece T = new Piece(2, 'T', ".X.", "XXX", "...");
    public static final Piece S = new Piece(3, 'S', ".XX", "XX.", "...");
    public static final Piece Z = new Piece(4, 'Z', "XX.", ".XX", "...");
    public static final Piece J = new Piece(5, 'J', "X..", "XXX", "...");
    public static final Piece L = new Piece(6, 'L', "..X", "XXX", "...");

    private static final Piece[] ALL = {I, O, T, S, Z, J, L};

    private final int index;
    private final char letter;
    private final int boxSize;
    private final int[] cellX = new int[Facing.COUNT * CELLS];
    private final int[] cellY = new int[Facing.COUNT * CELLS];
    private final int[] shapes = new int[Facing.COUNT];

    private Piece(int index, char letter, String... rowsFromTop) {
        this.index = index;
        this.letter = letter;
        this.boxSize = rowsFromTop.length;
        int cell = 0;
        for (int y = 0; y < boxSize; y++) {
            for (int x = 0; x < boxSize; x++) {
                if (rowsFromTop[boxSize - 1 - y].charAt(x) == 'X') {
                    addInEveryFacing(cell++, x, y);
                }
            }
        }
    }

    private Piece(Piece modern, String[] pictures) {
        index = modern.index;
        letter = modern.letter;
        boxSize = modern.boxSize;
        for (int facing = 0; facing < Facing.COUNT; facing++) {
            String picture = pictures[facing % pictures.length];
            int cell = 0;
            for (int place = picture.indexOf('X'); place >= 0; place = picture.indexOf('X', place + 1)) {
                add(facing, cell++, place % (boxSize + 1), boxSize - 1 - place / (boxSize + 1));
            }
        }
    }

    /** This piece with a picture for each facing, top row first, as in ".X./XXX/...". Two pictures alternate. */
    Piece redrawn(String... pictures) {
        return new Piece(this, pictures);
    }

    private void add(int facing, int cell, int x, int y) {
        cellX[facing * CELLS + cell] = x;
        cellY[facing * CELLS + cell] = y;
        shapes[facing] |= 1 << (y * CELLS + x);
    }

    private void addInEveryFacing(int cell, int x, int y) {
        for (int facing = 0; facing < Facing.COUNT; facing++) {
            add(facing, cell, x, y);
            int turnedY = boxSize - 1 - x;
            x = y;
            y = turnedY;
        }
    }

    public static Piece of(int index) {
        return ALL[index];
    }

    public static @Nullable Piece ofLetter(char letter) {
        for (Piece piece : ALL) {
            if (piece.letter == letter) {
                return piece;
            }
        }
        return null;
    }

    /** From 0 to 6, in the order I, O, T, S, Z, J, L. */
    public int index() {
        return index;
    }

    public char letter() {
        return letter;
    }

    public int boxSize() {
        return boxSize;
    }

    /** The column within the box of a cell, numbered 0 to 3. A modern piece's cell keeps its number as it turns. */
    public int cellX(int facing, int cell) {
        return cellX[facing * CELLS + cell];
    }

    public int cellY(int facing, int cell) {
        return cellY[facing * CELLS + cell];
    }

    /** The cells as bits: bit {@code 4 * y + x} is set for each. */
    public int shape(int facing) {
        return shapes[facing];
    }

    /** The lowest row of the box that holds a cell. */
    public int bottom(int facing) {
        int shape = shapes[facing];
        return (shape & 0xF) != 0 ? 0 : (shape & 0xF0) != 0 ? 1 : 2;
    }

    /** The highest row of the box that holds a cell. */
    int top(int facing) {
        int row = 0;
        while (shapes[facing] >> (CELLS * (row + 1)) != 0) {
            row++;
        }
        return row;
    }

    public String toString() {
        return String.valueOf(letter);
    }
}
