package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.internal.round.Catalogue;
import dev.wallkick.firmware.internal.round.Lesson;
import dev.wallkick.firmware.internal.round.Rival;
import dev.wallkick.firmware.internal.round.Round;
import dev.wallkick.firmware.internal.round.Selection;
import dev.wallkick.firmware.internal.ui.Card;
import dev.wallkick.firmware.internal.ui.Menu;
import dev.wallkick.firmware.internal.ui.Sprites;
import dev.wallkick.firmware.screen.internal.menu.JoinScreen;
import dev.wallkick.firmware.screen.internal.menu.MenuScreen;
import dev.wallkick.firmware.screen.internal.stage.Screen;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import java.util.List;

/** The questions of the menu, and where each answer leads. */
final class Menus {
    /** Short, so that the next visitor does not walk into someone else's game. */
    private static final int AGAIN_TIMEOUT = 10 * Screen.SECOND;

    private final Navigator go;
    private final ScreenContext context;
    private final Catalogue catalogue;

    Menus(Navigator go, ScreenContext context, Catalogue catalogue) {
        this.go = go;
        this.context = context;
        this.catalogue = catalogue;
    }

    private void askRival(Selection selection) {
        Menu menu = ask("menu-rival", "RIVAL", selection.with(Rival.REGULAR), () -> askMode(selection));
        for (Rival rival : Rival.values()) {
            Selection chosen = selection.with(rival);
            boolean present = rival == selection.rival();
            if (rival != Rival.PERSON) {
                Card card = new Card(Sprites.bot(rival.ordinal()), rival.name(), "BOT " + (rival.ordinal() + 1));
                menu.add(card, present, () -> askProfile(chosen));
            } else if (catalogue.hasRoomForSecondPerson()) {
                Card card = new Card(Sprites.TWO_PEOPLE, "FRIEND", "1P VS 2P");
                menu.add(card, present, () -> go.show(new JoinScreen(context, chosen, () -> askRival(chosen))));
            }
        }
    }

    void askAgain(Round round) {
        Selection selection = round.selection.with(round.wins());
        boolean versus = selection.mode().players() == 2;
        MenuScreen screen =
                new MenuScreen(context, "menu-again", selection.modeLabel(), selection, () -> go.leave(round));
        screen.timeOutAfter(AGAIN_TIMEOUT);
        go.show(screen);
        Menu menu = screen.choices;
        Card again = versus
                ? new Card(Sprites.RETRY, "REMATCH", selection.wins().label()).inFull(context.page())
                : new Card(Sprites.RETRY, "AGAIN", selection.profile().name());

        menu.add(again, () -> go.game(selection));
        menu.add(new Card(Sprites.QUIT, "QUIT", ""), () -> go.leave(round));
    }

    void askMode(Selection selection) {
        Selection alone = selection.with(Rival.REGULAR);
        Menu menu = ask("menu-mode", "MODE", alone, go::title);
        for (Mode mode : Modes.all()) {
            Card card = new Card(Sprites.of(mode.id()), alone.with(mode).modeLabel(), summary(mode));
            menu.add(card, mode.equals(selection.mode()), () -> askAboutMode(alone.with(mode)));
        }
    }

    private void askAboutMode(Selection selection) {
        if (selection.mode().equals(Modes.DRILL)) {
            askDrill(selection);
        } else if (selection.mode().players() == 2) {
            askRival(selection);
        } else {
            askProfile(selection);
        }
    }

    void askProfile(Selection selection) {
        Runnable back = selection.mode().players() == 2 ? () -> askRival(selection) : () -> askMode(selection);
        Menu menu = ask("menu-profile", selection.people() == 2 ? "1P VS 2P" : "PROFILE", selection, back);
        for (Profile profile : Profile.values()) {
            Card card = new Card(Sprites.of(profile.id()), profile.name(), summary(profile));
            menu.add(card, profile == selection.profile(), () -> go.game(selection.with(profile)));
        }
    }

    private void askDrill(Selection selection) {
        List<Drill> drills = catalogue.drills().all();
        Menu menu = ask("menu-drill", "DRILL", selection, () -> askMode(selection));
        for (int index = 0; index < drills.size(); index++) {
            Lesson lesson = new Lesson(selection, drills, index, true);
            menu.add(lesson.card(), () -> go.lesson(lesson));
        }
    }

    /** Shows a question, and returns its list for the answers to be added. */
    private Menu ask(String name, String heading, Selection selection, Runnable back) {
        MenuScreen screen = new MenuScreen(context, name, heading, selection, back);
        go.show(screen);
        return screen.choices;
    }

    private static String summary(Mode mode) {
        if (mode.lineGoal() > 0) {
            return mode.lineGoal() + " LINES";
        } else if (mode.tickLimit() > 0) {
            return mode.tickLimit() / Screen.SECOND + " SEC";
        } else if (mode.players() == 2) {
            return "1 ON 1";
        }
        return mode.equals(Modes.DRILL) ? "LEARN" : "SURVIVE";
    }

    private static String summary(Profile profile) {
        return switch (profile) {
            case EASY -> "GENTLE";
            case NORMAL -> "CLASSIC";
            case PRO -> "INSTANT";
        };
    }
}
