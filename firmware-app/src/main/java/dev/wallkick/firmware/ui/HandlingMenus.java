package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.OwnHandling.Setting;
import dev.wallkick.firmware.visit.Selection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions by which a player says who they are and sets their own handling. Each change is tried on a piece. */
final class HandlingMenus {
    static final Sprite SLIDERS = new Sprite("""
            .I...... ......I.
            =I====== ======I=
            .I...... ......I.
            ........ ........
            ........ ........
            .....L.. ..L.....
            =====L== ==L=====
            .....L.. ..L.....
            """);

    private static final Sprite DELAY =
            new Sprite("......../.....I../.....II./I....III/I....III/.....II./.....I../........");
    private static final Sprite REPEAT =
            new Sprite("......../S...S.../SS..SS../SSS.SSS./SSS.SSS./SS..SS../S...S.../........");
    private static final Sprite DROP =
            new Sprite(".LLLLLL./..LLLL../...LL.../......../.LLLLLL./..LLLL../...LL.../........");
    private static final Sprite TURN = new Sprite("""
            ........ ..TT....
            ..TT.... ..TT....
            ..TT.... ..TTTT..
            TTTTTT.. ..TTTT..
            TTTTTT.. ..TT....
            ........ ..TT....
            ........ ........
            ======== ========
            """);

    private final OfferedGames offered;
    private final Store store;
    private final Navigator go;
    private final Consumer<Selection> done;

    HandlingMenus(Navigator go, Store store, Consumer<Selection> done) {
        this.go = go;
        this.offered = go.offered;
        this.store = store;
        this.done = done;
    }

    void askWho(Selection visitor) {
        if (visitor.own().initials.isEmpty()) {
            go.askName(visitor.seat(), List.of(), name -> signIn(visitor, name), () -> done.accept(visitor));
        } else {
            askSetting(visitor, null);
        }
    }

    private void signIn(Selection visitor, String initials) {
        OwnHandling own = OwnHandling.load(store, initials);
        askSetting(visitor.with(own), own.isChanged() ? null : Setting.DELAY);
    }

    private Selection keep(Selection player, OwnHandling own) {
        own.save(store);
        return player.with(own);
    }

    /** With no setting to start on, it starts on Play. */
    private void askSetting(Selection player, @Nullable Setting present) {
        Menu menu = go.ask("menu-handling", player.own().initials, player, () -> done.accept(player));
        menu.add(new Card(Sprites.PLAY, "PLAY", "ALL SET"), () -> done.accept(player));
        for (Setting setting : Setting.values()) {
            String value = words(setting, value(player, setting));
            Card card = new Card(picture(setting), label(setting), "", text -> text.add(value));
            menu.add(card, setting == present, () -> askValue(player, setting));
        }
        OwnHandling untouched = new OwnHandling(player.own().initials);
        menu.add(new Card(Sprites.RETRY, "RESET", "AS USUAL"), () -> askSetting(keep(player, untouched), null));
    }

    private void askValue(Selection player, Setting setting) {
        Menu menu = go.ask("menu-value", label(setting), player, () -> askSetting(player, setting))
                .alike();
        for (int choice : setting.choices) {
            menu.add(card(setting, choice), choice <= value(player, setting), () -> {
                Selection changed = keep(player, player.own().with(setting, choice));
                go.tryOut(changed, () -> askSetting(changed, setting));
            });
        }
    }

    private int value(Selection player, Setting setting) {
        return player.own()
                .value(setting, offered.rules(offered.solo(), player.profile()).handling());
    }

    private static Card card(Setting setting, int choice) {
        if (setting == Setting.INITIAL_ACTIONS) {
            return new Card(choice == 0 ? Sprites.QUIT : TURN, words(setting, choice), choice == 0 ? "" : "AND HOLD");
        } else if (isInstant(setting, choice)) {
            return new Card(Sprites.of("pro"), "INSTANT", "");
        } else if (setting == Setting.DROP) {
            return new Card(new Numeral(choice), "TIMES", "AS FAST");
        }
        return new Card(
                new Numeral(choice),
                choice == 1 ? "FRAME" : "FRAMES",
                Math.round(choice * 1000f / Match.TICKS_PER_SECOND) + " MS");
    }

    private static String words(Setting setting, int value) {
        if (setting == Setting.INITIAL_ACTIONS) {
            return value == 0 ? "OFF" : "ON";
        }
        return isInstant(setting, value) ? "MAX" : Integer.toString(value);
    }

    private static boolean isInstant(Setting setting, int value) {
        return setting == Setting.REPEAT ? value == 0 : value == Handling.MAX_SOFT_DROP_FACTOR;
    }

    private static String label(Setting setting) {
        return setting == Setting.INITIAL_ACTIONS ? "PRE-TURN" : setting.name();
    }

    private static Sprite picture(Setting setting) {
        return switch (setting) {
            case DELAY -> DELAY;
            case REPEAT -> REPEAT;
            case DROP -> DROP;
            case INITIAL_ACTIONS -> TURN;
        };
    }
}
