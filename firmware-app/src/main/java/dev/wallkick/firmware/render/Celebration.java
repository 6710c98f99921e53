package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.Timer;

/**
 * Decides when effects and call-outs start. All that is bright starts together and then has to rest, which is what keeps
 * the panel under three flashes a second however fast the play.
 */
final class Celebration extends SeatPainter {
    private static final int REST_TICKS = 30;

    /** A mono panel has no dim effects: every one of them is a flash. */
    private static final int MONO_REST_TICKS = 60;

    private static final String[] CLEARS = {"", "SINGLE", "DOUBLE", "TRIPLE"};
    private static final Icon EMBLEM = Icon.of("######", "######", "..##..", "..##..", "..##..", "..##..");

    private final boolean mono;
    private final Backdrop backdrop;
    private final Overlay overlay;
    private final Timer rest = new Timer();
    private final Feat waiting = new Feat();

    Celebration(SeatPainter owner, boolean mono, Backdrop backdrop, Overlay overlay) {
        super(owner);
        this.mono = mono;
        this.backdrop = backdrop;
        this.overlay = overlay;
    }

    /** Notes a new grade, and the moment of passing the record, which a drop's points may bring. */
    void observe() {
        waiting.earn(Effect.RECORD, standing.recordFell);
        waiting.earn(Effect.GRADE, game.report().has(Report.GRADE_UP));
    }

    /** Takes in the game's latest lock, and returns whether its cleared rows may light up. */
    boolean locked() {
        if (game.lastLock().lines() == 0 && game.lastLock().spin() == Spin.NONE) {
            return false;
        }
        waiting.add(game);
        // Among one-pixel cells the points would pass for a stack.
        if (effects && !mono && grid.cell() > 1 && waiting.lock.points() > 0) {
            int rgb = rest.isRunning() ? Colours.glow(theme.highlight()) : theme.highlight();
            overlay.say(Kind.POINTS).line("+", waiting.lock.points(), rgb);
        }
        if (rest.isRunning()) {
            return false;
        }
        begin();
        return true;
    }

    void won() {
        waiting.earn(Effect.VICTORY, true);
    }

    void tick() {
        rest.tick();
        if (!rest.isRunning() && waiting.effects != 0) {
            begin();
        }
    }

    private void begin() {
        rest.start(mono ? MONO_REST_TICKS : REST_TICKS);
        callOut(waiting);
        if (effects) {
            backdrop.start(waiting);
        }
        forget();
    }

    void forget() {
        waiting.effects = 0;
    }

    /** In long words or short, as there is room. A feat with nothing to name leaves the last call-out to finish. */
    private void callOut(Feat feat) {
        int room = overlay.room();
        boolean wide = room >= Overlay.WIDE_FIELD;
        boolean worded = Font.fits("FOUR", room);
        if (feat.has(Effect.LEVEL_UP) && worded) {
            overlay.say(Kind.LEVEL).line(Font.fits("LEVEL", room) ? "LEVEL " : "UP ", feat.level, theme.good());
        }
        if (feat.has(Effect.GRADE) && worded) {
            overlay.say(Kind.GRADE)
                    .line(Font.fits("GRADE", room) ? "GRADE" : "", theme.text())
                    .line(game.stats().grade(), theme.highlight());
        }
        if (feat.has(Effect.RECORD) && worded) {
            overlay.say(Kind.RECORD).line(wide ? "NEW RECORD" : "BEST", theme.highlight());
        }
        boolean named = feat.has(Effect.QUAD) || feat.has(Effect.PERFECT_CLEAR) || feat.has(Effect.COMBO);
        // The letter's plate would hide most of the rings.
        boolean spelt = feat.has(Effect.SPIN) && (worded || feat.lock.lines() == 0 || !effects);
        if (!spelt && !(named && worded)) {
            return;
        }
        Message message = overlay.say(Kind.FEAT);
        if (feat.has(Effect.SPIN)) {
            boolean mini = feat.lock.spin() == Spin.MINI;
            message.line(mini ? "MINI" : wide ? "" : "SPIN", theme.piece('T'))
                    .line(wide ? "T-SPIN" : "", theme.piece('T'))
                    .line(wide ? CLEARS[feat.lock.lines()] : "", theme.text())
                    .or(EMBLEM, Colours.scale(Colours.glow(palette.falling(Piece.T)), Colours.FULL * 3 / 4));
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
            message.line(wide ? "COMBO " : "X", feat.lock.combo(), theme.accent());
        }
    }
}
