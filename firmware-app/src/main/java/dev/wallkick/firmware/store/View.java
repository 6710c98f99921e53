package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Queryable;
import dev.wallkick.firmware.store.sql.TournamentQueries;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.store.value.TournamentMove;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the frame thread knows of the store. It does not grow with the games. A view is changed only while it is a new
 * copy that no other thread has seen, and then by replacing its lists and maps, never by changing them.
 */
final class View implements Cloneable {
    static final int LOADED_AT_FIRST = 48;

    /** One table's top tens, or only its name if it has not been loaded. */
    record Top(TableId id, boolean loaded, List<Score> allTime, List<Score> event, List<Score> today) {
        static Top empty(TableId id, boolean loaded) {
            return new Top(id, loaded, List.of(), List.of(), List.of());
        }

        Top with(Score game, boolean inEvent) {
            List<Score> ofToday = game.ended().isKnown() ? entered(today, game, false) : today;
            return new Top(
                    id, true, entered(allTime, game, false), inEvent ? entered(event, game, true) : event, ofToday);
        }

        List<Score> games() {
            List<Score> games = new ArrayList<>(allTime);
            games.addAll(event);
            games.addAll(today);
            return games;
        }
    }

    List<Top> tops = List.of();

    /** The day whose tables are held. */
    long day = -1;

    boolean hasGames;

    /** What every other writer has counted. */
    Ledger others = Ledger.ZERO;

    Map<String, Map<String, Choice>> notes = Map.of();
    List<Long> openEvents = List.of();
    List<Queries.Step> steps = List.of();
    String knew = "{}";

    @Nullable
    Tournament tournament;

    /** Loads the scores of the wanted tables, and of up to so many of those played last. */
    static View read(Queryable database, long writer, long day, int recent, List<TableId> wanted) throws IOException {
        Queries queries = new Queries(database);
        View view = new View();
        view.day = day;
        view.hasGames = queries.hasGames();
        view.others = queries.ledgerWithout(writer);
        view.notes = queries.notes();
        view.openEvents = queries.openEvents();
        view.steps = queries.steps();
        view.knew = queries.knew();
        TournamentQueries tournaments = new TournamentQueries(database);
        view.tournament = tournaments.byId(tournaments.latest());
        List<TableId> tables = queries.tables();
        List<TableId> usual = recent == 0 ? List.of() : tables.size() <= recent ? tables : queries.recentTables();
        usual = usual.subList(0, Math.min(usual.size(), recent));
        List<Top> tops = new ArrayList<>();
        for (TableId id : tables) {
            if (id.isAmong(usual) || id.isAmong(wanted)) {
                List<Score> event = view.event() == 0 ? List.of() : queries.top(id, Period.ofEvent(view.event()));
                List<Score> today = day < 0 ? List.of() : queries.top(id, Period.ofDay(day));
                tops.add(new Top(id, true, queries.top(id, Period.ALL_TIME), event, today));
            } else {
                tops.add(Top.empty(id, false));
            }
        }
        view.tops = tops;
        return view;
    }

    @Override
    public View clone() {
        try {
            return (View) super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Nullable
    Top top(TableId id) {
        for (int index = 0; index < tops.size(); index++) {
            if (tops.get(index).id().sameAs(id)) {
                return tops.get(index);
            }
        }
        return null;
    }

    List<TableId> tables() {
        List<TableId> tables = new ArrayList<>();
        for (Top top : tops) {
            tables.add(top.id());
        }
        tables.sort(null);
        return tables;
    }

    /** The one that is running, or 0. */
    long event() {
        return openEvents.isEmpty() ? 0 : openEvents.get(0);
    }

    String undoable() {
        return steps.isEmpty() ? "" : steps.get(0).word();
    }

    @Nullable
    Choice note(String topic, String key) {
        Map<String, Choice> ofTopic = notes.get(topic);
        return ofTopic == null ? null : ofTopic.get(key);
    }

    /** The best place, from 0, that each game holds in a loaded table. */
    Map<Long, Integer> places() {
        Map<Long, Integer> places = new HashMap<>();
        for (Top top : tops) {
            for (List<Score> scores : List.of(top.allTime(), top.event(), top.today())) {
                for (int place = 0; place < scores.size(); place++) {
                    places.merge(scores.get(place).id(), place, Math::min);
                }
            }
        }
        return places;
    }

    void add(Score game) {
        hasGames = true;
        TableId id = game.result().table();
        if (game.ended().isKnown() && game.ended().day() != day) {
            day = game.ended().day();
            change(top -> new Top(top.id(), top.loaded(), top.allTime(), top.event(), List.of()));
        }
        if (game.result().ranking() == Ranking.UNRANKED) {
            return;
        }
        if (top(id) == null) {
            tops = new ArrayList<>(tops);
            tops.add(Top.empty(id, true));
        }
        boolean inEvent = game.event() != 0 && game.event() == event();
        change(top -> top.loaded() && top.id().sameAs(id) ? top.with(game, inEvent) : top);
    }

    /** Gives a game another name, or with none takes it out. */
    void replace(long game, @Nullable String name) {
        change(top -> new Top(
                top.id(),
                top.loaded(),
                replaced(top.allTime(), game, name),
                topTen(replaced(top.event(), game, name), true),
                replaced(top.today(), game, name)));
    }

    /** Empties one table, or all. */
    void erase(@Nullable TableId table) {
        hasGames &= table != null;
        tops = new ArrayList<>(tops);
        tops.removeIf(top -> table == null || top.id().sameAs(table));
    }

    /** Makes this the only open event, or with 0 leaves none. */
    void turnTo(long event) {
        if (event != event()) {
            change(top -> new Top(top.id(), top.loaded(), top.allTime(), List.of(), top.today()));
        }
        openEvents = event == 0 ? List.of() : List.of(event);
    }

    void move(long id, TournamentMove move) {
        if (tournament != null && tournament.id() == id) {
            tournament = tournament.after(move);
        }
    }

    void push(long act, String word, long about) {
        steps = new ArrayList<>(steps);
        steps.add(0, new Queries.Step(act, word, about));
    }

    void pop(long act) {
        steps = new ArrayList<>(steps);
        steps.removeIf(step -> step.id() == act);
    }

    void keep(String topic, Choice note) {
        Map<String, Choice> ofTopic = new HashMap<>(notes.getOrDefault(topic, Map.of()));
        ofTopic.put(note.key(), note);
        if (note.chosen().equals(note.configured())) {
            ofTopic.remove(note.key());
        }
        notes = new HashMap<>(notes);
        notes.put(topic, ofTopic);
    }

    static int placeOf(List<Score> scores, Score game) {
        int place = scores.size() - 1;
        while (place >= 0 && !scores.get(place).isSameGameAs(game)) {
            place--;
        }
        return place;
    }

    private void change(UnaryOperator<Top> change) {
        tops = new ArrayList<>(tops);
        tops.replaceAll(change);
    }

    private static List<Score> entered(List<Score> scores, Score challenger, boolean onePlaceEach) {
        int place = 0;
        while (place < scores.size() && !challenger.result().ranking().prefers(challenger, scores.get(place))) {
            place++;
        }
        List<Score> ranked = new ArrayList<>(scores);
        ranked.add(place, challenger);
        return topTen(ranked, onePlaceEach);
    }

    private static List<Score> topTen(List<Score> ranked, boolean onePlaceEach) {
        List<Score> top = new ArrayList<>();
        Queries.fill(top, ranked, onePlaceEach);
        return List.copyOf(top);
    }

    private static List<Score> replaced(List<Score> scores, long game, @Nullable String name) {
        List<Score> kept = new ArrayList<>();
        for (Score score : scores) {
            if (score.id() != game) {
                kept.add(score);
            } else if (name != null) {
                kept.add(score.named(name));
            }
        }
        return List.copyOf(kept);
    }
}
