package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.ui.menu.MenuScreen;
import dev.wallkick.firmware.ui.menu.SignInScreen;
import dev.wallkick.firmware.ui.screen.Routes;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.Selection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A part of the menu: some questions, and where each answer leads. */
abstract class Questions {
    final ScreenContext context;
    final Page page;
    final Routes go;
    final OfferedGames offered;

    Questions(ScreenContext context) {
        this.context = context;
        page = context.page();
        go = context.routes();
        offered = context.offered();
    }

    /** Shows a question, and returns its list for the answers to be added. With no selection, anyone may answer. */
    Menu ask(String name, String heading, @Nullable Selection selection, Runnable back) {
        MenuScreen question = new MenuScreen(context, name, heading, selection, back);
        go.show(question);
        return question.choices;
    }

    /** Whoever stands at that control panel picks a name, and gets its handling. */
    final void askName(Selection selection, int seat, Consumer<Selection> done, Runnable back) {
        List<String> taken = selection.people() == 2 ? List.of(selection.nameOf(1 - seat)) : List.of();
        Consumer<String> named = name -> done.accept(selection.withOwnAt(seat, OwnHandling.load(offered.store, name)));
        go.show(new SignInScreen(context, seat, taken, named, back));
    }

    /** Offers each length of match, and starts on the present one. */
    static void addLengths(Menu menu, String caption, int present, IntConsumer chosen) {
        for (int wins = 1; wins <= Selection.LONGEST_MATCH; wins++) {
            int firstTo = wins;
            Card card = new Card(new Numeral(wins), wins == 1 ? "WIN" : "WINS", caption);
            menu.alike().add(card, wins == present, () -> chosen.accept(firstTo));
        }
    }
}
