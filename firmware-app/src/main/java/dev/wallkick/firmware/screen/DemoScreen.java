package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.bot.Bot;
import dev.wallkick.firmware.bot.Pace;
import dev.wallkick.firmware.engine.Handling;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.Layout;

/** The bot plays Marathon. */
final class DemoScreen extends AttractScreen {
    private static final int TICKS = 30 * SECOND;
    private static final int BANNER_TICKS = 3 * SECOND / 2;

    private final Showing showing;
    private final Bot bot;

    DemoScreen(Stage stage) {
        super(stage, "demo");
        Layout layout = stage.catalogue.solo();
        Rules rules = stage.catalogue
                .rules(layout, Profile.NORMAL)
                .withHandling(Handling.NORMAL)
                .withStartLevel(1);
        Match match = new Match(new MatchSetup(Modes.MARATHON, rules, stage.seeds.forDemonstration()));
        boolean audible = stage.parts.adjustments().attractSound();
        showing = new Showing(stage, match, layout, audible ? 1 : 0);
        bot = new Bot(match, 0, Pace.SHOW);
        if (audible) {
            stage.sound.startTune();
        }
    }

    @Override
    void tick() {
        for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
            showing.apply(input);
        }
        showing.tickMatch();
        showing.view.tick();
        if (age() >= TICKS || showing.view.isSettled()) {
            stage.sound.stopTune();
            stage.show(BestReplayScreen.inTurn(stage));
        }
    }

    @Override
    void draw(Page page) {
        showing.draw(page);
        if (age() < BANNER_TICKS) {
            Banner.draw(page, showing.layout.field(0), "DEMO", 0, page.theme().accent());
        }
    }

    @Override
    Match match() {
        return showing.match;
    }
}
