package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.Store;

/** The ways into a game. Each takes the credits that are due: one a player, and one for a whole visit to the drills. */
final class Starts {
    private Starts() {}

    /** In the drill mode it starts the first drill. */
    static void game(Stage stage, Selection selection) {
        if (selection.mode().equals(Modes.DRILL)) {
            lesson(stage, new Lesson(selection, stage.catalogue.syllabus().drills(), 0, true));
        } else if (pay(stage, selection)) {
            stage.show(new CountdownScreen(stage, new Round(stage, selection, stage.seeds.forGame(), true)));
        }
    }

    static void lesson(Stage stage, Lesson lesson) {
        if (pay(stage, lesson.selection)) {
            stage.show(new DrillIntroScreen(stage, lesson));
        }
    }

    static void attempt(Stage stage, Lesson lesson) {
        stage.show(new PlayScreen(stage, new Round(stage, lesson)));
    }

    /** Turns a game that is still counting down, and is paid for, into Versus for two. */
    static void joined(Stage stage, Round waiting) {
        if (!stage.coins.pay(1)) {
            stage.sound.play(Cue.REFUSE);
            return;
        }
        Selection both = waiting.selection().with(Modes.VERSUS).with(Rival.PERSON);
        long seed = waiting.match().setup().seed();
        stage.show(new CountdownScreen(stage, new Round(stage, both, seed, true)));
    }

    private static boolean pay(Stage stage, Selection selection) {
        boolean paid = stage.coins.pay(selection.people());
        if (!paid) {
            stage.show(new CoinScreen(stage, selection));
        }
        return paid;
    }

    /**
     * Ends a game and begins another. A score worth a name gets its ending first, and a credit is spent only on a further
     * press. With no credit to pay for another, the game in hand is left as it is.
     */
    static void again(Stage stage, Round round) {
        Lesson lesson = round.lesson();
        if (lesson == null && !stage.coins.canPay(round.selection().people())) {
            stage.sound.play(Cue.REFUSE);
            return;
        }
        round.finish();
        if (lesson != null) {
            attempt(stage, lesson);
        } else if (round.place() != Store.NO_PLACE
                && round.match().game(0).stats().lines() > 0) {
            stage.show(new ResultsScreen(stage, round));
        } else if (stage.coins.isFreePlay()) {
            game(stage, round.selection());
        } else {
            Menus.askAgain(stage, round);
        }
    }
}
