package dev.wallkick.firmware.play;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.rules.Action;

/** Holds a target for the piece in play of a match for one, and finds the presses that reach it. It never allocates. */
public interface Guide {
    /** Added to a step whose button is kept down until the piece stops. */
    int KEPT_DOWN = 1 << 8;

    /** The most steps that a route has. */
    int MOST_STEPS = 24;

    /** Routes use only these buttons. Bit n stands for the {@link Action} n. */
    void allow(int actions);

    /** Sets the bot thinking about the piece in play, from where it is now. */
    void beginChoosing();

    /** Does one tick's thinking. Returns whether it is done, and then the bot's choice is the target. */
    boolean choose();

    /** Takes the place where the latest piece locked, with its spin, as the target. */
    void aimAtLastLock();

    /** Has there been a target since the last {@link #forget}? The bot has none where every move loses. */
    boolean isAimed();

    /** Whether the target is for the piece that hold would bring. */
    boolean wantsHold();

    /** Tells it that the player has held, as it wanted. */
    void held();

    void forget();

    /** The column of one cell of the target, numbered 0 to 3. */
    int cellX(int cell);

    int cellY(int cell);

    /**
     * Finds the shortest route to the target, short of the last drop, and returns whether there is one.
     *
     * @param from the guide's own match or a copy of it. Between pieces, the route is that of the next to enter.
     * @param holdsFirst whether the route begins with hold
     */
    boolean trace(Match from, boolean holdsFirst);

    /** Whether the route leaves the piece above the target. */
    boolean endsInTheAir();

    int steps();

    /** An {@link Action}, perhaps with {@link #KEPT_DOWN}. */
    int step(int index);

    /** The route's shifts and turns, which are what finesse counts. */
    int presses();
}
