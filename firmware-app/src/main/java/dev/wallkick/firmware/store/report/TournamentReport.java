package dev.wallkick.firmware.store.report;

import static dev.wallkick.firmware.store.report.ScoreReport.text;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.report.ScoreReport.Format;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists an archive's tournaments, or the bouts and games of one, in the formats of a {@link ScoreReport}. */
public final class TournamentReport {
    private static final String BOUT = "bout,round,first,second,first_wins,second_wins,bout_winner,passed";
    private static final List<String> PLACES = List.of("1st", "2nd", "3rd", "3rd");

    private final Archive archive;
    private final Format format;
    private final Sink<String> out;
    private final ScoreReport rows;

    public TournamentReport(Archive archive, Format format, Sink<String> out) {
        this.archive = archive;
        this.format = format;
        this.out = out;
        rows = new ScoreReport(archive, format, out);
    }

    public void list() throws IOException {
        String line = "%10s  %-16s  %-8s  %-12s  %8s  %5s  %s";
        List<Tournament> all = archive.tournaments();
        rows.begin(
                "tournament,began,format,mode,first_to,names,state,first,second,third,joint_third",
                all.isEmpty()
                        ? "No tournaments yet."
                        : text(line, "Tournament", "Began", "Format", "Game", "First to", "Names", "Result"));
        for (int number = 1; number <= all.size(); number++) {
            Tournament one = all.get(number - 1);
            if (format == Format.TEXT) {
                out.add(Words.printable(text(
                        line,
                        number,
                        GameText.date(one.began()),
                        one.format().word,
                        one.plannedMode(),
                        one.firstTo(),
                        one.names().size(),
                        outcome(one))));
            } else {
                rows.print(rows.rowOf(
                        number,
                        one.began().text(),
                        one.format().word,
                        one.plannedMode(),
                        one.firstTo(),
                        one.names().size(),
                        state(one),
                        placed(one, 0),
                        placed(one, 1),
                        placed(one, 2),
                        placed(one, 3)));
            }
        }
    }

    /** A row for each game that stands, and one for a bout that ended in a pass or has no game yet. */
    public void bouts(Tournament one) throws IOException {
        rows.begin(
                BOUT + ",mode,profile,field,rules," + ScoreReport.RESULT + "," + ScoreReport.DUEL,
                Words.printable(one.format().word + ", " + one.plannedMode() + ", first to " + one.firstTo() + ": "
                        + outcome(one)));
        int number = 0;
        for (Bout bout : one.bouts()) {
            String round = round(one, bout);
            number++;
            if (format == Format.TEXT) {
                out.add(Words.printable(text("%2d  %-13s  %s", number, round, summary(bout))));
            }
            for (long id : bout.games()) {
                // Its fact is missing only if a failing disk never took it.
                Score game = archive.gameEvenIfHidden(id);
                if (game != null && format == Format.TEXT) {
                    out.add(line(game));
                } else if (game != null) {
                    Map<String, @Nullable Object> row = row(number, round, bout, null);
                    row.putAll(rows.row(game, null, 0));
                    rows.print(row);
                }
            }
            if (format != Format.TEXT && (bout.passed() || bout.games().isEmpty())) {
                rows.print(row(number, round, bout, bout.passed() ? bout.loser() : null));
            }
        }
    }

    private Map<String, @Nullable Object> row(int number, String round, Bout bout, @Nullable String passed) {
        return rows.rowOf(
                number,
                round,
                known(bout.first()),
                known(bout.second()),
                bout.firstWins(),
                bout.secondWins(),
                known(bout.winner()),
                passed);
    }

    private String line(Score game) {
        Duel duel = game.result().duel();
        String what = duel == null
                ? text("%s  score %d, %d lines", game.name(), game.score(), game.lines())
                : duel.winner() == 0 ? "a draw" : (duel.winner() == 1 ? game.name() : duel.rival()).strip() + " won";
        return text(
                "      %-16s  %8s  %s  %s",
                GameText.date(game.ended()),
                Figure.TIME.text(game.ticks()),
                Words.printable(what),
                Objects.requireNonNullElse(archive.replayPath(game), "-"));
    }

    private static String summary(Bout bout) {
        String pair = text(
                "%-3s v %-3s",
                Objects.requireNonNullElse(known(bout.first()), "?"),
                Objects.requireNonNullElse(known(bout.second()), "?"));
        String tally = bout.games().isEmpty() ? "" : "  " + bout.firstWins() + "-" + bout.secondWins();
        String end = bout.passed()
                ? "  " + bout.loser().strip() + " was passed over"
                : bout.winner().isEmpty() ? "" : "  " + bout.winner().strip() + " won";
        return (pair + tally + end).stripTrailing();
    }

    private static String round(Tournament one, Bout bout) {
        if (one.format() == Tournament.Format.STAY_ON) {
            return "round " + (bout.round() + 1);
        }
        return switch (bout.round()) {
            case 0 -> "final";
            case 1 -> "semi-final";
            case 2 -> "quarter-final";
            case 3 -> "last 16";
            default -> "qualifier";
        };
    }

    private String outcome(Tournament one) {
        StringBuilder podium = new StringBuilder();
        for (int place = 0; place < one.podium().size(); place++) {
            podium.append(place == 0 ? "" : ", ").append(PLACES.get(place)).append(' ');
            podium.append(one.podium().get(place).strip());
        }
        return one.isOver() ? podium.toString() : state(one);
    }

    /** One that was never ended can come with another cabinet's backup. */
    private String state(Tournament one) {
        if (one.isOver() || one.isAbandoned()) {
            return one.isOver() ? "over" : "abandoned";
        }
        return archive.isLatest(one) ? "running" : "unfinished";
    }

    private static @Nullable String placed(Tournament one, int place) {
        return place < one.podium().size() ? one.podium().get(place) : null;
    }

    private static @Nullable String known(String name) {
        return name.isEmpty() ? null : name;
    }
}
