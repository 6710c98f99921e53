package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** A part of the show that runs while no one plays. Left or Right opens the menu; any other press starts a game. */
public abstract class AttractScreen extends Screen {
    AttractScreen(ScreenContext context, String name, @Nullable Match match) {
        super(context, name, match);
    }

    @Override
    public final void press(int seat, Button button) {
        sound.silence();
        go.visit(seat, button);
    }

    @Override
    public final boolean keepsAwake() {
        return false;
    }

    @Override
    public Offer offer() {
        return Offer.of(Offer.Kind.SHOW);
    }
}
