package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.TopTen;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** EDIT SCORES: the tables, then a table's scores, then what can be done to one. */
record ScoreMenus(Store store) {

    Dialog tables() {
        List<TableId> tables = store.tables();
        if (tables.isEmpty()) {
            return new Notice(new Card(Signs.CUP, "NO SCORES"));
        }
        Menu menu = new Menu("TABLE", false).alike();
        for (TableId table : tables) {
            String details = details(table, tables);
            Card card = new Card(Signs.CUP, table.mode().toUpperCase(Locale.ROOT), "", text -> {
                // A table that has long gone unplayed is read while its card is on show.
                store.scores(table);
                text.add(details);
            });
            menu.addPage(card, () -> scores(menu, table));
        }
        return menu;
    }

    /** The field's size is left out unless it tells two tables apart. */
    private static String details(TableId table, List<TableId> all) {
        StringBuilder details = new StringBuilder(table.profile() + table.level());
        for (TableId other : all) {
            if (other.columns() != table.columns() || other.rows() != table.rows()) {
                details.append(' ').append(table.columns()).append('x').append(table.rows());
                break;
            }
        }
        if (!table.houseRules().isEmpty()) {
            details.append(", house rules: ").append(table.houseRules());
        }
        return details.toString().toUpperCase(Locale.ROOT);
    }

    /** The all-time top ten, and then the event's games that are not in it, their places marked with an E. */
    private Menu scores(Menu tables, TableId table) {
        Menu menu = new Menu("SCORES", true);
        List<Score> allTime = store.scores(table);
        List<Score> event = store.eventScores(table);
        for (int index = 0; index < allTime.size() + event.size(); index++) {
            boolean ofEvent = index >= allTime.size();
            int place = ofEvent ? index - allTime.size() : index;
            Score game = (ofEvent ? event : allTime).get(place);
            if (allTime.stream().noneMatch(game::isSameGameAs) || !ofEvent) {
                Figure rankedBy = game.result().ranking() == Ranking.SHORTEST_TIME ? Figure.TIME : Figure.SCORE;
                // The name comes first, since a narrow panel shows only the start at once.
                String label = game.name().strip() + (ofEvent ? " E" : " #") + (place + 1);
                String result = TopTen.figure(rankedBy, game);
                Card card = new Card(Signs.CUP, label, "", text -> text.add(result));
                menu.addPage(card, () -> actions(tables, game));
            }
        }
        menu.addQuestion(
                new Card(Signs.BIN, "CLEAR TABLE"),
                "CLEAR TABLE?",
                Notice.after(() -> store.clear(table), tables, "CLEARED"));
        return menu;
    }

    /** A change ends in front of the list of tables, so that the scores are listed afresh. */
    private Menu actions(Menu tables, Score game) {
        String name = game.name().strip();
        Menu menu = new Menu(name, true);
        Consumer<String> rename = other ->
                Notice.after(() -> store.rename(game, other), tables, "RENAMED").run();
        menu.addPage(new Card(Signs.PEN, "RENAME"), () -> new RenamePage(game.name(), rename));
        menu.addQuestion(
                new Card(Signs.BIN, "REMOVE"),
                "REMOVE " + name + "?",
                Notice.after(() -> store.remove(game), tables, "REMOVED"));
        return menu;
    }
}
