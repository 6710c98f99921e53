package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.LabelSigns;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** Aids to learning: the cells to aim for, the presses that get there, and the buttons that a demonstration presses. */
public final class Coaching extends SeatPainter {
    /** Why a piece has come back, or a try has begun again. */
    public enum Mistake {
        PLACE("NOT THERE", LabelSigns.CROSS),
        NO_HOLD("HOLD FIRST", Icon.of(Button.HOLD)),
        NEEDLESS_HOLD("NO HOLD", Icon.of("....##.##", "#.#.#...#", ".#....#..", "#.#.#...#", "....##.##")),
        NO_SPIN("SPIN IT IN", Icon.of(Button.ROTATE_CW)),
        MISSED_GOAL("TRY AGAIN", LabelSigns.CROSS);

        private final String words;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Icon sign;

        Mistake(String words, Icon sign) {
            this.words = words;
            this.sign = sign;
        }
    }

    private static final Button[] STRIP = {
        Button.LEFT, Button.SOFT_DROP, Button.RIGHT, Button.ROTATE_CCW, Button.HARD_DROP, Button.ROTATE_CW
    };
    private static final int SIGN = 5;
    private static final int SIGN_STEP = SIGN + 2;
    private static final int TWO_ROWS_WIDTH = signsWidth(STRIP.length / 2);
    private static final int ROWS_BELOW_TOP = 3;
    private static final int PULSE_TICKS = 60;
    private static final int BLINK_TICKS = 40;
    private static final int SMALLEST_OUTLINED_CELL = 3;
    private static final int TARGET_PERCENT = 70;
    private static final int FAINTEST_TARGET = Colours.FULL / 4;
    private static final int[] NO_CELLS = {};
    private static final int LATER_PRESS_PERCENT = 20;

    /** The score's place, if the strip borrows it because the field is too narrow. */
    private final Box banner;

    private final Overlay overlay;
    private final Lock wrong = new Lock();
    /** The game's tick until which the wrong place shows. */
    private int wrongUntil;

    private int piecesAtMistake;
    private int[] target = NO_CELLS;
    private int strength;
    private boolean holdCue;
    private boolean stripShown;
    private @Nullable Button pressed;
    private Icon[] presses = {};
    private int pressCount;

    Coaching(SeatPainter owner, Overlay overlay) {
        super(owner);
        this.overlay = overlay;
        this.banner = seat.headlineOnTop && seat.field.width() < TWO_ROWS_WIDTH ? seat.headline.value() : Box.NONE;
    }

    /**
     * Marks cells, given as column, row, column, row and so on. The array is not copied.
     *
     * @param percent the strength, for an aid that fades as it is learnt
     */
    public void showTarget(int[] cells, int percent) {
        target = percent > 0 ? cells : NO_CELLS;
        strength = Math.min(percent, 100) * Colours.FULL / 100;
    }

    /** Shows, with the target, the sign for hold: the target is that of the piece that hold brings. */
    public void showHoldCue(boolean shown) {
        holdCue = shown;
    }

    /** Remembers the latest lock, which is about to be taken back. */
    public void noteWrongPlace() {
        wrong.copyFrom(game.lastLock());
    }

    /** Says why, and marks the place that was noted if that was at fault. */
    public void explain(Mistake mistake) {
        boolean toDo = mistake == Mistake.NO_HOLD || mistake == Mistake.NO_SPIN;
        int rgb = toDo ? theme.highlight() : theme.danger();
        overlay.say(Message.Kind.ADVICE).line(mistake.words, rgb).or(mistake.sign, rgb);
        boolean misplaced = mistake == Mistake.PLACE || mistake == Mistake.NO_HOLD;
        wrongUntil = misplaced ? game.ticks() + Message.Kind.ADVICE.ticks : 0;
        piecesAtMistake = game.stats().pieces();
    }

    public void hideTarget() {
        target = NO_CELLS;
    }

    /** Shows the buttons of a demonstration, with one of them down, or none. */
    public void showButton(@Nullable Button button) {
        stripShown = true;
        pressed = button;
    }

    /** Lists the first so many signs in the field, as presses to make. The array is not copied. */
    public void showPresses(Icon[] signs, int count) {
        presses = signs;
        pressCount = count;
    }

    boolean hasTarget() {
        return target.length > 0;
    }

    boolean coversHeadline() {
        return stripShown && banner.exists();
    }

    /** The target breathes over whatever is there, so that the ghost can still be lined up with it. */
    void drawTarget(Canvas canvas, int ticks) {
        int pulse = Colours.pulse(ticks, PULSE_TICKS);
        // A mono panel cannot dim it, so there a weaker target shows for less of each second.
        boolean dark = canvas.mono() && pulse < Colours.FULL - strength / 2;
        int wrongTicks = game.stats().pieces() == piecesAtMistake ? wrongUntil - game.ticks() : 0;
        // The wrong place blinks, or it would pass for a Z. Meanwhile the right one is at its brightest.
        if (wrongTicks > 0 && (canvas.mono() ? dark : (wrongTicks - 1) % BLINK_TICKS >= BLINK_TICKS / 4)) {
            drawWrongPlace(canvas);
        }
        if (dark) {
            return;
        }
        // A cell too small for an outline is filled, and would pass for an S if it did not whiten as it breathes.
        int whiteness = grid.cell() < SMALLEST_OUTLINED_CELL && wrongTicks <= 0 ? pulse : 0;
        int rgb = Colours.duty(Colours.mix(theme.good(), theme.text(), whiteness), TARGET_PERCENT);
        int share = canvas.mono() || wrongTicks > 0
                ? Colours.FULL
                : (FAINTEST_TARGET + pulse * (Colours.FULL - FAINTEST_TARGET) / Colours.FULL) * strength / Colours.FULL;
        Box field = grid.field();
        int scale = (grid.cell() + 1) / 2;
        int top = holdCue && hasTarget() && !stripShown
                ? overlay.freeTop(field.top() + field.height() * 2 / 5, SIGN * scale)
                : -1;
        if (top >= 0 && !overlay.isShowing()) {
            canvas.icon(
                    Icon.of(Button.HOLD),
                    field.left() + (field.width() - SIGN * scale) / 2,
                    top,
                    Colours.mix(Colours.BLACK, rgb, share),
                    scale);
        }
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

    /** A cross in each cell, which on one or two pixels fills it. */
    private void drawWrongPlace(Canvas canvas) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            int left = grid.left(wrong.cellX(cell));
            int top = grid.top(wrong.cellY(cell));
            for (int at = 0; at < grid.cell() && wrong.cellY(cell) < grid.shownRows(); at++) {
                canvas.pixel(left + at, top + at, theme.danger());
                canvas.pixel(left + grid.cell() - 1 - at, top + at, theme.danger());
            }
        }
    }

    /** Shows every button where there is room, and otherwise only the one that is down. */
    void drawStrip(Canvas canvas) {
        if (!stripShown) {
            return;
        }
        Box box = banner.exists() ? banner : grid.field();
        int perRow = banner.exists() ? STRIP.length : STRIP.length / 2;
        int scale = banner.exists() ? 1 : Math.max(1, box.width() / (TWO_ROWS_WIDTH + SIGN));
        boolean all = box.width() >= signsWidth(perRow) && !canvas.mono();
        int left = box.left() + (box.width() - signsWidth(all ? perRow : 1) * scale) / 2;
        int height = (all ? SIGN_STEP + SIGN : SIGN) * scale;
        int top = banner.exists() ? box.top() : overlay.freeTop(box.top() + ROWS_BELOW_TOP * grid.cell(), height);
        for (int index = 0; index < STRIP.length && top >= 0; index++) {
            boolean down = STRIP[index] == pressed;
            if (all || down) {
                int place = all ? index : 0;
                int rgb = down ? theme.highlight() : theme.faint();
                int step = SIGN_STEP * scale;
                canvas.icon(
                        Icon.of(STRIP[index]), left + place % perRow * step, top + place / perRow * step, rgb, scale);
            }
        }
    }

    /**
     * Lists as many presses as fit, the next one bright. They stand under the piece until there is room over it. Where
     * they would hide the stack or the target, they take turns with it.
     */
    void drawPresses(Canvas canvas, int ticks) {
        if (pressCount == 0 || !game.hasPiece() || overlay.isShowing()) {
            return;
        }
        Box field = grid.field();
        int scale = Math.max(1, field.width() / (4 * SIGN_STEP));
        int step = SIGN_STEP * scale;
        int gap = step - SIGN * scale;
        int perRow = Math.max(1, (field.width() + gap) / step);
        int count = Math.min(pressCount, field.height() >= 5 * step ? 2 * perRow : perRow);
        int height = ((count - 1) / perRow + 1) * step - gap;
        int underPiece = grid.top(game.piece().bottom() - 1) + 1;
        int top = underPiece - Piece.CELLS * grid.cell() > field.top() + height
                ? field.top()
                : Math.max(underPiece, field.top() + ROWS_BELOW_TOP * grid.cell() + 1);
        top = Math.min(top, field.bottom() - height);
        int highest = game.field().stackHeight() - 1;
        for (int index = 1; index < target.length; index += 2) {
            highest = Math.max(highest, target[index]);
        }
        if (grid.top(highest) <= top + height && ticks / PULSE_TICKS % 2 == 1) {
            return;
        }
        int width = Math.min(count, perRow) * step - gap;
        int left = field.left() + (field.width() - width) / 2;
        canvas.fill(field.left(), top, field.width(), Math.min(height + 1, field.bottom() - top), Colours.BLACK);
        for (int index = 0; index < count; index++) {
            int rgb = index == 0 ? theme.highlight() : Colours.duty(theme.text(), LATER_PRESS_PERCENT);
            canvas.icon(presses[index], left + index % perRow * step, top + index / perRow * step, rgb, scale);
        }
    }

    private static int signsWidth(int signs) {
        return (signs - 1) * SIGN_STEP + SIGN;
    }
}
