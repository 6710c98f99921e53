package dev.wallkick.firmware.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Placing;
import dev.wallkick.firmware.store.report.GameText;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.store.value.TableId;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;

/** Writes tables, games and events as one JSON object, in the words that the page shows. */
final class ScoreCards implements Closeable {
    static final int PAGE = 20;

    private final Archive archive;
    private final JsonGenerator json;

    ScoreCards(Archive archive, OutputStream out) throws IOException {
        this.archive = archive;
        json = new JsonFactory().createGenerator(out);
        json.writeStartObject();
    }

    /** What the panel celebrated of a game, or "". */
    static String feat(Placing played) {
        Standing standing = played.standing();
        boolean best =
                standing != null && standing.beatsEarlierBest() && played.game().lines() > 0;
        return played.isRecord() ? "New record" : played.isEventRecord() ? "Event record" : best ? "Personal best" : "";
    }

    /** The latest feat, while it holds. An earlier one never takes its place. The list has the latest game first. */
    void highlight(List<Placing> justPlayed) throws IOException {
        Placing played = justPlayed.stream()
                .filter(each -> !feat(each).isEmpty())
                .findFirst()
                .orElse(null);
        Score game = played == null ? null : archive.game(played.game().id());
        if (played == null || game == null) {
            return;
        }
        Standing standing = played.standing();
        List<Score> top =
                archive.top(game.result().table(), played.isRecord() ? Period.ALL_TIME : Period.ofEvent(game.event()));
        if ((played.isRecord() || played.isEventRecord())
                ? !top.isEmpty() && top.get(0).isSameGameAs(game)
                : standing != null && standing.game().sharesNameWith(game)) {
            json.writeStringField("feat", feat(played));
            json.writeFieldName("highlight");
            write(game, justPlayed);
        }
    }

    void tables(List<Period> periods, List<Placing> justPlayed) throws IOException {
        json.writeArrayFieldStart("tables");
        for (Period period : periods) {
            boolean[] played = {false};
            forEachTable(period, table -> {
                boolean empty = table.scores().stream().allMatch(game -> game.lines() == 0);
                played[0] |= !empty;
                begin(ListedTable.mode(table.id()).name() + table.id().level(), about(table.id()), table.period());
                json.writeBooleanField("empty", empty);
                games(table.scores(), justPlayed);
                json.writeEndObject();
            });
            if (!played[0]
                    && period.event() != 0
                    && period.event() == archive.current().event()) {
                begin("An event is on", "Clear a line to be the first on its tables!", "event");
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private void forEachTable(Period period, Sink<ListedTable> visitor) {
        try {
            ListedTable.forEach(archive, period, visitor);
        } catch (IOException unreadable) {
            // The store reports a disk that fails, and the page shows the tables that could be read.
        }
    }

    /** A page of a name's games, the latest first. */
    void gamesOf(String name, int skipped) throws IOException {
        List<Score> games = archive.queries().gamesOf(name, skipped, PAGE + 1);
        json.writeBooleanField("more", games.size() > PAGE);
        games(games.subList(0, Math.min(games.size(), PAGE)), List.of());
    }

    /** A page of the events, the latest first. */
    void events(int skipped) throws IOException {
        List<Event> events = archive.queries().events();
        int left = events.size() - skipped;
        json.writeBooleanField("more", left > PAGE);
        json.writeArrayFieldStart("events");
        for (int index = left - 1; index >= Math.max(0, left - PAGE); index--) {
            Event event = events.get(index);
            String games = event.games() + (event.games() == 1 ? " game" : " games");
            String began = event.began().isKnown() ? GameText.date(event.began()) + " · " : "";
            begin("Event " + event.number(), began + games, event.running() ? "running" : "");
            json.writeStringField("id", HexFormat.of().toHexDigits(event.id()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    /** Such as {@code ADA-sprint-1m05s25.wkr}. Only ASCII letters and digits come from what was stored. */
    static String fileName(Score game) {
        String name = game.name().replaceAll("[^A-Za-z0-9]", "");
        String result =
                GameText.figure(headline(game), game.result()).replace(':', 'm').replace('.', 's');
        String mode = game.result().table().mode().replaceAll("[^a-z-]", "");
        return (name.isEmpty() ? "player" : name) + "-" + mode + "-" + result + ".wkr";
    }

    private static Figure headline(Score game) {
        return game.result().ranking() == Ranking.SHORTEST_TIME ? Figure.TIME : Figure.SCORE;
    }

    private static String about(TableId table) {
        String profile = ListedTable.mode(table).isModern() ? table.profile() + " · " : "";
        String rules = table.houseRules().isEmpty() ? "" : " · house rules: " + table.houseRules();
        return profile + table.columns() + "×" + table.rows() + rules;
    }

    private void begin(String title, String about, String period) throws IOException {
        json.writeStartObject();
        json.writeStringField("title", title);
        json.writeStringField("about", about);
        json.writeStringField("period", period);
    }

    private void games(List<Score> games, List<Placing> justPlayed) throws IOException {
        json.writeArrayFieldStart("games");
        for (Score game : games) {
            write(game, justPlayed);
        }
        json.writeEndArray();
    }

    private void write(Score game, List<Placing> justPlayed) throws IOException {
        TableId table = game.result().table();
        Mode mode = ListedTable.mode(table);
        Duel duel = game.result().duel();
        Figure headline = headline(game);
        begin(mode.name() + table.level(), about(table), game.ended().isKnown() ? GameText.date(game.ended()) : "");
        json.writeStringField("id", game.hexId());
        json.writeFieldName("names");
        json.writeArray(new String[] {game.name(), duel == null ? "" : rival(duel)}, 0, duel == null ? 1 : 2);
        json.writeStringField("result", duel == null ? GameText.figure(headline, game.result()) : verdict(game, duel));
        json.writeBooleanField("replay", archive.replayPath(game) != null);
        json.writeBooleanField(
                "fresh", justPlayed.stream().anyMatch(played -> played.game().isSameGameAs(game)));
        json.writeObjectFieldStart("figures");
        for (Figure column : GameText.columns(mode)) {
            if (duel == null ? column != headline : column == Figure.TIME) {
                json.writeStringField(column.label, GameText.figure(column, game.result()));
            }
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private static String rival(Duel duel) {
        return duel.bot().isEmpty() ? duel.rival() : "BOT";
    }

    /** A score says nothing of who won a game for two. */
    private static String verdict(Score game, Duel duel) {
        String winner = duel.winner() == 1 ? game.name() : rival(duel);
        return duel.winner() == 0
                ? "No winner"
                : (winner.equals(Score.UNNAMED) ? duel.winner() + "P" : winner) + " won";
    }
}
