package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Limits;
import dev.wallkick.firmware.engine.field.SeededRandom;
import dev.wallkick.firmware.engine.rules.Handling;

/** A game for one or two players. Presses and releases act at once, in order; time passes only in {@link #tick}. */
public final class Match {
    public static final int TICKS_PER_SECOND = Handling.FRAMES_PER_SECOND;

    /** What {@link #winner} gives for a draw, for one player and before the end. */
    public static final int NOBODY = -1;

    private final MatchSetup setup;
    private final Game[] games;
    private final int tickLimit;
    private int ticks;
    private boolean over;
    private boolean completed;

    /** The first piece is in play on return. Both players get the same pieces. */
    public Match(MatchSetup setup) {
        this.setup = setup;
        Mode mode = setup.mode();
        tickLimit = mode.tickLimit();
        games = new Game[Limits.within(mode.players(), 1, 2, "players")];
        for (int player = 0; player < games.length; player++) {
            games[player] = new Game(setup, player);
        }
        over = games[0].ending() != Ending.NONE;
    }

    public MatchSetup setup() {
        return setup;
    }

    public int players() {
        return games.length;
    }

    public Game game(int player) {
        return games[player];
    }

    /** The ticks that have run. */
    public int ticks() {
        return ticks;
    }

    public boolean isOver() {
        return over;
    }

    /** Whether it ended by reaching the mode's goal or time limit. */
    public boolean isCompleted() {
        return completed;
    }

    public int winner() {
        return over && games.length == 2 ? leader() : NOBODY;
    }

    private int leader() {
        long lead = setup.mode().merit(games[0]) - setup.mode().merit(games[1]);
        return lead == 0 ? NOBODY : lead > 0 ? 0 : 1;
    }

    /** False for an {@link Input} that would be ignored: a repeat, an absent player's, or any after the end. */
    public boolean accepts(int input) {
        int player = Input.player(input);
        return !over
                && player < games.length
                && games[player].controls().isHeld(Input.action(input)) != Input.isPress(input);
    }

    public void apply(int input) {
        clearReports();
        if (accepts(input)) {
            Game game = games[Input.player(input)];
            game.apply(Input.action(input), Input.isPress(input));
            judge(game);
        }
    }

    public void tick() {
        clearReports();
        if (over) {
            return;
        }
        ticks++;
        for (Game game : games) {
            game.tick();
            judge(game);
        }
        if (games.length == 2) {
            settleBetweenPlayers();
        }
        if (ticks == tickLimit && !over) {
            over = true;
            completed = true;
        }
    }

    private void clearReports() {
        for (Game game : games) {
            game.report().clear();
        }
    }

    private void judge(Game game) {
        if (game.report().has(Report.LOCKED | Report.ENDED)) {
            completed |= setup.mode().isCompletedBy(game);
            over = games.length == 1 && (completed || game.ending() != Ending.NONE);
        }
    }

    /** Attacks and defeats count only at the end of a tick, so that the order within it favours neither side. */
    private void settleBetweenPlayers() {
        if (setup.mode().sendsGarbage()) {
            games[0].receiveGarbage(games[1].garbage.takeOutgoingRows());
            games[1].receiveGarbage(games[0].garbage.takeOutgoingRows());
        }
        over = completed || (hasEnded(0) && hasEnded(1)) || isBeaten(0) || isBeaten(1);
    }

    private boolean hasEnded(int player) {
        return games[player].ending() != Ending.NONE;
    }

    /** In a race, one who has topped out can still win until the other has passed them. */
    private boolean isBeaten(int player) {
        return hasEnded(player) && leader() == 1 - player;
    }

    /**
     * Makes this match what the other is now, held buttons included, without allocating. A match that is kept aside
     * and copied back is an undo or a bookmark. The two must have the same set-up, but their {@link Handling} may differ.
     */
    public void copyFrom(Match other) {
        for (int player = 0; player < games.length; player++) {
            games[player].copyFrom(other.games[player]);
        }
        ticks = other.ticks;
        over = other.over;
        completed = other.completed;
    }

    /** A new match that is what this one is now. */
    public Match copy() {
        Match copy = new Match(setup);
        copy.copyFrom(this);
        return copy;
    }

    /** A fingerprint of mode, position and result, with which a replay proves that it played out the same. */
    public long hash() {
        long hash = SeededRandom.mix(SeededRandom.mix(setup.mode().id().hashCode(), ticks), completed ? 1 : 0);
        for (Game game : games) {
            hash = game.mixInto(hash);
        }
        return hash;
    }
}
