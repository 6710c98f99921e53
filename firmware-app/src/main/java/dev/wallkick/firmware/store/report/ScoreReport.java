package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an archive holds, a line at a time: as text for a terminal, JSON for a script or CSV for a spreadsheet. */
public record ScoreReport(Archive archive, Listing out) {

    static final String RESULT = "name,score,lines,ticks,seconds,date,replay,id,grade,level,start_level";
    static final String DUEL = "attack,rival,bot,rival_score,rival_lines,rival_attack,winner";

    public void tables(Period period) throws IOException {
        out.begin("mode,profile,field,rules,period,place," + RESULT);
        String since = since(period);
        int[] listed = {0};
        ListedTable.forEach(archive, period, table -> {
            if (listed[0]++ > 0) {
                out.line("");
            }
            out.line(ListedTable.title(table.id()) + (period.isAllTime() ? "" : " (" + table.period() + since + ")"));
            if (out.isText()) {
                printText(table);
            } else {
                for (int place = 1; place <= table.scores().size(); place++) {
                    out.row(row(table.scores().get(place - 1), table, place));
                }
            }
        });
        if (listed[0] == 0) {
            out.line("No scores yet.");
        }
    }

    private String since(Period period) throws IOException {
        for (Event event :
                period.event() == 0 ? List.<Event>of() : archive.queries().events()) {
            if (event.id() == period.event() && event.began().isKnown()) {
                return " since " + GameText.date(event.began());
            }
        }
        return "";
    }

    /** Every game, oldest first. Only a page of them is ever in memory. */
    public void games() throws IOException {
        Figure[] figures = {Figure.SCORE, Figure.LINES, Figure.GRADE, Figure.LEVEL, Figure.TIME};
        String headings = "Date              Event  Name  " + GameText.headings(figures) + "Game";
        out.begin("mode,profile,field,rules,event,ranked," + RESULT + "," + DUEL);
        out.line(archive.queries().hasGames() ? headings : "No games yet.");
        Map<Long, Integer> numbers = new HashMap<>();
        archive.queries().events().forEach(event -> numbers.put(event.id(), event.number()));
        archive.queries().forEachGame(false, game -> {
            Integer event = numbers.get(game.event());
            if (out.isText()) { // String.format would take longer than reading the game.
                out.line(GameText.cell(GameText.date(game.ended()), -16)
                        + GameText.cell(Objects.toString(event, "-"), 5)
                        + GameText.cell(Words.printable(game.name()), -4)
                        + GameText.figures(figures, game.result())
                        + ListedTable.title(game.result().table())
                        + GameText.duel(game));
            } else {
                Map<String, @Nullable Object> row = row(game, null, 0);
                row.put("event", event);
                row.put("ranked", game.result().ranking() != Ranking.UNRANKED);
                out.row(row);
            }
        });
    }

    public void events() throws IOException {
        String layout = "%5s  %-16s  %-16s  %6s";
        List<Event> events = archive.queries().events();
        out.begin("event,began,ended,running,games");
        out.line(events.isEmpty() ? "No events yet." : layout, "Event", "Began", "Ended", "Games");
        for (Event event : events) {
            String ended = event.running() ? "running" : GameText.date(event.ended());
            out.line(layout, event.number(), GameText.date(event.began()), ended, event.games());
            out.row(out.rowOf(
                    event.number(), event.began().text(), event.ended().text(), event.running(), event.games()));
        }
    }

    public void audits() throws IOException {
        out.begin("plays,coin_pulses,credits,seconds_played,average_game_seconds");
        Ledger ledger = archive.ledger();
        long seconds = ledger.playTicks() / Match.TICKS_PER_SECOND;
        Map<String, @Nullable Object> row = out.rowOf(
                ledger.plays(), ledger.coins(), ledger.credits(), seconds, seconds / Math.max(ledger.plays(), 1));
        out.row(row);
        for (String column : row.keySet()) {
            out.line("%-21s %s", column.replace('_', ' '), String.valueOf(row.get(column)));
        }
    }

    private void printText(ListedTable table) throws IOException {
        Figure[] figures = GameText.columns(ListedTable.mode(table.id()));
        boolean dated = table.scores().stream().anyMatch(score -> score.ended().isKnown());
        out.line("Place  Name  " + GameText.headings(figures) + (dated ? GameText.cell("Date", -16) : "") + "Replay");
        int place = 0;
        for (Score score : table.scores()) {
            out.line(GameText.cell(Integer.toString(++place), 5)
                    + GameText.cell(Words.printable(score.name()), -4)
                    + GameText.figures(figures, score.result())
                    + (dated ? GameText.cell(GameText.date(score.ended()), -16) : "")
                    + Objects.requireNonNullElse(archive.replayPath(score), "-"));
        }
    }

    /** In the order of the JSON, which leaves out what the mode does not have. */
    Map<String, @Nullable Object> row(Score game, @Nullable ListedTable table, int place) throws IOException {
        Result result = game.result();
        TableId id = result.table();
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        row.put("mode", id.mode());
        row.put("profile", id.profile());
        row.put("field", new int[] {id.columns(), id.rows()});
        if (table != null) {
            row.put("place", place);
        }
        row.put("name", game.name());
        row.put("score", result.score());
        row.put("lines", result.lines());
        row.put("ticks", result.ticks());
        row.put("replay", archive.replayPath(game));
        row.put("rules", id.rules());
        if (table != null) {
            row.put("period", table.period());
        }
        row.put("date", game.ended().text());
        row.put("id", game.hexId());
        if (out.format == Listing.Format.CSV) {
            BigDecimal perSecond = BigDecimal.valueOf(Match.TICKS_PER_SECOND);
            row.put("seconds", BigDecimal.valueOf(result.ticks()).divide(perSecond, 2, RoundingMode.HALF_UP));
        }
        addDetails(result, row);
        return row;
    }

    private static void addDetails(Result result, Map<String, @Nullable Object> row) {
        if (!result.grade().isEmpty()) {
            row.put(Figure.GRADE.id, result.grade());
        }
        if (result.level() != Result.NONE) {
            row.put(Figure.LEVEL.id, result.level());
        }
        if (result.startLevel() != Result.NONE) {
            row.put(Figure.START_LEVEL.id, result.startLevel());
        }
        Duel duel = result.duel();
        if (duel != null) {
            row.put("attack", duel.attack());
            row.put("rival", duel.rival());
            row.put("bot", duel.bot().isEmpty() ? null : duel.bot());
            row.put("rival_score", duel.rivalScore());
            row.put("rival_lines", duel.rivalLines());
            row.put("rival_attack", duel.rivalAttack());
            row.put("winner", duel.winner());
        }
    }
}
