package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.menu.TopTenScreen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Selection;
import java.util.function.IntPredicate;

/** The way through the top tens to their replays. */
final class TableMenus extends Questions {
    private final Stage stage;
    private final Runnable back;

    TableMenus(ScreenContext context, Stage stage, Runnable back) {
        super(context);
        this.stage = stage;
        this.back = back;
    }

    /** Lists the tables that have scores, and starts on that of a game. */
    void askTable(Selection visitor, Selection present) {
        Menu menu = ask("menu-scores", "SCORES", visitor, back).alike();
        for (Selection game : offered.games()) {
            TopTen standings = TopTen.allTime(game, offered);
            if (!standings.scores().isEmpty()) {
                String best =
                        page.either(standings.scores().get(0).name() + " " + standings.figure(0), standings.figure(0));
                boolean usual = offered.table(game.atLevel(0)).rules().isEmpty();
                Picture picture = game.level() > 0
                        ? new Numeral(game.level())
                        : Sprites.of(game.mode().id());
                Card card = new Card(picture, game.label(), usual ? best : "HOUSE RULES");
                menu.add(card, game.label().equals(present.label()), () -> showTable(visitor, standings, 0));
            }
        }
        if (menu.isEmpty()) {
            menu.add(new Card(Sprites.CUP, "NONE YET", "BE FIRST"), back);
        }
    }

    private void showTable(Selection visitor, TopTen standings, int place) {
        IntPredicate watch = chosen -> watch(standings.game(), chosen, () -> showTable(visitor, standings, chosen));
        go.show(new TopTenScreen(context, standings, place, watch, () -> askTable(visitor, standings.game())));
    }

    /** Returns false while the replay has not been read, and if it cannot be shown. */
    private boolean watch(Selection game, int place, Runnable done) {
        byte[] bytes = offered.store.replay(offered.table(game), place);
        try {
            if (bytes != null) {
                go.show(stage.replay(context, ReplayFormat.read(bytes, "the replay"), done));
            }
            return bytes != null;
        } catch (BadInputException unplayable) {
            return false;
        }
    }
}
