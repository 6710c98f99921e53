package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.render.canvas.Timer;

/**
 * Decides when effects and call-outs start. All that is bright starts together and then has to rest, which is what keeps
 * the panel under three flashes a second however fast the play.
 */
final class Celebration {
    private static final int REST_TICKS = 30;

    /** A mono panel has no dim effects: every one of them is a flash. */
    private static final int MONO_REST_TICKS = 60;

    private final boolean mono;
    private final Backdrop backdrop;
    private final Callout callout;
    private final Timer rest = new Timer();
    private final Feat waiting = new Feat();

    private final PlayerStatus standing;

    Celebration(PlayerStatus standing, boolean mono, Backdrop backdrop, Callout callout) {
        this.standing = standing;
        this.mono = mono;
        this.backdrop = backdrop;
        this.callout = callout;
    }

    /** Notes a new grade, and the moment of passing the record, which a drop's points may bring. */
    void observe() {
        waiting.earn(Effect.RECORD, standing.recordFell);
        waiting.earn(Effect.GRADE, standing.game.report().has(Report.GRADE_UP));
    }

    /** Takes in the game's latest lock, and returns whether its cleared rows may light up. */
    boolean locked(Game game) {
        if (game.lastLock().lines() == 0 && game.lastLock().spin() == Spin.NONE) {
            return false;
        }
        waiting.add(game);
        if (!mono) {
            callout.showPoints(game.lastLock().points());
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
        callout.show(waiting);
        backdrop.start(waiting);
        waiting.effects = 0;
    }
}
