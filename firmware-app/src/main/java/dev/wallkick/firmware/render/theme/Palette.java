package dev.wallkick.firmware.render.theme;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.render.canvas.Colours;

/** The colours of a match, worked out once from the look. A kind is a piece's index or {@link Playfield#GARBAGE}. */
public final class Palette {
    private static final int PREVIEW_PERCENT = 50;

    /** The pieces whose colours each level takes. */
    private static final String[] LEVEL_PAIRS = {"JI", "SO", "TL", "JS", "ZI", "IT", "ZO", "TS", "JZ", "LI"};

    /** Which of the pair each piece takes, so that mirror images differ; -1 for white. */
    private static final int[] PLACES_IN_PAIR = {-1, -1, -1, 0, 1, 0, 1};

    private final int[] falling = new int[Piece.COUNT];
    private final int[] stacked = new int[Playfield.GARBAGE + 1];
    private final LookSettings look;
    private int level = -1;

    public Palette(LookSettings chosen, boolean mono) {
        // No theme may darken a mono panel's cells.
        look = mono ? chosen.withTheme(Themes.STANDARD) : chosen;
        Theme theme = look.theme();
        for (int kind = 0; kind < Piece.COUNT; kind++) {
            paint(kind, theme.piece(Piece.of(kind).letter()));
        }
        stacked[Playfield.GARBAGE] = Colours.duty(theme.garbage(), theme.stackPercent);
    }

    /**
     * Gives the pieces white and two of the theme's colours, a new pair for each level. A theme with patterns is there
     * to tell pieces apart, so it keeps its own.
     */
    public void followLevel(int now) {
        if (now == level || theme().patterns()) {
            return;
        }
        level = now;
        String pair = LEVEL_PAIRS[level % LEVEL_PAIRS.length];
        for (int kind = 0; kind < Piece.COUNT; kind++) {
            int which = PLACES_IN_PAIR[kind];
            paint(kind, which < 0 ? theme().text() : theme().piece(pair.charAt(which)));
        }
    }

    private void paint(int kind, int rgb) {
        falling[kind] = rgb;
        stacked[kind] = theme().stacked(rgb);
    }

    public LookSettings look() {
        return look;
    }

    public Theme theme() {
        return look.theme();
    }

    public int falling(Piece piece) {
        return falling[piece.index()];
    }

    /** A cell of any kind at full brightness. */
    public int vivid(int kind) {
        return kind == Playfield.GARBAGE ? theme().garbage() : falling[kind];
    }

    public int stacked(int kind) {
        return stacked[kind];
    }

    public int ghost(Piece piece) {
        return Colours.duty(theme().ghost(falling(piece)), look.ghost());
    }

    /** A theme that tells pieces apart by brightness keeps its previews as bright as its stack. */
    public int preview(Piece piece) {
        return Colours.duty(falling(piece), Math.max(PREVIEW_PERCENT, theme().stackPercent));
    }
}
