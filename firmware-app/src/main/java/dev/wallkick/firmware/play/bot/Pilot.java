package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.rules.Action;

/**
 * Presses the buttons that bring the piece in play to a target. It finds the route afresh before each press, from where
 * the piece really is, so gravity and a late start do no harm as long as any route is left.
 */
final class Pilot {
    private static final int NO_BUTTON = -1;

    /** With no more than this on the lock timer it stops pacing itself. */
    private static final int URGENT_FRAMES = 2;

    private final Match match;
    private final int player;
    private final Game game;
    private final PieceGeometry[] shapes;
    private final Board board;
    private final Router router;

    private int target = Pose.NONE;
    private int pieceNumber;
    private boolean holdFirst;
    private FallSpeed fall = FallSpeed.SLOW;
    private int turnsBefore;
    private boolean falling;
    private boolean lowered;
    private boolean stepping;

    private int ticksPerPress;
    private int pressTick;
    private int tapped = NO_BUTTON;
    private int releaseTick;
    private int lastTap = NO_BUTTON;
    private int lastTapTick;

    Pilot(Match match, int player, PieceGeometry[] shapes) {
        this.match = match;
        this.player = player;
        this.shapes = shapes;
        game = match.game(player);
        board = new Board(game.rules().width());
        router = new Router(game.rules().width(), shapes[0], false);
    }

    /** Sets when the next press is due, and the time between those that follow. */
    void pace(int firstPressTick, int ticksPerPress) {
        pressTick = firstPressTick;
        this.ticksPerPress = ticksPerPress;
    }

    /** Sets the target of the piece in play, or with {@code holdFirst} of the piece that hold brings in. */
    void aim(int target, boolean holdFirst, FallSpeed fall) {
        this.target = target;
        this.holdFirst = holdFirst;
        this.fall = fall;
        pieceNumber = game.stats().pieces();
        turnsBefore = game.lastTurn().attempts();
        falling = false;
        lowered = false;
        board.load(game.field());
    }

    /** False once the piece has locked, and when no route to the target is left. */
    boolean isAimed() {
        return target != Pose.NONE && game.hasPiece() && game.stats().pieces() == pieceNumber;
    }

    /** Whether the pause before the next press is over. */
    boolean isDue() {
        return match.ticks() >= pressTick;
    }

    /** Whether the piece is about to lock by itself. */
    boolean isUrgent() {
        return game.hasPiece() && game.piece().isResting() && game.lockTimer().framesLeft() <= URGENT_FRAMES;
    }

    /** The next press or release that is due before the coming tick, or {@link Input#NONE}. */
    int nextInput() {
        boolean aimed = isAimed();
        falling &= aimed && !game.piece().isResting();
        if (tapped != NO_BUTTON && (match.ticks() >= releaseTick || (aimed && isHurried()))) {
            int action = tapped;
            tapped = NO_BUTTON;
            return Input.of(player, action, false);
        }
        boolean softDropping = game.controls().isHeld(Action.SOFT_DROP);
        if (softDropping && !falling && !(aimed && fall == FallSpeed.INSTANT)) {
            pressTick = Math.max(pressTick, match.ticks() + ticksPerPress / 2);
            return Input.of(player, Action.SOFT_DROP, false);
        }
        if (!aimed || falling || (match.ticks() < pressTick && !isHurried())) {
            return Input.NONE;
        }
        if (holdFirst) {
            holdFirst = false;
            return tap(Action.HOLD);
        }
        if (fall == FallSpeed.INSTANT && !game.piece().isResting()) {
            return softDropping ? Input.NONE : startFalling();
        }
        return followRoute();
    }

    /** A piece that hangs in the air among the stack could fall out of its route, so it is not left waiting. */
    private boolean isHurried() {
        return isUrgent() || (lowered && !falling && !stepping && !game.piece().isResting());
    }

    private int followRoute() {
        ActivePiece piece = game.piece();
        PieceGeometry shape = shapes[piece.piece().index()];
        boolean kicked =
                game.lastTurn().attempts() != turnsBefore && game.lastTurn().kick() > 0;
        int pose = Pose.withSpin(shape.poseOf(piece), piece.spin()) | (kicked ? Pose.KICKED : 0);
        // The last move that the lock timer allows would lock the piece wherever it lands.
        if (!router.find(board, shape, pose, target, fall, game.lockTimer().movesLeft() - 1)) {
            target = Pose.NONE;
            return Input.NONE;
        }
        return switch (router.firstMove()) {
            case Action.HARD_DROP -> game.controls().allowsHardDrop() ? tap(Action.HARD_DROP) : Input.NONE;
            case Action.SOFT_DROP -> startFalling();
            case Router.STEP_DOWN -> stepDown();
            default -> tap(router.firstMove());
        };
    }

    private int startFalling() {
        falling = true;
        stepping = false;
        lowered = fall == FallSpeed.SLOW;
        return Input.of(player, Action.SOFT_DROP, true);
    }

    /** A press of soft drop lowers the piece by one row at once, and restarts gravity's wait. */
    private int stepDown() {
        lowered = true;
        stepping = true;
        tapped = Action.SOFT_DROP;
        releaseTick = match.ticks();
        pressTick = match.ticks() + 1;
        return Input.of(player, Action.SOFT_DROP, true);
    }

    /** A button is down for half the time between presses, but a direction never long enough to repeat. */
    private int tap(int action) {
        if (action == lastTap && match.ticks() == lastTapTick && !isUrgent()) {
            // No finger taps twice in a tick.
            return Input.NONE;
        }
        lastTap = action;
        lastTapTick = match.ticks();
        int ticksDown = (ticksPerPress + 1) / 2;
        if (action == Action.LEFT || action == Action.RIGHT) {
            ticksDown = Math.min(ticksDown, game.rules().handling().das() - 1);
        }
        stepping = false;
        tapped = action;
        releaseTick = match.ticks() + ticksDown;
        pressTick = match.ticks() + ticksPerPress;
        return Input.of(player, action, true);
    }
}
