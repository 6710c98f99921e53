package dev.wallkick.firmware.engine;

/** One thing that can be said of a player's game, such as its score. A {@link Mode} names those that it shows. */
public final class Figure {
    public static final Figure SCORE = new Figure("score", "SCORE");
    public static final Figure LINES = new Figure("lines", "LINES");
    public static final Figure LINES_LEFT = new Figure("lines_left", "LEFT");
    public static final Figure LEVEL = new Figure("level", "LEVEL", "LV");
    public static final Figure START_LEVEL = new Figure("start_level", "START");
    public static final Figure PIECES = new Figure("pieces", "PIECES");
    public static final Figure TIME = new Figure("ticks", "TIME");
    public static final Figure TIME_LEFT = new Figure("ticks_left", "TIME");
    public static final Figure GOAL = new Figure("goals_met", "GOAL");
    public static final Figure COMBO = new Figure("combo", "COMBO");
    public static final Figure BEST_COMBO = new Figure("longest_combo", "BEST COMBO", "COMBO");
    public static final Figure T_SPINS = new Figure("tspins", "T-SPINS");
    public static final Figure ROWS_SENT = new Figure("attack", "ROWS SENT", "SENT");
    public static final Figure QUADS = new Figure("quad_percent", "QUADS");
    public static final Figure DROUGHT = new Figure("longest_drought", "DROUGHT");
    /** In hundredths of a piece a second. */
    public static final Figure SPEED = new Figure("speed", "PIECES/SEC", "PPS");
    /** In tenths of a row. Only the panel writes it. */
    public static final Figure SENT_A_MINUTE = new Figure("attack_a_minute", "SENT/MIN", "SENT/M");

    /** A word, so it has a {@link #text(Match, int)} and no number. */
    public static final Figure GRADE = new Figure("grade", "GRADE", "GR");

    // A match does not know these. Whoever keeps them supplies the number.
    public static final Figure BEST = new Figure("best", "BEST");
    public static final Figure EXTRA_MOVES = new Figure("extra_moves", "EXTRA MOVES", "EXTRA");
    public static final Figure PACE = new Figure("pace", "PACE");
    public static final Figure WINS = new Figure("wins", "WINS");
    public static final Figure PLAYER = new Figure("player", "PLAYER");
    public static final Figure BACK_TO_BACKS = new Figure("back_to_backs", "B2B");

    /** Its key in JSON. */
    public final String id;

    public final String label;

    /** The label where that has no room. */
    public final String brief;

    private Figure(String id, String label) {
        this(id, label, label);
    }

    private Figure(String id, String label, String brief) {
        this.brief = brief;
        this.id = id;
        this.label = label;
    }

    /** Its number now, with times in ticks. Allocates nothing. */
    public long of(Match match, int player) {
        Game game = match.game(player);
        Stats stats = game.stats();
        if (this == LINES_LEFT) {
            return match.setup().mode().linesLeft(game);
        } else if (this == LEVEL) {
            return stats.level();
        } else if (this == START_LEVEL) {
            return match.setup().rules().startLevel();
        } else if (this == PIECES) {
            return stats.pieces();
        } else if (this == TIME_LEFT) {
            return (long) match.setup().mode().tickLimit() - match.ticks();
        } else if (this == GOAL) {
            return game.goalsMet();
        } else if (this == COMBO) {
            return Math.max(0, game.lastLock().combo());
        } else if (this == BACK_TO_BACKS) {
            return stats.backToBacks();
        } else if (this == BEST_COMBO) {
            return stats.longestCombo();
        } else if (this == T_SPINS) {
            return stats.tSpins();
        } else if (this == ROWS_SENT) {
            return stats.attack();
        } else if (this == QUADS) {
            return stats.quadPercent();
        } else if (this == DROUGHT) {
            return stats.longestDrought();
        } else if (this == SPEED) {
            return 100L * stats.pieces() * Match.TICKS_PER_SECOND / Math.max(game.ticks(), 1);
        } else if (this == SENT_A_MINUTE) {
            return 10L * stats.attack() * 60 * Match.TICKS_PER_SECOND / Math.max(match.ticks(), 1);
        }
        return of(stats.score(), stats.lines(), game.ticks());
    }

    /** Its number for a game of which only this much was kept. */
    public long of(long score, int lines, int ticks) {
        if (this != SCORE && this != LINES && this != TIME) {
            throw new IllegalArgumentException(id);
        }
        return this == SCORE ? score : this == LINES ? lines : ticks;
    }

    public String text(Match match, int player) {
        return this == GRADE ? match.game(player).stats().grade() : text(of(match, player));
    }

    /** A number in full, as results and tables give it: {@code 4200}, {@code 1:05.25}, {@code 1.25} or {@code 40%}. */
    public String text(long value) {
        if (this == TIME || this == TIME_LEFT) {
            long hundredths = value * 100 / Match.TICKS_PER_SECOND;
            return joined(joined(Long.toString(hundredths / 6000), ":", hundredths / 100 % 60), ".", hundredths % 100);
        } else if (this == SPEED) {
            return joined(Long.toString(value / 100), ".", value % 100);
        }
        return Long.toString(value).concat(this == QUADS ? "%" : "");
    }

    /** A plus sign between strings would need StringBuilder, which CLDC lacks. */
    private static String joined(String before, String mark, long twoDigits) {
        return before.concat(mark).concat(Long.toString(100 + twoDigits).substring(1));
    }
}
