package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.owner.Coins;

/** The bot plays Marathon. */
public final class DemoScreen extends AttractScreen {
    private static final int TICKS = 30 * SECOND;

    private final MatchPresenter presenter;
    private final Bot bot;
    private final Coins coins;

    public DemoScreen(ScreenContext context, MatchPresenter presenter, Coins coins, boolean audible) {
        super(context, "demo", presenter.match);
        this.presenter = presenter;
        this.coins = coins;
        bot = new Bot(presenter.match, 0, Pace.SHOW);
        if (audible) {
            sound.startTune(presenter.match.setup().mode());
        }
    }

    @Override
    public void tick() {
        presenter.play(bot);
        if (age() >= TICKS || presenter.view.isSettled()) {
            sound.stopTune();
            go.nextAttractPage();
        }
    }

    @Override
    public void draw() {
        presenter.draw(page.canvas());
        Invitation.draw(page, presenter.layout, "DEMO", coins, age());
    }
}
