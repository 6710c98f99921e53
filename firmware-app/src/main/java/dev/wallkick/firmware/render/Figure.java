package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;

/** A number that is shown during play, and which of them suit a mode. */
enum Figure {
    SCORE("SCORE", "PTS"),
    LEVEL("LEVEL", "LVL"),
    LINES("LINES", "LINE"),
    LINES_LEFT("LEFT", "LEFT"),
    PIECES("PIECES", "PCS"),
    TIME("TIME", "TIME"),
    TIME_LEFT("TIME", "TIME"),
    GOAL("GOAL", "GOAL"),
    NONE("", "");

    private final String label;
    private final String shortLabel;

    Figure(String label, String shortLabel) {
        this.label = label;
        this.shortLabel = shortLabel;
    }

    /** What the match is played for. */
    static Figure headline(Match match) {
        if (match.setup().scenario().hasGoal()) {
            return GOAL;
        }
        return match.setup().mode().ranking() == Mode.SHORTEST_TIME ? TIME : SCORE;
    }

    /** The first to be left out where room is short. */
    static Figure second(Match match) {
        if (match.setup().mode().levelsUp()) {
            return LEVEL;
        }
        return switch (headline(match)) {
            case SCORE -> third(match) == LINES ? PIECES : LINES;
            case TIME -> PIECES;
            default -> NONE;
        };
    }

    /** How far the match has come. */
    static Figure third(Match match) {
        Mode mode = match.setup().mode();
        if (mode.tickLimit() > 0) {
            return TIME_LEFT;
        }
        return switch (headline(match)) {
            case SCORE -> LINES;
            case TIME -> LINES_LEFT;
            default -> NONE;
        };
    }

    String label(int width) {
        return Font.fits(label, width) ? label : shortLabel;
    }

    /** Times are in seconds. */
    long value(Match match, Game game) {
        Mode mode = match.setup().mode();
        return switch (this) {
            case SCORE -> game.stats().score();
            case LEVEL -> game.stats().level();
            case LINES -> game.stats().lines();
            case LINES_LEFT -> Math.max(0, mode.lineGoal() - game.stats().lines());
            case PIECES -> game.stats().pieces();
            case TIME -> match.ticks() / Match.TICKS_PER_SECOND;
            case TIME_LEFT -> (mode.tickLimit() - match.ticks() + Match.TICKS_PER_SECOND - 1) / Match.TICKS_PER_SECOND;
            case GOAL -> game.goalsMet();
            case NONE -> 0;
        };
    }

    /** Replaces a text with this figure, in at most so many characters of a digit's width. */
    Text write(Text text, Match match, Game game, int room) {
        long value = value(match, game);
        text.clear();
        if (this == TIME || this == TIME_LEFT) {
            text.time(value * Match.TICKS_PER_SECOND);
        } else if (this == GOAL) {
            text.number(value).add('/').number(match.setup().scenario().goalCount());
        }
        if (this == NONE || (text.length() > 0 && text.length() <= room)) {
            return text;
        }
        // Two characters say more as the last two digits of a count than as "9+".
        boolean rollsOver = room == 2 && value >= 100 && this != SCORE;
        return rollsOver ? text.clear().number(value % 100, 2) : text.clear().compact(value, room);
    }
}
