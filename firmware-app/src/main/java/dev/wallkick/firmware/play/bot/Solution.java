package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.Landing;
import dev.wallkick.firmware.play.PlacedPiece;
import java.util.Arrays;
import java.util.List;

/** Where each piece of a drill goes. Positions are those on the board as it stands when that piece is in play. */
public final class Solution {
    private static final int TICKS_PER_PRESS = 24;

    /** The time to take in a new piece and its target. */
    private static final int PAUSE_TICKS = 45;

    private final Piece[] order;
    private final PieceGeometry[] shapes;
    private final int[] targets;
    private int pieces;

    Solution(Scenario scenario, PieceGeometry[] shapes) {
        order = new Piece[scenario.pieceCount()];
        Arrays.setAll(order, scenario::piece);
        this.shapes = shapes;
        targets = new int[scenario.pieceCount()];
    }

    /** A solution that someone has worked out. Where its order is not the queue's, its demonstration holds. */
    public static Solution of(MatchSetup setup, Turns turns, List<Landing> landings) {
        Solution solution =
                new Solution(setup.scenario(), PieceGeometry.all(setup.rules().kicks(), turns));
        for (Landing landing : landings) {
            solution.order[solution.pieces] = landing.placed().piece();
            solution.endWith(solution.pieces, poseOf(landing));
        }
        return solution;
    }

    /** Judges the landings of such a solution, one at a time. */
    public static Landing.Reach reach(Rules rules, Turns turns) {
        PieceGeometry[] shapes = PieceGeometry.all(rules.kicks(), turns);
        Router router = new Router(rules.width(), shapes[0], false);
        Board board = new Board(rules.width());
        return (terrain, landing) -> {
            board.load(new Playfield(rules.width(), terrain));
            PieceGeometry shape = shapes[landing.placed().piece().index()];
            return router.findFromSpawn(board, shape, rules, poseOf(landing), FallSpeed.SLOW, LockTimer.MOVES - 1);
        };
    }

    private static int poseOf(Landing landing) {
        PlacedPiece placed = landing.placed();
        int facing = placed.piece().index() == Piece.O.index() ? Facing.SPAWN : placed.facing();
        int pose = Pose.of(Pose.laneOf(facing, placed.left()), placed.bottom());
        return Pose.withSpin(pose, landing.spin()) | (landing.kicked() ? Pose.KICKED : 0);
    }

    /** Sets one piece's target and forgets those after it. */
    void endWith(int piece, int target) {
        targets[piece] = target;
        pieces = piece + 1;
    }

    /** How many pieces it places. The piece in play is number {@code stats().pieces()}. */
    public int pieces() {
        return pieces;
    }

    /** Which piece is placed at that turn. */
    public Piece piece(int piece) {
        return order[piece];
    }

    /** The field column of one cell, numbered 0 to 3, of a piece's target. */
    public int cellX(int piece, int cell) {
        return Pose.x(targets[piece]) + shape(piece).cellXs(Pose.facing(targets[piece]))[cell];
    }

    public int cellY(int piece, int cell) {
        return Pose.y(targets[piece]) + shape(piece).cellYs(Pose.facing(targets[piece]))[cell];
    }

    /** Plays a fresh match of the solved set-up slowly, with each button down for long enough to be shown. */
    public InputSource demonstrate(Match match) {
        return demonstrate(match, 1);
    }

    /** The same, so many times as fast. */
    public InputSource demonstrate(Match match, int speed) {
        return new Demonstration(match, speed);
    }

    private PieceGeometry shape(int piece) {
        return shapes[order[piece].index()];
    }

    private final class Demonstration implements InputSource {
        private final Match match;
        private final Pilot pilot;
        private final int speed;
        private int aimedPiece = -1;

        Demonstration(Match match, int speed) {
            this.speed = speed;
            this.match = match;
            pilot = new Pilot(match, 0, shapes);
        }

        @Override
        public int nextInput() {
            if (match.isOver()) {
                return Input.NONE;
            }
            Game game = match.game(0);
            int piece = game.stats().pieces();
            if (game.hasPiece() && piece != aimedPiece && piece < pieces) {
                aimedPiece = piece;
                pilot.pace(match.ticks() + PAUSE_TICKS / speed, TICKS_PER_PRESS / speed);
                pilot.aim(targets[piece], game.piece().piece().index() != order[piece].index(), FallSpeed.SLOW);
            }
            return pilot.nextInput();
        }
    }
}
