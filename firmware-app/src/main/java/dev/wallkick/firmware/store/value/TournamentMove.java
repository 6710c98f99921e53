package dev.wallkick.firmware.store.value;

import java.util.function.UnaryOperator;

/**
 * One thing that happened in a tournament. It holds all that decides a bout, so no edit of the scores can alter one.
 *
 * @param kind one of the words below
 * @param name the guest, the one who is passed over, or a game's first player
 * @param rival a game's second player, or the name that takes the place of the first
 * @param of the id of the game, or of the move that is taken back
 * @param winner of a game for two: 1 or 2, or 0 for nobody
 * @param ticks of a turn that finished a race against the clock, and otherwise 0
 */
public record TournamentMove(
        long id, String kind, String name, String rival, long of, int winner, long score, int lines, int ticks) {
    public static final String JOIN = "join";
    public static final String GAME = "game";
    public static final String TURN = "turn";
    public static final String PASS = "pass";
    public static final String TAKE_BACK = "take-back";
    public static final String REDEAL = "redeal";
    public static final String ABANDON = "abandon";
    public static final String RENAME = "rename";

    /** A move that is no game. */
    public TournamentMove(long id, String kind, String name, long of) {
        this(id, kind, name, "", of, 0, 0, 0, 0);
    }

    /** A game of these two, or a turn of the first. */
    public static TournamentMove played(long id, Score game, String name, String rival) {
        Duel duel = game.result().duel();
        if (duel != null) {
            return new TournamentMove(id, GAME, name, rival, game.id(), duel.winner(), 0, 0, 0);
        }
        int ticks = game.result().ranking() == Ranking.SHORTEST_TIME ? game.ticks() : 0;
        return new TournamentMove(id, TURN, name, "", game.id(), 0, game.score(), game.lines(), ticks);
    }

    /** With each name exchanged for what that gives. */
    public TournamentMove withNames(UnaryOperator<String> exchange) {
        return new TournamentMove(
                id, kind, exchange.apply(name), exchange.apply(rival), of, winner, score, lines, ticks);
    }

    public boolean is(String word) {
        return kind.equals(word);
    }
}
