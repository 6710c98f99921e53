package dev.wallkick.firmware.screen.internal.game;

import dev.wallkick.firmware.internal.round.Round;
import dev.wallkick.firmware.screen.internal.stage.Screen;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;

/** A screen of the game that someone is playing or has just played. */
public abstract class RoundScreen extends Screen {
    public final Round round;

    RoundScreen(ScreenContext context, String name, Round round) {
        super(context, name, round.match);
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
