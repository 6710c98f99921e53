package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Font;
import java.util.List;
import java.util.Optional;

/**
 * How a match is arranged on a panel. It also settles the size of the field and how far a new piece drops, which belong
 * in the match's rules.
 */
public record Layout(boolean mono, int columns, int rows, List<Seat> seats) {
    private static final int MIN_WIDTH = 8;
    private static final int MIN_HEIGHT = 10;
    private static final int MAX_WIDTH = 256;
    private static final int MAX_HEIGHT = 128;
    private static final int COLUMNS = 10;
    private static final int ROWS = 20;
    private static final int FEWER_ROWS = 16;

    /** Two fields with a wall each. */
    private static final int MIN_WIDTH_FOR_TWO = 2 * (COLUMNS + 1);

    private static final int GUTTER_FROM = 48;

    /** Whether a panel has room for one or two people. Playing the bot needs room for one. */
    public static boolean fits(int width, int height, int people) {
        return width >= minWidth(people) && height >= MIN_HEIGHT && width <= MAX_WIDTH && height <= MAX_HEIGHT;
    }

    /** Why a panel does not {@linkplain #fits fit} and what to do, as two sentences; empty if it fits. */
    public static Optional<String> refusal(int width, int height, int people) {
        if (fits(width, height, people)) {
            return Optional.empty();
        }
        String cause = "a " + width + "x" + height + " panel is too "
                + (width > MAX_WIDTH || height > MAX_HEIGHT ? "large" : "small")
                + (people == 1 ? " for the game. " : " for two players. ");
        int turnedWidth = height;
        int turnedHeight = width;
        String fix = fits(turnedWidth, turnedHeight, people)
                ? "Turn it a quarter, to make it " + turnedWidth + "x" + turnedHeight + "."
                : "Use one from " + minWidth(people) + "x" + MIN_HEIGHT + " to " + MAX_WIDTH + "x" + MAX_HEIGHT + ".";
        return Optional.of(cause + fix);
    }

    /** Why this layout's field does not suit a mode and what to do, as two sentences; empty if it does. */
    public Optional<String> refusal(Mode mode) {
        if (mode.suits(columns, rows)) {
            return Optional.empty();
        }
        return Optional.of(
                mode.id() + " needs a field " + (mode.onlyWidth() == 0 ? "" : mode.onlyWidth() + " wide and ")
                        + "at least " + mode.leastHeight() + " high, and this panel's is " + columns + "x" + rows
                        + ". Choose another mode.");
    }

    /** Those rules, on this layout's field. */
    public Rules applyTo(Rules rules) {
        return rules.withField(columns(), rows(), spawnDrop());
    }

    /** The layout for one person, or for two side by side, on a panel that {@linkplain #fits fits} them. */
    public static Layout of(int width, int height, boolean mono, int people, boolean bigCells) {
        if (!fits(width, height, people)) {
            throw new IllegalArgumentException(refusal(width, height, people).orElseThrow());
        }
        int share = share(width, people);
        int columns = share >= COLUMNS ? COLUMNS : MIN_WIDTH;
        int rows = height >= ROWS ? ROWS : Math.min(height, FEWER_ROWS);
        if (bigCells && cell(share, height, columns, FEWER_ROWS, people) > cell(share, height, columns, rows, people)) {
            rows = FEWER_ROWS;
        }
        return plan(width, height, mono, people, columns, rows, false);
    }

    /**
     * The layout for one person against the bot. The bot gets a field of its own where that costs the person nothing;
     * otherwise it is shown in miniature, or as the height of its stack on a wall.
     */
    public static Layout againstBot(int width, int height, boolean mono, boolean bigCells) {
        Layout alone = of(width, height, mono, 1, bigCells);
        return forField(width, height, mono, 2, alone.columns, alone.rows).orElseThrow();
    }

    /**
     * The layout for a match whose field is already settled, such as a replay from another cabinet; empty if that field
     * does not fit. A second player is shown as {@linkplain #againstBot the bot} is.
     */
    public static Optional<Layout> forField(int width, int height, boolean mono, int players, int columns, int rows) {
        if (columns > width || rows > height) {
            return Optional.empty();
        }
        Layout alone = plan(width, height, mono, 1, columns, rows, players == 2);
        if (players == 1 || width / 2 <= columns) {
            return Optional.of(alone);
        }
        Layout shared = plan(width, height, mono, 2, columns, rows, false);
        Seat half = shared.seat(0);
        boolean asGood = half.cell >= Math.min(alone.seat(0).cell, Canvas.BEVEL_FROM) && half.hold.exists();
        return Optional.of(asGood ? shared : alone);
    }

    /** The rows that a new piece drops at once: two where nothing above the field can be seen, so that all of it shows. */
    public int spawnDrop() {
        return seats.get(0).headroom.exists() ? 1 : 2;
    }

    /** How many fields are shown at full size: one or two. */
    public int fields() {
        return seats.size();
    }

    /** The pixels of one of the {@link #fields()}, for a screen that writes over it. */
    public Box field(int player) {
        return seats.get(player).field;
    }

    /** Room for a few words in place of the two lesser figures, the record or the headline; empty if there is none. */
    public Box notice() {
        Seat seat = seats.get(0);
        Box upper = seat.second.value();
        Box lower = seat.third.value();
        if (!seat.second.isRow() || upper.left() != lower.left() || !Font.fits("TO PLAY", upper.width())) {
            Readout figure = seat.record.exists() ? seat.record : seat.headline;
            lower = figure.value();
            upper = figure.label().exists() ? figure.label() : lower;
        }
        return Font.fits("INSERT", upper.width()) ? upper.rows(0, lower.bottom() - upper.top()) : Box.NONE;
    }

    public int width() {
        return seats.get(seats.size() - 1).area.right();
    }

    public int height() {
        return seats.get(0).area.height();
    }

    public Seat seat(int player) {
        return seats.get(player);
    }

    private static int minWidth(int people) {
        return people == 1 ? MIN_WIDTH : MIN_WIDTH_FOR_TWO;
    }

    private static Layout plan(
            int width, int height, boolean mono, int people, int columns, int rows, boolean withRival) {
        int share = share(width, people);
        int cell = cell(share, height, columns, rows, people);
        Seat first = SeatPlanner.plan(new Box(0, 0, share, height), columns, rows, cell, mono, withRival, people == 2);
        if (people == 1) {
            return new Layout(mono, columns, rows, List.of(first));
        }
        Seat second =
                SeatPlanner.plan(new Box(width - share, 0, share, height), columns, rows, cell, mono, false, true);
        return new Layout(mono, columns, rows, List.of(first, second));
    }

    /** One person's width. Halves wide enough for labels keep a gutter between them. */
    private static int share(int width, int people) {
        int even = width / people;
        return people == 1 || even < GUTTER_FROM ? even : even - 1;
    }

    /** The largest whole cell that fits, unless it is large enough to give up a pixel for a column of previews. */
    private static int cell(int width, int height, int columns, int rows, int people) {
        int dividingWall = people - 1;
        int largeEnough = people == 1 ? Canvas.BEVEL_FROM : 2;
        int cell = Math.min((width - dividingWall) / columns, height / rows);
        return cell > largeEnough && !SeatPlanner.hasSideColumn(width, columns, cell) ? cell - 1 : cell;
    }
}
