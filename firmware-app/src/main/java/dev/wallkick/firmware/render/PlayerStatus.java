package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Action;
import org.jspecify.annotations.Nullable;

/** How a player stands in ways that the engine does not keep: against the record, and in games won. */
final class PlayerStatus {
    /** Stands for a record or a count of wins that is not to be shown. */
    static final int NO_TALLY = -1;

    final Match match;
    final Game game;
    final int player;
    final Mode mode;
    final Figure main;
    private final Figure[] sides;

    /** Points, or ticks against the clock; 0 if there is none yet. */
    long record = NO_TALLY;

    int wins = NO_TALLY;

    /** The wins of a rival who has no field on the panel. */
    int rivalWins = NO_TALLY;

    /** Empty if it is not to be shown. */
    String name = "";

    /** Whether it did in the latest call. A game that is resumed past the record has had its moment. */
    boolean recordFell;

    /** As at the latest lock, or its digits would never stand still. */
    long speed;

    private int ticksAtClear;
    private long score;
    private boolean completed;

    PlayerStatus(Match match, int player) {
        this.match = match;
        this.game = match.game(player);
        this.player = player;
        this.mode = match.setup().mode();
        this.main = mode.mainFigure(match.setup().scenario());
        this.sides = mode.sideFigures(match.setup().scenario());
        this.score = game.stats().score();
    }

    /** Points decide nothing in Versus, so a name or a handicap takes their place. A race lends it until the start. */
    Figure headline() {
        boolean introduced = !name.isEmpty() || match.setup().hasHandicap();
        return introduced && (mode.sendsGarbage() || match.ticks() == 0) ? Figure.PLAYER : main;
    }

    /** The mode's figure for one of the three places. The pace takes the first, whose own moves to the last. */
    @Nullable
    Figure side(int place) {
        if (hasPace() && place != 1) {
            return place == 0 ? Figure.PACE : sides[0];
        }
        return place < sides.length ? sides[place] : null;
    }

    void observe() {
        recordFell = hasBeatenRecord() && (isTimed() ? !completed : score <= record);
        score = game.stats().score();
        completed = match.isCompleted();
        if (game.report().has(Report.LOCKED)) {
            speed = game.ticks() < Match.TICKS_PER_SECOND ? 0 : Figure.SPEED.of(match, player);
            ticksAtClear = game.lastLock().lines() > 0 ? match.ticks() : ticksAtClear;
        }
    }

    boolean isTimed() {
        return mode.rankedBy() == Figure.TIME;
    }

    boolean hasPace() {
        return isTimed() && record > 0 && goal() > 0;
    }

    boolean hasBeatenRecord() {
        return record > 0
                && (isTimed()
                        ? match.isCompleted() && match.ticks() < record
                        : game.stats().score() > record);
    }

    /** The lines, or the rows of garbage, that complete the mode; 0 if none do. */
    int goal() {
        return Math.max(mode.lineGoal(), mode.garbageGoal());
    }

    boolean hasHold() {
        return game.rules().allows(Action.HOLD) && match.setup().scenario().allowsHold();
    }

    /**
     * The ticks by which the latest clear was behind an even run at the record's time; negative if ahead. It holds still
     * between clears, until even a quad could not keep it.
     */
    long ticksBehind() {
        int goal = goal();
        int done = goal - mode.linesLeft(game);
        long atClear = ticksAtClear - record * done / goal;
        return Math.max(atClear, match.ticks() - record * Math.min(goal, done + Piece.CELLS) / goal);
    }

    /** What the backdrop follows, from 1: each level, each hundred of a graded mode's, or else every ten lines. */
    int stage() {
        if (!game.stats().grade().isEmpty()) {
            return 1 + game.stats().level() / 100;
        }
        return mode.levelsUp() ? game.stats().stage() : 1 + game.stats().lines() / 10;
    }
}
