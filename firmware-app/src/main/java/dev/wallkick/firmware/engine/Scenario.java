package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Limits;
import dev.wallkick.firmware.engine.field.Piece;

/**
 * The position that a game starts from. With goals it is a drill: hold needs {@link #withHold}, the goals must be met in order, and
 * too few pieces left for them loses. So does a clear that misses the next goal, unless that goal is a perfect clear, which may
 * take several. Without goals, bags follow the queue.
 */
public final class Scenario {
    public static final int MAX_PIECES = 10_000;
    public static final int MAX_GOALS = 64;

    public static final Scenario EMPTY = new Scenario(new int[0], new Piece[0]);

    private final int[] terrain;
    private final Piece[] queue;
    private final Goal[] goals;
    private final boolean withHold;

    /** The terrain's rows run from the floor up, with bit x set for a filled cell. None may be full. */
    public Scenario(int[] terrain, Piece[] queue, Goal... goals) {
        this(terrain, queue, goals, false);
    }

    private Scenario(int[] terrain, Piece[] queue, Goal[] goals, boolean withHold) {
        this.withHold = withHold;
        this.terrain = Limits.copyOf(terrain);
        this.goals = new Goal[Limits.within(goals.length, 0, MAX_GOALS, "the number of goals")];
        this.queue = new Piece[Limits.within(queue.length, Math.min(goals.length, 1), MAX_PIECES, "the queue")];
        System.arraycopy(queue, 0, this.queue, 0, queue.length);
        System.arraycopy(goals, 0, this.goals, 0, goals.length);
    }

    /** The same drill with hold. When its queue runs out, the held piece comes last. */
    public Scenario withHold() {
        return new Scenario(terrain, queue, goals, true);
    }

    public boolean allowsHold() {
        return withHold || !hasGoal();
    }

    /** Returns a copy. */
    public int[] terrain() {
        return Limits.copyOf(terrain);
    }

    public int pieceCount() {
        return queue.length;
    }

    public Piece piece(int index) {
        return queue[index];
    }

    public boolean hasGoal() {
        return goals.length > 0;
    }

    public int goalCount() {
        return goals.length;
    }

    public Goal goal(int index) {
        return goals[index];
    }
}
