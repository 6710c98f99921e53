package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Round;

/** A screen of the game that someone is playing or has just played. */
public abstract class RoundScreen extends Screen {
    public final Round round;

    RoundScreen(ScreenContext context, String name, Round round) {
        super(context, name, round.presenter);
        this.round = round;
    }

    @Override
    public boolean isPlayedFrom(int seat) {
        return round.selection.includes(seat);
    }

    @Override
    public void abandon() {
        round.finish();
    }
}
