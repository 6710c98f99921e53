package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;

/** Writes a figure during play, in the fullest form that fits so many pixels, without allocating. */
public final class FigureWriter {
    private static final int SECOND = Match.TICKS_PER_SECOND;

    private FigureWriter() {}

    /** Replaces a text with a figure that the match knows. */
    public static Text write(Text text, Figure figure, Match match, int player, int width) {
        Stats stats = match.game(player).stats();
        text.clear();
        if (figure == Figure.GRADE) {
            return text.add(stats.grade());
        }
        long value = figure.of(match, player);
        if (figure == Figure.TIME) {
            return stopwatch(text, value, width);
        } else if (figure == Figure.TIME_LEFT) {
            return clock(text, value + SECOND - 1, width);
        } else if (figure == Figure.QUADS) {
            return text.number(value).add('%');
        } else if (figure == Figure.SPEED) {
            return speed(text, value, width);
        } else if (figure == Figure.SENT_A_MINUTE) {
            text.number(value / 10).add('.').number(value % 10);
            return Font.fits("00.0", width) && Font.fits(text, width)
                    ? text
                    : text.clear().number(value / 10);
        } else if (figure == Figure.GOAL) {
            return goal(text, value, match.setup().scenario().goalCount(), width);
        }
        boolean stops = figure == Figure.LEVEL && stats.levelStop() > 0;
        return stops ? goal(text, value, stats.levelStop(), width) : text.countWithin(value, width);
    }

    /** The same for any figure. */
    static Text write(Text text, Figure figure, PlayerStatus standing, int width) {
        text.clear();
        if (figure == Figure.PACE) {
            return pace(text, standing.ticksBehind(), width);
        } else if (figure == Figure.SPEED) {
            return speed(text, standing.speed, width);
        } else if (figure == Figure.BEST) {
            return best(text, standing, width);
        } else if (figure == Figure.WINS) {
            return wins(text, standing, width);
        } else if (figure == Figure.PLAYER) {
            return player(text, standing, width);
        }
        return write(text, figure, standing.match, standing.player, width);
    }

    private static Text speed(Text text, long hundredths, int width) {
        text.number(hundredths / 100);
        if (Font.fits("0.0", width)) {
            boolean whole = hundredths < 1000 && Font.fits("0.00", width);
            text.add('.').number(whole ? hundredths % 100 : hundredths / 10 % 10, whole ? 2 : 1);
        }
        return text;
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

    private static Text goal(Text text, long done, int of, int width) {
        return Font.fits(text.number(done).add('/').number(of), width)
                ? text
                : text.clear().countWithin(done, width);
    }

    private static Text best(Text text, PlayerStatus standing, int width) {
        if (standing.record == 0) {
            return text.add("--");
        }
        return standing.isTimed() ? stopwatch(text, standing.record, width) : text.countWithin(standing.record, width);
    }

    private static Text wins(Text text, PlayerStatus standing, int width) {
        text.number(standing.wins).add('-').number(standing.rivalWins);
        boolean both = standing.rivalWins != PlayerStatus.NO_TALLY && Font.fits(text, width);
        return both ? text : text.clear().countWithin(standing.wins, width);
    }

    /** The name gives way to the handicap, which both sides show if either has one. */
    private static Text player(Text text, PlayerStatus standing, int width) {
        MatchSetup setup = standing.match.setup();
        text.add(standing.name);
        if (!setup.hasHandicap()) {
            return text;
        }
        int percent = setup.handicap(standing.player);
        text.add(standing.name.isEmpty() ? "" : " ").number(percent).add('%');
        return Font.fits(text, width) ? text : text.clear().number(percent).add('%');
    }

    private static long tenths(long ticks) {
        return ticks % SECOND * 10 / SECOND;
    }
}
