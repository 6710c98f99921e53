package dev.wallkick.firmware.ui.widget;

/** Something drawn on a square of {@link #CELLS} by {@link #CELLS} cells, which fits the narrowest panel. */
public interface Picture {
    int CELLS = 8;

    /**
     * Draws it with its top left corner at a point of the page.
     *
     * @param cell the side of one cell
     * @param ticks how long it has been on show
     */
    void draw(Page page, int left, int top, int cell, int ticks);

    /** Draws it in the middle of so many rows at the top of the page, as large as fits. */
    default void drawAlone(Page page, int rows, int ticks) {
        int cell = Math.max(1, Math.min(page.width(), rows) / CELLS);
        draw(page, (page.width() - cell * CELLS) / 2, Math.max(0, rows - cell * CELLS) / 2, cell, ticks);
    }

    /** Its side, which may be less. */
    default int cells() {
        return CELLS;
    }
}
