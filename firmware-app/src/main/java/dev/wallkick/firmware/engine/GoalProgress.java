package dev.wallkick.firmware.engine;

/** Judges each lock of a drill against its goals. */
final class GoalProgress {
    private final Scenario scenario;
    private int met;

    GoalProgress(Scenario scenario) {
        this.scenario = scenario;
    }

    int met() {
        return met;
    }

    /** Returns the {@link Ending} that the lock brings, given how many of the queue's pieces have now been played. */
    int judge(Lock lock, int piecesPlayed) {
        Goal goal = scenario.goal(met);
        if (goal.isMetBy(lock.lines, lock.spin, lock.perfectClear, lock.kicked)) {
            met++;
        } else if (lock.lines > 0 && !goal.needsPerfectClear()) {
            return Ending.GOAL_MISSED;
        }
        if (met == scenario.goalCount()) {
            return Ending.GOALS_MET;
        }
        return canStillBeMet(piecesPlayed) ? Ending.NONE : Ending.GOAL_MISSED;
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

    void copyFrom(GoalProgress other) {
        met = other.met;
    }
}
