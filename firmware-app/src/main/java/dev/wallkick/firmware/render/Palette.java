package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Playfield;

/** The colours of a match, worked out once from the look. A kind is a piece's index or {@link Playfield#GARBAGE}. */
final class Palette {
    private static final int PREVIEW_PERCENT = 50;

    /** The pieces whose colours each level takes. */
    private static final String[] LEVEL_PAIRS = {"JI", "SO", "TL", "JS", "ZI", "IT", "ZO", "TS", "JZ", "LI"};

    /** Which of the pair each piece takes, so that mirror images differ; -1 for white. */
    private static final int[] PLACES_IN_PAIR = {-1, -1, -1, 0, 1, 0, 1};

    private final int[] falling = new int[Piece.COUNT];
    private final int[] stacked = new int[Playfield.GARBAGE + 1];
    private final int[] glows = new int[Piece.COUNT];
    private final LookSettings look;
    private int level = -1;

    Palette(LookSettings chosen, boolean mono) {
        // No theme may darken a mono panel's cells.
        look = mono ? chosen.withTheme(Themes.STANDARD) : chosen;
        Theme theme = look.theme();
        for (int kind = 0; kind < Piece.COUNT; kind++) {
            paint(kind, theme.piece(Piece.of(kind).letter()));
        }
        stacked[Playfield.GARBAGE] = Colours.duty(theme.garbage(), theme.stackPercent());
    }

    /**
     * Gives the pieces white and two of the theme's colours, a new pair for each level. A theme with patterns is there
     * to tell pieces apart, so it keeps its own.
     */
    void followLevel(int now) {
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
        glows[kind] = Colours.glow(rgb);
    }

    LookSettings look() {
        return look;
    }

    Theme theme() {
        return look.theme();
    }

    int falling(Piece piece) {
        return falling[piece.index()];
    }

    int stacked(int kind) {
        return stacked[kind];
    }

    int ghost(Piece piece) {
        return Colours.duty(theme().ghost(falling(piece)), look.ghost());
    }

    /** A theme that tells pieces apart by brightness keeps its previews as bright as its stack. */
    int preview(Piece piece) {
        return Colours.duty(falling(piece), Math.max(PREVIEW_PERCENT, theme().stackPercent()));
    }

    /** The {@linkplain Colours#glow glow} of each piece's colour in turn. Any index will do. */
    int glow(int index) {
        return glows[Math.floorMod(index, Piece.COUNT)];
    }
}
