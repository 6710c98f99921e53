package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.ArrayList;
import java.util.List;

/**
 * A top ten as it is shown.
 *
 * @param title which of a game's tables it is, or empty for the one of all time
 * @param rules how its rules differ from the standard ones, or empty
 */
public record TopTen(Selection game, String title, String rules, List<Score> scores) {
    private static final Sprite SUN =
            new Sprite("*..**..*/......../..****../*.****.*/*.****.*/..****../......../*..**..*");

    /** What a game is ranked by: its time, or its points. */
    public static String figure(Figure rankedBy, Score game) {
        return rankedBy.text(rankedBy.of(game.score(), game.lines(), game.ticks()));
    }

    public String figure(int place) {
        return figure(game.mode().rankedBy(), scores.get(place));
    }

    /** The place, from 0, of that game, or else of the best under its name; or {@link Store#NO_PLACE}. */
    public int placeOf(Score game) {
        int found = Store.NO_PLACE;
        for (int place = scores.size() - 1; place >= 0; place--) {
            if (scores.get(place).isSameGameAs(game)) {
                return place;
            }
            found = scores.get(place).sharesNameWith(game) ? place : found;
        }
        return found;
    }

    /** Each name with its figure. */
    public List<Fact> entries() {
        List<Fact> entries = new ArrayList<>();
        for (Score score : scores) {
            entries.add(new Fact(score.name(), figure(entries.size())));
        }
        return entries;
    }

    public Leaderboard leaderboard(Page page) {
        return new Leaderboard(
                page,
                title.isEmpty() ? game.label() : title,
                entries(),
                scores.stream().map(this::details).toList());
    }

    /** What a score cannot be judged without, if its mode has such a thing and it was kept. */
    private List<Fact> details(Score score) {
        Result result = score.result();
        if (!result.grade().isEmpty()) {
            return List.of(
                    new Fact(Figure.GRADE.brief, result.grade()),
                    new Fact(Figure.LEVEL.brief, result.level()),
                    new Fact("", new Text().time(result.ticks()).toString()));
        }
        return game.mode().states(Figure.START_LEVEL) && result.startLevel() != Result.NONE
                ? List.of(new Fact(Figure.START_LEVEL.label, result.startLevel()))
                : List.of();
    }

    /** Says it without words: for all time or for now, the mode, and any level or profile. */
    public List<Picture> signs() {
        List<Picture> signs = new ArrayList<>(List.of(
                title.isEmpty() ? Sprites.CUP : SUN, Sprites.of(game.mode().id())));
        signs.addAll(game.level() > 0 ? List.of(new Numeral(game.level())) : List.of());
        if (game.profile() != Profile.NORMAL) {
            signs.add(Sprites.of(game.profile().id()));
        }
        return signs;
    }

    /** Says whose table it is. */
    public Card card(Page page) {
        String caption = rules.isEmpty() ? title : (title + " HOUSE RULES: " + rules).strip();
        return new Card(Sprites.of(game.mode().id()), game.label(), caption).inFull(page);
    }

    /** A level that the player chose is in the game's label. */
    private static String rulesOf(Selection game, TableId table) {
        return game.level() > 0 ? table.houseRules() : table.rules();
    }

    public static TopTen allTime(Selection game, OfferedGames offered) {
        TableId table = offered.table(game);
        return new TopTen(game, "", rulesOf(game, table), offered.store.scores(table));
    }

    /** The table of the day, or of the event that the owner has begun. */
    public static TopTen event(Selection game, OfferedGames offered) {
        TableId table = offered.table(game);
        Store store = offered.store;
        return new TopTen(game, store.hasEvent() ? "EVENT" : "TODAY", rulesOf(game, table), store.eventScores(table));
    }
}
