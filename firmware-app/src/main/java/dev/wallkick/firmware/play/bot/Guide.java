package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;

/**
 * Holds a target for the piece in play of a match for one, and finds the presses that reach it, by making each on a
 * spare match. It never allocates.
 */
public final class Guide {
    /** Added to a step whose button is kept down until the piece stops. */
    public static final int KEPT_DOWN = 1 << 8;

    /** The most steps that a route has. */
    public static final int MOST_STEPS = 24;

    /** The piece stays where the presses leave it. */
    private static final Handling STILL = new Handling(1, 1, 1, Handling.NO_LOCK_TIMER, 1, 0).withGravity(false);

    private final Match match;
    private final Game game;
    private final Match trial;
    private final Match beforeShift;
    private final PieceGeometry[][] shapesByTurns = new PieceGeometry[Turns.values().length][];
    private final Planner planner;
    private final Judge judge;
    private final Board board;
    private final Router router;
    private final int[] steps = new int[MOST_STEPS];

    private int allowed;
    private PieceGeometry[] shapes;
    private int target = Pose.NONE;
    private int piece;
    private boolean wantsHold;
    private boolean isSecondChoice;
    private int stepCount;
    private int presses;

    /** The bot chooses among the places that those turns reach. */
    public Guide(Match match, Turns turns) {
        this.match = match;
        game = match.game(0);
        Rules rules = game.rules();
        trial = new Match(new MatchSetup(match.setup().mode(), rules.withHandling(STILL), 0));
        beforeShift = trial.copy();
        for (Turns each : Turns.values()) {
            shapesByTurns[each.ordinal()] = PieceGeometry.all(rules.kicks(), each);
        }
        shapes = shapesByTurns[turns.ordinal()];
        // This style is plainer than the network's, and so easier to learn from.
        judge = new BoardEvaluator(rules, shapes, Bot.hasRoomToAttack(rules) ? Weights.ATTACK : Weights.STEADY);
        planner = new Planner(game, shapes, judge, Reach.PLAIN);
        board = new Board(rules.width());
        router = new Router(rules.width(), shapes[0], true);
    }

    /** Routes use only these buttons. Bit n stands for the {@link Action} n. */
    public void allow(int actions) {
        allowed = actions;
        shapes = shapesByTurns[
                Turns.of(allows(Action.ROTATE_CCW), allows(Action.ROTATE_HALF)).ordinal()];
    }

    /** Sets the bot thinking about the piece in play, from where it is now. */
    public void beginChoosing() {
        plan(Pose.NONE);
    }

    /** The planner looks ahead only with hold. */
    private void plan(int shunned) {
        isSecondChoice = shunned != Pose.NONE;
        planner.begin(judge, FallSpeed.SLOW, allows(Action.HOLD) ? Reach.PLAIN : Reach.GLANCE, shunned);
        forget();
    }

    /** Does one tick's thinking. Returns whether it is done, and then the bot's choice is the target. */
    public boolean choose() {
        if (!planner.think()) {
            return false;
        }
        target = planner.target();
        wantsHold = isAimed() && planner.holdsFirst();
        Piece held = game.heldPiece();
        piece = (!wantsHold ? game.piece().piece() : held == null ? game.queue().preview(0) : held).index();
        if (isAimed() && !isSecondChoice && !trace(match, wantsHold)) {
            // It needs a button that the cabinet lacks, or the piece has moved past it meanwhile.
            plan(target);
            return false;
        }
        return true;
    }

    /** Takes the place where the latest piece locked, with its spin, as the target. */
    public void aimAtLastLock() {
        Lock lock = game.lastLock();
        piece = lock.piece().index();
        target = Pose.withSpin(shapes[piece].poseOf(lock), lock.spin());
        wantsHold = false;
    }

    /** Has there been a target since the last {@link #forget}? The bot has none where every move loses. */
    public boolean isAimed() {
        return target != Pose.NONE;
    }

    /** Whether the target is for the piece that hold would bring. */
    public boolean wantsHold() {
        return wantsHold;
    }

    /** Tells it that the player has held, as it wanted. */
    public void held() {
        wantsHold = false;
    }

    public void forget() {
        target = Pose.NONE;
        wantsHold = false;
    }

    /** The column of one cell of the target, numbered 0 to 3. */
    public int cellX(int cell) {
        return Pose.x(target) + shapes[piece].cellXs(Pose.facing(target))[cell];
    }

    public int cellY(int cell) {
        return Pose.y(target) + shapes[piece].cellYs(Pose.facing(target))[cell];
    }

    /**
     * Finds the shortest route to the target, short of the last drop, and returns whether there is one.
     *
     * @param from the guide's own match or a copy of it. Between pieces, the route is that of the next to enter.
     * @param holdsFirst whether the route begins with hold
     */
    public boolean trace(Match from, boolean holdsFirst) {
        stepCount = 0;
        presses = 0;
        trial.copyFrom(from);
        InputFeed.awaitPiece(trial);
        if (holdsFirst) {
            tap(Action.HOLD);
            steps[stepCount++] = Action.HOLD;
        }
        board.load(trial.game(0).field());
        for (int move = 0; move < Playfield.ROWS + MOST_STEPS && stepCount < MOST_STEPS && findRoute(); move++) {
            int action = router.firstMove();
            if (action == Action.HARD_DROP) {
                return true;
            }
            if (!allows(action == Router.STEP_DOWN ? Action.SOFT_DROP : action)) {
                return false;
            }
            int step = make(action);
            // However many rows the piece is nudged down, that is one step.
            if (step != Action.SOFT_DROP || stepCount == 0 || steps[stepCount - 1] != step) {
                steps[stepCount++] = step;
            }
        }
        return false;
    }

    private boolean findRoute() {
        ActivePiece active = trial.game(0).piece();
        PieceGeometry shape = shapes[piece];
        return trial.game(0).hasPiece()
                && active.piece().index() == piece
                && router.find(
                        board,
                        shape,
                        Pose.withSpin(shape.poseOf(active), active.spin()),
                        target,
                        FallSpeed.SLOW,
                        LockTimer.MOVES - 1);
    }

    /** Makes the router's move, and returns it as a step. */
    private int make(int move) {
        if (move == Router.STEP_DOWN) {
            tap(Action.SOFT_DROP);
            return Action.SOFT_DROP;
        } else if (move == Action.SOFT_DROP) {
            return keepDown(move);
        }
        presses++;
        if (move == Action.LEFT || move == Action.RIGHT) {
            return shift(move);
        }
        tap(move);
        return move;
    }

    /** The router does not say whether its shift is a tap or a slide. It is whichever leaves less to do. */
    private int shift(int direction) {
        beforeShift.copyFrom(trial);
        keepDown(direction);
        int afterSlide = pressesLeft();
        trial.copyFrom(beforeShift);
        tap(direction);
        return pressesLeft() <= afterSlide ? direction : keepDown(direction);
    }

    private int pressesLeft() {
        return findRoute() ? router.presses() : Integer.MAX_VALUE;
    }

    private int keepDown(int action) {
        boolean moved = true;
        while (moved) {
            moved = tap(action);
        }
        return action | KEPT_DOWN;
    }

    /** Returns whether the piece shifted or fell. */
    private boolean tap(int action) {
        trial.apply(Input.of(0, action, true));
        boolean moved = trial.game(0).report().has(Report.SHIFTED | Report.FELL);
        trial.apply(Input.of(0, action, false));
        return moved;
    }

    private boolean allows(int action) {
        return (allowed >> action & 1) != 0;
    }

    /** Whether the route leaves the piece above the target. */
    public boolean endsInTheAir() {
        return !trial.game(0).piece().isResting();
    }

    public int steps() {
        return stepCount;
    }

    /** An {@link Action}, perhaps with {@link #KEPT_DOWN}. */
    public int step(int index) {
        return steps[index];
    }

    /** The route's shifts and turns, which are what finesse counts. */
    public int presses() {
        return presses;
    }
}
