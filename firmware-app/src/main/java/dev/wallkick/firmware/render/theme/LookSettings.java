package dev.wallkick.firmware.render.theme;

/**
 * The config's {@code [look]} table.
 *
 * @param effects whether clears, spins and the like are celebrated; the wipe, call-outs and warnings always show
 * @param turnAnimation whether a turn is animated, where cells are two pixels or more
 * @param ghost the ghost's share of the piece's LED duty, in percent; 0 hides it
 * @param bigCells whether to play on 16 rows, not 20, on a panel where that makes the cells larger
 */
public record LookSettings(Theme theme, boolean effects, boolean turnAnimation, int ghost, boolean bigCells) {
    public static final int MAX_GHOST = 50;
    public static final LookSettings DEFAULTS = new LookSettings(Themes.STANDARD, true, true, 12, false);

    public LookSettings withTheme(Theme other) {
        return new LookSettings(other, effects, turnAnimation, ghost, bigCells);
    }
}
