package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Controls;
import dev.wallkick.firmware.engine.rules.KeptPresses;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.engine.rules.Scoring;
import dev.wallkick.firmware.engine.rules.Timing;

/** What presses and time do to the piece in play. A method that moves it returns whether it must now lock. */
final class Steering {
    private static final int[] TURNS = {Action.ROTATE_CW, Action.ROTATE_CCW, Action.ROTATE_HALF};

    final ActivePiece piece;
    final Turn lastTurn;
    final Timing timing;

    private final Rules rules;
    private final Playfield field;
    private final Controls controls;
    private final Scoring scoring;
    private final Report report;
    private int presses;

    Steering(Rules rules, Playfield field, Controls controls, Scoring scoring, Report report) {
        this.rules = rules;
        this.field = field;
        this.controls = controls;
        this.scoring = scoring;
        this.report = report;
        piece = new ActivePiece(field);
        lastTurn = new Turn(rules.width(), rules.kicks());
        timing = rules.ruleset().newTiming(rules.handling(), controls, rules.spawnDrop());
    }

    /** Brings in a new piece, turned by a button that is down if the rules say so. Returns false if it has no room. */
    boolean spawn(Piece next, KeptPresses kept) {
        int x = rules.spawnX(next);
        int y = rules.spawnY(next);
        int facing = rules.handling().hasInitialActions() ? initialFacing(next, x, y, kept) : Facing.SPAWN;
        if (!piece.spawn(next, facing, x, y) && !timing.letsPiecesOverlap()) {
            return false;
        }
        piece.fall(timing.start(scoring.level));
        timing.lockTimer.start(piece);
        presses = facing == Facing.SPAWN ? 0 : 1;
        report.add(facing == Facing.SPAWN ? Report.SPAWNED : Report.SPAWNED | Report.TURNED);
        return true;
    }

    /** An initial turn has no kicks. Where it is blocked, a press that was kept still gets its try with them. */
    private int initialFacing(Piece next, int x, int y, KeptPresses kept) {
        for (int action : TURNS) {
            int facing = Facing.turned(Facing.SPAWN, Action.quarters(action));
            if (controls.isHeld(action) && rules.allows(action) && field.fits(next, facing, x, y)) {
                kept.forget(action);
                return facing;
            }
        }
        return Facing.SPAWN;
    }

    boolean tapShift(int direction) {
        presses++;
        if (!controls.allowsShift()) {
            return false;
        }
        controls.autoShift().tapped();
        return shift(direction, 1);
    }

    /** However far it goes, it is one move. */
    boolean shift(int direction, int columns) {
        int rows = columns > 1 && rules.ruleset().fallsWhileSliding() ? timing.instantRows() : 0;
        if (!piece.shift(direction, rows > 0 ? 1 : columns)) {
            controls.autoShift().blocked();
            return false;
        }
        report.add(Report.SHIFTED);
        boolean locks = timing.locksAfterMove(piece);
        return rows > 0 ? slideOnFalling(direction, rows) : locks;
    }

    /** Takes the way that the piece would at a column a tick, and so enters the first hole. */
    private boolean slideOnFalling(int direction, int rows) {
        do {
            fall(rows);
        } while (piece.shift(direction, 1));
        return timing.locksAfterFall(piece);
    }

    boolean turn(int quarters) {
        presses++;
        if (!lastTurn.attempt(field, piece, quarters)) {
            return false;
        }
        piece.follow(lastTurn);
        report.add(piece.wasKicked() ? Report.TURNED | Report.KICKED : Report.TURNED);
        boolean locks = timing.locksAfterMove(piece);
        if (lastTurn.to().y() > lastTurn.from().y() && !timing.lockTimer.allowsLift()) {
            piece.fall(Playfield.ROWS);
            return true;
        }
        return locks;
    }

    boolean pressSoftDrop() {
        return (piece.isResting() && timing.locksOnSoftDrop()) || fall(timing.pressSoftDrop());
    }

    /** Returns how far the piece fell. */
    int hardDrop() {
        int fallen = piece.fall(Playfield.ROWS);
        scoring.countDrop(fallen, true);
        report.add(Report.HARD_DROPPED);
        return fallen;
    }

    boolean tick() {
        if (piece.isResting()) {
            return timing.locksAfterRest();
        }
        int rows = timing.tick();
        return rows > 0 && fall(rows);
    }

    private boolean fall(int rows) {
        int fallen = piece.fall(rows);
        if (fallen == 0) {
            return false;
        }
        report.add(Report.FELL);
        if (timing.isSoftDropping()) {
            timing.softRows += fallen;
            scoring.countDrop(fallen, false);
        }
        return timing.locksAfterFall(piece);
    }

    /** Locks the piece where it is, and writes down how it came there. */
    void settleInto(Lock lock, int hardDropRows) {
        lock.settle(piece, field);
        lock.noteInput(hardDropRows, timing.softRows, timing.isSoftDropping(), presses);
    }

    void copyFrom(Steering other) {
        piece.copyFrom(other.piece);
        lastTurn.copyFrom(other.lastTurn);
        timing.copyFrom(other.timing);
        presses = other.presses;
    }
}
