package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.firmware.render.theme.Theme;

/** Finds the words for a feat, long or short as there is room. Where there is none, a T-spin still gets a letter T. */
final class Callout {
    private static final String[] CLEARS = {"", "SINGLE", "DOUBLE", "TRIPLE"};
    private static final Icon EMBLEM = Icon.of("######", "######", "..##..", "..##..", "..##..", "..##..");

    private final Overlay overlay;
    private final Palette palette;

    Callout(Overlay overlay, Palette palette) {
        this.overlay = overlay;
        this.palette = palette;
    }

    /** They move, and so are only a glow. Among one-pixel cells they would pass for a stack. */
    void showPoints(int points) {
        if (palette.look().effects() && overlay.grid.cell() > 1 && points > 0) {
            overlay.say(Kind.POINTS)
                    .line("+", points, Colours.glow(palette.theme().highlight()));
        }
    }

    /** A feat with nothing to name leaves the last call-out to finish. */
    void show(Feat feat) {
        Theme theme = palette.theme();
        int room = overlay.room();
        boolean wide = room >= Overlay.WIDE_FIELD;
        boolean worded = Font.fits("FOUR", room);
        if (feat.has(Effect.LEVEL_UP) && worded) {
            overlay.say(Kind.LEVEL).line(Font.fits("LEVEL", room) ? "LEVEL " : "UP ", feat.level, theme.good());
        }
        if (feat.has(Effect.GRADE) && worded) {
            overlay.say(Kind.GRADE)
                    .line(Font.fits("GRADE", room) ? "GRADE" : "", theme.text())
                    .line(overlay.game.stats().grade(), theme.highlight());
        }
        if (feat.has(Effect.RECORD) && worded) {
            overlay.say(Kind.RECORD).line(wide ? "NEW RECORD" : "BEST", theme.highlight());
        }
        boolean named = feat.has(Effect.QUAD) || feat.has(Effect.PERFECT_CLEAR) || feat.has(Effect.COMBO);
        // The letter's plate would hide most of the rings.
        boolean spelt = feat.has(Effect.SPIN)
                && (worded || feat.lines == 0 || !palette.look().effects());
        if (!spelt && !(named && worded)) {
            return;
        }
        Message message = overlay.say(Kind.FEAT);
        if (feat.has(Effect.SPIN)) {
            boolean mini = feat.spin == Spin.MINI;
            message.line(mini ? "MINI" : wide ? "" : "SPIN", theme.piece('T'))
                    .line(wide ? "T-SPIN" : "", theme.piece('T'))
                    .line(wide ? CLEARS[feat.lines] : "", theme.text())
                    .or(EMBLEM, Colours.scale(palette.glow(Piece.T.index()), Colours.FULL * 3 / 4));
        }
        if (feat.has(Effect.QUAD)) {
            message.line(Font.fits("QUAD", room) ? "QUAD" : "FOUR", theme.piece('I'));
        }
        if (feat.has(Effect.PERFECT_CLEAR)) {
            message.line(wide ? "PERFECT" : "WOW", theme.highlight());
        }
        if (feat.has(Effect.BACK_TO_BACK)) {
            message.line("B2B", theme.highlight());
        }
        if (feat.has(Effect.COMBO)) {
            message.line(wide ? "COMBO " : "X", feat.combo, theme.accent());
        }
    }
}
