package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.rules.Action;

/**
 * Counts one player's shifts and turns beyond the fewest that would have put each piece where it locked, with the same
 * spin. Holding a direction until the piece stops is one press. Drops and hold are free. It allocates nothing,
 * and counts nothing under rules that are not modern.
 */
public final class Finesse {
    /** From here a piece lands before a person can move it, so only routes along the stack are fair to compare. */
    private static final int FIRST_INSTANT_LEVEL = 15;

    private final Game game;
    private final PieceGeometry[] shapesWithHalfTurns;
    private final Board beforeLock;
    private final Router router;
    private PieceGeometry[] shapes;
    private int level;
    private int piecesJudged;
    private int extraPresses;

    /** Without the half turn among the turns, it joins them once the player has shown that they have the button. */
    public Finesse(Game game, Turns turns) {
        this.game = game;
        shapes = PieceGeometry.all(game.rules().kicks(), turns);
        shapesWithHalfTurns = PieceGeometry.all(game.rules().kicks(), turns.withHalf(true));
        beforeLock = new Board(game.rules().width());
        router = new Router(game.rules().width(), shapes[0], true);
        awaitNextLock();
    }

    /** Call this after every {@code apply} and {@code tick} of the match. */
    public void update() {
        if (game.controls().isHeld(Action.ROTATE_HALF)) {
            shapes = shapesWithHalfTurns;
        }
        if (game.stats().pieces() != piecesJudged && game.rules().isModern()) {
            judge(game.lastLock());
            awaitNextLock();
        }
    }

    public int extraPresses() {
        return extraPresses;
    }

    private void judge(Lock lock) {
        PieceGeometry shape = shapes[lock.piece().index()];
        int target = Pose.withSpin(shape.poseOf(lock), lock.spin());
        FallSpeed fall = level >= FIRST_INSTANT_LEVEL ? FallSpeed.INSTANT : FallSpeed.SLOW;
        if (router.findFromSpawn(beforeLock, shape, game.rules(), target, fall, Integer.MAX_VALUE)) {
            extraPresses += Math.max(0, lock.presses() - router.presses());
        }
    }

    private void awaitNextLock() {
        beforeLock.load(game.field());
        level = game.stats().level();
        piecesJudged = game.stats().pieces();
    }
}
