package dev.wallkick.firmware.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Scenario;

/** Where each piece of a drill goes. Positions are those on the board as it stands when that piece is in play. */
public final class Solution {
    private static final int TICKS_PER_PRESS = 24;

    /** The time to take in a new piece and its target. */
    private static final int PAUSE_TICKS = 45;

    private final Scenario scenario;
    private final PieceGeometry[] shapes;
    private final int[] targets;
    private int pieces;

    Solution(Scenario scenario, PieceGeometry[] shapes) {
        this.scenario = scenario;
        this.shapes = shapes;
        targets = new int[scenario.pieceCount()];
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

    /** The field column of one cell, numbered 0 to 3, of a piece's target. */
    public int cellX(int piece, int cell) {
        return Pose.x(targets[piece]) + shape(piece).cellXs(Pose.facing(targets[piece]))[cell];
    }

    public int cellY(int piece, int cell) {
        return Pose.y(targets[piece]) + shape(piece).cellYs(Pose.facing(targets[piece]))[cell];
    }

    /** Plays a fresh match of the solved set-up slowly, with each button down for long enough to be shown. */
    public InputSource demonstrate(Match match) {
        return new Demonstration(match);
    }

    private PieceGeometry shape(int piece) {
        return shapes[scenario.piece(piece).index()];
    }

    private final class Demonstration implements InputSource {
        private final Match match;
        private final Pilot pilot;
        private int aimedPiece = -1;

        Demonstration(Match match) {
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
                pilot.pace(match.ticks() + PAUSE_TICKS, TICKS_PER_PRESS);
                pilot.aim(targets[piece], false, FallSpeed.SLOW);
            }
            return pilot.nextInput();
        }
    }
}
