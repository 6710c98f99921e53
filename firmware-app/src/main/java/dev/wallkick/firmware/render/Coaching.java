package dev.wallkick.firmware.render;

import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** A drill's aids: the cells to aim for, and the buttons that a demonstration presses. */
final class Coaching {
    private static final Button[][] STRIP = {
        {Button.LEFT, Button.SOFT_DROP, Button.RIGHT}, {Button.ROTATE_CCW, Button.HARD_DROP, Button.ROTATE_CW}
    };
    private static final int SIGN = 5;
    private static final int SIGN_STEP = SIGN + 2;
    private static final int STRIP_WIDTH = 2 * SIGN_STEP + SIGN;
    private static final int ROWS_BELOW_TOP = 3;
    private static final int PULSE_TICKS = 60;
    private static final int TARGET_PERCENT = 70;
    private static final int FAINTEST_TARGET = Colours.FULL / 4;
    private static final int[] NO_CELLS = {};

    private final Grid grid;
    private final Palette palette;
    private int[] target = NO_CELLS;
    private boolean stripShown;
    private @Nullable Button pressed;

    Coaching(Grid grid, Palette palette) {
        this.grid = grid;
        this.palette = palette;
    }

    void showTarget(int[] cells) {
        target = cells;
    }

    void hideTarget() {
        target = NO_CELLS;
    }

    void showButton(@Nullable Button button) {
        stripShown = true;
        pressed = button;
    }

    boolean hasTarget() {
        return target.length > 0;
    }

    boolean hasStrip() {
        return stripShown;
    }

    /** The target breathes over whatever is there, so that the ghost can still be lined up with it. */
    void drawTarget(Canvas canvas, int ticks) {
        int pulse = Colours.pulse(ticks, PULSE_TICKS);
        if (canvas.mono() && pulse < Colours.FULL / 2) {
            return;
        }
        int rgb = Colours.duty(palette.theme().text(), TARGET_PERCENT);
        int share = canvas.mono()
                ? Colours.FULL
                : FAINTEST_TARGET + pulse * (Colours.FULL - FAINTEST_TARGET) / Colours.FULL;
        for (int index = 0; index + 1 < target.length; index += 2) {
            int column = target[index];
            int row = target[index + 1];
            if (column >= 0 && column < grid.columns() && row >= 0 && row < grid.shownRows()) {
                int under = canvas.frame().get(grid.left(column), grid.top(row));
                canvas.outline(
                        grid.left(column), grid.top(row), grid.cell(), grid.cell(), Colours.mix(under, rgb, share));
            }
        }
    }

    /** Shows every button where the field is wide enough, and otherwise only the one that is down. */
    void drawStrip(Canvas canvas) {
        Box field = grid.field();
        int top = field.top() + ROWS_BELOW_TOP * grid.cell();
        Button down = pressed;
        if (field.width() < STRIP_WIDTH || canvas.mono()) {
            int scale = Math.max(1, grid.cell() * 2 / 3);
            if (down != null) {
                int left = field.left() + (field.width() - SIGN * scale) / 2;
                canvas.icon(Icon.of(down), left, top, palette.theme().dim(), scale);
            }
            return;
        }
        int scale = Math.max(1, field.width() / (STRIP_WIDTH + SIGN));
        int left = field.left() + (field.width() - STRIP_WIDTH * scale) / 2;
        for (int row = 0; row < STRIP.length; row++) {
            for (int column = 0; column < STRIP[row].length; column++) {
                Button button = STRIP[row][column];
                int rgb = button == down
                        ? palette.theme().highlight()
                        : palette.theme().faint();
                canvas.icon(
                        Icon.of(button), left + column * SIGN_STEP * scale, top + row * SIGN_STEP * scale, rgb, scale);
            }
        }
    }
}
