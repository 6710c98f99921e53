package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Playfield;

/** The colours of a match, worked out once from the look. A kind is a piece's index or {@link Playfield#GARBAGE}. */
final class Palette {
    private static final int PREVIEW_PERCENT = 50;

    private final int[] falling = new int[Piece.COUNT];
    private final int[] stacked = new int[Playfield.GARBAGE + 1];
    private final int[] glows = new int[Piece.COUNT];
    private final LookSettings look;

    Palette(LookSettings chosen, boolean mono) {
        // No theme may darken a mono panel's cells.
        look = mono ? chosen.withTheme(Themes.STANDARD) : chosen;
        Theme theme = look.theme();
        for (int kind = 0; kind < Piece.COUNT; kind++) {
            falling[kind] = theme.piece(Piece.of(kind).letter());
            stacked[kind] = theme.stacked(falling[kind]);
            glows[kind] = Colours.glow(falling[kind]);
        }
        stacked[Playfield.GARBAGE] = Colours.duty(theme.garbage(), theme.stackPercent());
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
