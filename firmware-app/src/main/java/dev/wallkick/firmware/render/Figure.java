package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;

/** A number that is shown during play, and which of them suit a mode. */
enum Figure {
    SCORE("SCORE"),
    LEVEL("LEVEL"),
    GRADE("GRADE"),
    QUADS("QUADS"),
    LINES("LINES"),
    LINES_LEFT("LEFT"),
    PIECES("PIECES"),
    TIME("TIME"),
    TIME_LEFT("TIME"),
    PACE("PACE"),
    GOAL("GOAL"),
    BEST("BEST"),
    WINS("WINS"),
    BACK_TO_BACKS("B2B"),
    COMBO("COMBO"),
    NONE("");

    private static final int SECOND = Match.TICKS_PER_SECOND;

    final String label;

    Figure(String label) {
        this.label = label;
    }

    /** What the match is played for. */
    static Figure headline(PlayerStatus standing) {
        if (standing.match.setup().scenario().hasGoal()) {
            return GOAL;
        }
        return standing.isRace() ? TIME : standing.mode.showsScore() ? SCORE : LINES;
    }

    /** The first to be left out where room is short. */
    static Figure second(PlayerStatus standing) {
        if (standing.mode.levelsUp()) {
            return standing.isGraded() ? GRADE : LEVEL;
        }
        return switch (headline(standing)) {
            case SCORE -> third(standing) == LINES ? PIECES : LINES;
            case TIME -> standing.hasPace() ? PACE : PIECES;
            case LINES -> TIME;
            default -> NONE;
        };
    }

    /** How far the match has come. */
    static Figure third(PlayerStatus standing) {
        if (standing.mode.tickLimit() > 0) {
            return TIME_LEFT;
        }
        return switch (headline(standing)) {
            case SCORE -> standing.isGraded() ? LEVEL : LINES;
            case TIME -> LINES_LEFT;
            case LINES -> PIECES;
            default -> NONE;
        };
    }

    /** What has the combo's place. */
    static Figure fourth(PlayerStatus standing) {
        if (!standing.game.rules().isModern()) {
            return standing.isGraded() ? TIME : QUADS;
        }
        return headline(standing) == SCORE || headline(standing) == LINES ? COMBO : standing.hasPace() ? PIECES : NONE;
    }

    /** Replaces a text with this figure, in the fullest form that fits so many pixels. */
    Text write(Text text, PlayerStatus standing, int width) {
        Match match = standing.match;
        Stats stats = standing.game.stats();
        text.clear();
        return switch (this) {
            case SCORE -> text.countWithin(stats.score(), width);
            case LEVEL ->
                stats.levelStop() > 0
                        ? goal(text, stats.level(), stats.levelStop(), width)
                        : text.countWithin(stats.level(), width);
            case GRADE -> text.add(stats.grade());
            case QUADS -> text.number(stats.quadPercent()).add('%');
            case LINES -> text.countWithin(stats.lines(), width);
            case LINES_LEFT -> text.countWithin(standing.linesLeft(), width);
            case PIECES -> text.countWithin(stats.pieces(), width);
            case TIME -> stopwatch(text, match.ticks(), width);
            case TIME_LEFT -> clock(text, standing.mode.tickLimit() - match.ticks() + SECOND - 1, width);
            case PACE -> pace(text, standing.ticksBehind(), width);
            case GOAL ->
                goal(text, standing.game.goalsMet(), match.setup().scenario().goalCount(), width);
            case BEST -> best(text, standing, width);
            case WINS -> wins(text, standing, width);
            case BACK_TO_BACKS -> text.countWithin(standing.backToBacks, width);
            case COMBO -> text.countWithin(Math.max(0, standing.game.lastLock().combo()), width);
            case NONE -> text;
        };
    }

    private static Text stopwatch(Text text, long ticks, int width) {
        text.time(ticks).add('.').number(tenths(ticks));
        return Font.fits(text, width) ? text : clock(text.clear(), ticks, width);
    }

    private static Text clock(Text text, long ticks, int width) {
        return Font.fits(text.time(ticks), width) ? text : text.clear().countWithin(ticks / SECOND, width);
    }

    private static Text pace(Text text, long behind, int width) {
        char sign = behind > 0 ? '+' : '-';
        long ticks = Math.abs(behind);
        text.add(sign).number(ticks / SECOND).add('.').number(tenths(ticks));
        if (ticks < 10 * SECOND && Font.fits(text, width)) {
            return text;
        }
        text.clear().add(sign);
        return ticks < SECOND ? text.add('.').number(tenths(ticks)) : text.number(ticks / SECOND);
    }

    private static Text goal(Text text, int done, int of, int width) {
        return Font.fits(text.number(done).add('/').number(of), width)
                ? text
                : text.clear().countWithin(done, width);
    }

    private static Text best(Text text, PlayerStatus standing, int width) {
        if (standing.record == 0) {
            return text.add("--");
        }
        return standing.isRace() ? stopwatch(text, standing.record, width) : text.countWithin(standing.record, width);
    }

    private static Text wins(Text text, PlayerStatus standing, int width) {
        text.number(standing.wins).add('-').number(standing.rivalWins);
        boolean both = standing.rivalWins != PlayerStatus.NO_TALLY && Font.fits(text, width);
        return both ? text : text.clear().countWithin(standing.wins, width);
    }

    private static long tenths(long ticks) {
        return ticks % SECOND * 10 / SECOND;
    }
}
