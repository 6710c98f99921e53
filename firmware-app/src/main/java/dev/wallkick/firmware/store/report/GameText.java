package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.text.Words;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The parts of a game's line, in a terminal or on the page. */
public final class GameText {
    private static final int DATE_TO_THE_MINUTE = 16;

    private GameText() {}

    /** Of what a store keeps, all that means something in the mode. */
    public static Figure[] columns(Mode mode) {
        Stream<Figure> own =
                Stream.of(Figure.GRADE, Figure.START_LEVEL, Figure.LEVEL).filter(mode::states);
        return Stream.of(Stream.of(Figure.SCORE, Figure.LINES), own, Stream.of(Figure.TIME))
                .flatMap(each -> each)
                .toArray(Figure[]::new);
    }

    static String headings(Figure[] columns) {
        return cells(
                columns,
                column -> column.label.charAt(0) + column.label.substring(1).toLowerCase(Locale.ROOT));
    }

    static String figures(Figure[] columns, Result result) {
        return cells(columns, column -> figure(column, result));
    }

    /** Such as {@code ; sent 12 rows against BOB (score 900, 7 lines, sent 4): player 1 won}. */
    static String duel(Score game) {
        Duel duel = game.result().duel();
        if (duel == null) {
            return "";
        }
        String rival = duel.bot().isEmpty() ? duel.rival().strip() : "the bot " + duel.bot();
        return Words.printable("; sent " + duel.attack() + " rows against " + rival + " (score " + duel.rivalScore()
                + ", " + duel.rivalLines() + " lines, sent " + duel.rivalAttack() + "): "
                + (duel.winner() == 0 ? "nobody" : "player " + duel.winner()) + " won");
    }

    public static String date(Moment moment) {
        String date = moment.text();
        return date == null ? "-" : date.substring(0, DATE_TO_THE_MINUTE).replace('T', ' ');
    }

    /** A game of an earlier release has no grade or level if its replay was lost. */
    public static String figure(Figure column, Result result) {
        if (column == Figure.GRADE) {
            return result.grade().isEmpty() ? "-" : Words.printable(result.grade());
        } else if (column == Figure.LEVEL || column == Figure.START_LEVEL) {
            int level = column == Figure.LEVEL ? result.level() : result.startLevel();
            return level == Result.NONE ? "-" : column.text(level);
        }
        return column.text(column.of(result.score(), result.lines(), result.ticks()));
    }

    private static String cells(Figure[] columns, Function<Figure, String> cell) {
        StringBuilder line = new StringBuilder();
        for (Figure column : columns) {
            int width = column == Figure.SCORE ? 10 : column == Figure.TIME ? 9 : 5;
            line.append(cell(cell.apply(column), width));
        }
        return line.toString();
    }

    /** Text and the gap after it. As in a format, a negative width sets it to the left. */
    static String cell(String text, int width) {
        String padding = " ".repeat(Math.max(Math.abs(width) - text.length(), 0));
        return (width < 0 ? text + padding : padding + text) + "  ";
    }
}
