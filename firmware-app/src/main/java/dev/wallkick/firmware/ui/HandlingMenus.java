package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.ui.menu.TryoutScreen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.OwnHandling.Setting;
import dev.wallkick.firmware.visit.Selection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions by which a player says who they are and sets their own handling. Each change is tried on a piece. */
final class HandlingMenus extends Questions {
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

    private final Stage stage;
    private final Consumer<Selection> done;

    HandlingMenus(ScreenContext context, Stage stage, Consumer<Selection> done) {
        super(context);
        this.stage = stage;
        this.done = done;
    }

    void askWho(Selection visitor) {
        if (visitor.own().initials.isEmpty()) {
            Consumer<Selection> named =
                    player -> askSetting(player, player.own().isChanged() ? null : Setting.DELAY);
            askName(visitor, visitor.seat(), named, () -> done.accept(visitor));
        } else {
            askSetting(visitor, null);
        }
    }

    private Selection keep(Selection player, OwnHandling own) {
        own.save(offered.store);
        return player.with(own);
    }

    /** With no setting to start on, it starts on Play. */
    private void askSetting(Selection player, @Nullable Setting present) {
        Menu menu = ask("menu-handling", player.own().initials, player, () -> done.accept(player));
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
        Menu menu = ask("menu-value", label(setting), player, () -> askSetting(player, setting))
                .alike();
        for (int choice : setting.choices) {
            menu.add(card(setting, choice), choice <= value(player, setting), () -> {
                Selection changed = keep(player, player.own().with(setting, choice));
                MatchPresenter piece = stage.present(new Match(offered.tryout(changed)));
                go.show(new TryoutScreen(context, changed, piece, () -> askSetting(changed, setting)));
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
            return new Card(Sprites.of("pro"), "INSTANT");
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
