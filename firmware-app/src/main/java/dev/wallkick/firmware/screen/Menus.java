package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.Store;
import java.util.List;
import java.util.Locale;

/** The questions of the menu, and where each answer leads. */
final class Menus {
    /** Short, so that the next visitor does not walk into someone else's game. */
    private static final int AGAIN_TIMEOUT = 10 * Screen.SECOND;

    private Menus() {}

    static void open(Stage stage, Selection selection) {
        stage.sound.play(Cue.MENU_MOVE);
        askMode(stage, selection);
    }

    static String label(Mode mode) {
        return mode.equals(Modes.DRILL) ? "DRILLS" : mode.id().toUpperCase(Locale.ROOT);
    }

    /** Someone has pressed a button on the other control panel. */
    static void join(Stage stage, Selection selection) {
        if (stage.catalogue.fitsTwoPeople()) {
            stage.sound.play(Cue.ACCEPT);
            askProfile(stage, selection.with(Modes.VERSUS).with(Rival.PERSON));
        }
    }

    static void askRival(Stage stage, Selection selection) {
        MenuScreen menu = new MenuScreen(
                stage, "menu-rival", "RIVAL", selection.with(Rival.REGULAR), () -> askMode(stage, selection));
        for (Rival rival : Rival.values()) {
            Selection chosen = selection.with(rival);
            boolean present = rival == selection.rival();
            if (rival != Rival.PERSON) {
                Card card = new Card(Sprites.bot(rival.ordinal()), rival.name(), "BOT " + (rival.ordinal() + 1));
                menu.choices.add(card, present, () -> askProfile(stage, chosen));
            } else if (stage.catalogue.hasRoomForSecondPerson()) {
                Card card = new Card(Sprites.TWO_PEOPLE, "FRIEND", "1P VS 2P");
                menu.choices.add(card, present, () -> stage.show(new JoinScreen(stage, chosen)));
            }
        }
        stage.show(menu);
    }

    /** Versus offers a rematch, and Pro the same game again. For anyone else the visit is over. */
    static void afterGame(Stage stage, Round round) {
        Selection selection = round.selection().with(round.wins());
        boolean versus = selection.mode().players() == 2;
        boolean offered = versus || (selection.profile() == Profile.PRO && round.lesson() == null);
        if (!offered || !stage.coins.canPay(selection.people())) {
            leave(stage, round);
        } else {
            askAgain(stage, round);
        }
    }

    static void askAgain(Stage stage, Round round) {
        Selection selection = round.selection().with(round.wins());
        boolean versus = selection.mode().players() == 2;
        MenuScreen menu =
                new MenuScreen(stage, "menu-again", label(selection.mode()), selection, () -> leave(stage, round));
        Card again = versus
                ? new Card(Sprites.RETRY, "REMATCH", selection.wins().label()).inFull(stage.page)
                : new Card(Sprites.RETRY, "AGAIN", selection.profile().name());
        menu.timeOutAfter(AGAIN_TIMEOUT);
        menu.choices.add(again, () -> Starts.game(stage, selection));
        menu.choices.add(new Card(Sprites.QUIT, "QUIT", ""), () -> leave(stage, round));
        stage.show(menu);
    }

    private static void leave(Stage stage, Round round) {
        if (round.place() == Store.NO_PLACE) {
            stage.showTitle();
        } else {
            stage.show(ScoresScreen.after(stage, round));
        }
    }

    private static void askMode(Stage stage, Selection selection) {
        Selection alone = selection.with(Rival.REGULAR);
        MenuScreen menu = new MenuScreen(stage, "menu-mode", "MODE", alone, stage::showTitle);
        for (Mode mode : Modes.all()) {
            Card card = new Card(Sprites.of(mode), label(mode), summary(mode));
            menu.choices.add(card, mode.equals(selection.mode()), () -> askAboutMode(stage, alone.with(mode)));
        }
        stage.show(menu);
    }

    private static void askAboutMode(Stage stage, Selection selection) {
        if (selection.mode().equals(Modes.DRILL)) {
            askDrill(stage, selection);
        } else if (selection.mode().players() == 2) {
            askRival(stage, selection);
        } else {
            askProfile(stage, selection);
        }
    }

    private static void askProfile(Stage stage, Selection selection) {
        Runnable back =
                selection.mode().players() == 2 ? () -> askRival(stage, selection) : () -> askMode(stage, selection);
        MenuScreen menu = new MenuScreen(
                stage, "menu-profile", selection.people() == 2 ? "1P VS 2P" : "PROFILE", selection, back);
        for (Profile profile : Profile.values()) {
            Card card = new Card(Sprites.of(profile), profile.name(), summary(profile));
            menu.choices.add(card, profile == selection.profile(), () -> Starts.game(stage, selection.with(profile)));
        }
        stage.show(menu);
    }

    private static void askDrill(Stage stage, Selection selection) {
        List<Drill> drills = stage.catalogue.syllabus().drills();
        MenuScreen menu = new MenuScreen(stage, "menu-drill", "DRILL", selection, () -> askMode(stage, selection));
        for (int index = 0; index < drills.size(); index++) {
            Lesson lesson = new Lesson(selection, drills, index, true);
            menu.choices.add(lesson.card(), () -> Starts.lesson(stage, lesson));
        }
        stage.show(menu);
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
