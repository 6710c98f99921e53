package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;

/** Judges each lock of a drill against its goals. */
final class GoalProgress {
    private final Scenario scenario;
    private int met;
    private int teesPlayed;

    GoalProgress(Scenario scenario) {
        this.scenario = scenario;
    }

    int met() {
        return met;
    }

    /** Returns the {@link Ending} that the lock brings, given how many of the queue's pieces have now been played. */
    int judge(Lock lock, Playfield field, int piecesPlayed) {
        teesPlayed += lock.piece().index() == Piece.T.index() ? 1 : 0;
        Goal goal = scenario.goal(met);
        if (goal.isBuilding() && (lock.lines() > 0 || !goal.shapeHolds(lock))) {
            return Ending.GOAL_MISSED;
        } else if (goal.isBuilding()
                ? goal.isBuiltOn(field)
                : goal.isMetBy(lock.lines(), lock.spin(), lock.isPerfectClear(), lock.wasKicked())) {
            met++;
        } else if (lock.lines() > 0 && !goal.needsPerfectClear()) {
            return Ending.GOAL_MISSED;
        }
        if (met == scenario.goalCount()) {
            return Ending.GOALS_MET;
        }
        boolean possible = scenario.allowsHold() ? canStillBeMetInAnyOrder(piecesPlayed) : canStillBeMet(piecesPlayed);
        return possible ? Ending.NONE : Ending.GOAL_MISSED;
    }

    /** Each goal needs a later piece than the last, and a T if it is a spin. A lost try should not drag on. */
    private boolean canStillBeMet(int piecesPlayed) {
        int goal = met;
        for (int piece = piecesPlayed; piece < scenario.pieceCount() && goal < scenario.goalCount(); piece++) {
            if (scenario.goal(goal).spin() <= Spin.NONE || scenario.piece(piece) == Piece.T) {
                goal++;
            }
        }
        return goal == scenario.goalCount();
    }

    /** Hold changes the order, so only the numbers of pieces and of Ts are sure. */
    private boolean canStillBeMetInAnyOrder(int piecesPlayed) {
        int spareTees = -teesPlayed;
        for (int piece = 0; piece < scenario.pieceCount(); piece++) {
            spareTees += scenario.piece(piece).index() == Piece.T.index() ? 1 : 0;
        }
        for (int goal = met; goal < scenario.goalCount(); goal++) {
            spareTees -= scenario.goal(goal).spin() > Spin.NONE ? 1 : 0;
        }
        return spareTees >= 0 && scenario.pieceCount() - piecesPlayed >= scenario.goalCount() - met;
    }

    void copyFrom(GoalProgress other) {
        teesPlayed = other.teesPlayed;
        met = other.met;
    }
}
