package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TournamentPlan;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists an archive's tournaments, or the bouts and games of one. */
public record TournamentReport(Archive archive, Listing out) {
    private static final String BOUT = "bout,round,first,second,first_wins,second_wins,bout_winner,passed";
    private static final List<String> PLACES = List.of("1st", "2nd", "3rd", "3rd");
    private static final List<String> PODIUM = List.of("first", "second", "third", "joint_third");

    public void list() throws IOException {
        String layout = "%10s  %-16s  %-8s  %-12s  %8s  %5s  %s";
        List<Tournament> all = archive.tournaments();
        out.begin("tournament,began,format,mode,first_to,names,state,first,second,third,joint_third");
        out.line(
                all.isEmpty() ? "No tournaments yet." : layout,
                "Tournament",
                "Began",
                "Format",
                "Game",
                "First to",
                "Names",
                "Result");
        for (int number = 1; number <= all.size(); number++) {
            Tournament one = all.get(number - 1);
            TournamentPlan plan = one.plan();
            int names = one.names().size();
            out.line(
                    layout,
                    number,
                    GameText.date(plan.began()),
                    plan.format(),
                    plan.mode(),
                    plan.firstTo(),
                    names,
                    outcome(one));
            Map<String, @Nullable Object> row = out.rowOf(
                    number, plan.began().text(), plan.format(), plan.mode(), plan.firstTo(), names, state(one));
            for (String column : PODIUM) {
                int place = PODIUM.indexOf(column);
                row.put(column, place < one.podium().size() ? one.podium().get(place) : null);
            }
            out.row(row);
        }
    }

    /** A row for each game that stands, and one for a bout that ended in a pass or has no game yet. */
    public void bouts(Tournament one) throws IOException {
        out.begin(BOUT + ",mode,profile,field,rules," + ScoreReport.RESULT + "," + ScoreReport.DUEL);
        out.line("%s, %s, first to %d: %s", one.format().word, one.plan().mode(), one.firstTo(), outcome(one));
        int number = 0;
        for (Bout bout : one.bouts()) {
            String round = round(one, bout);
            out.line("%2d  %-13s  %s", ++number, round, summary(bout));
            for (long id : bout.games()) {
                // A reset does not take it away. It is missing only if a failing disk never took it.
                Score game = archive.queries().game(id, true);
                if (game != null) {
                    out.line(line(game));
                    Map<String, @Nullable Object> row = row(number, round, bout, null);
                    row.putAll(new ScoreReport(archive, out).row(game, null, 0));
                    out.row(row);
                }
            }
            if (bout.passed() || bout.games().isEmpty()) {
                out.row(row(number, round, bout, bout.passed() ? bout.loser() : null));
            }
        }
    }

    private Map<String, @Nullable Object> row(int number, String round, Bout bout, @Nullable String passed) {
        return out.rowOf(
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
                ? game.name() + "  score " + game.score() + ", " + game.lines() + " lines"
                : duel.winner() == 0 ? "a draw" : (duel.winner() == 1 ? game.name() : duel.rival()).strip() + " won";
        return "      " + GameText.cell(GameText.date(game.ended()), -16)
                + GameText.cell(Figure.TIME.text(game.ticks()), 8) + Words.printable(what) + "  "
                + Objects.requireNonNullElse(archive.replayPath(game), "-");
    }

    private static String summary(Bout bout) {
        String pair = "%-3s v %-3s"
                .formatted(
                        bout.first().isEmpty() ? "?" : bout.first(),
                        bout.second().isEmpty() ? "?" : bout.second());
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

    private static @Nullable String known(String name) {
        return name.isEmpty() ? null : name;
    }
}
