package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** A part of the show that runs while no one plays. Left or Right opens the menu; any other press starts a game. */
public class AttractScreen extends Screen {
    final int length;

    /** It goes through the leaves once. */
    public AttractScreen(ScreenContext context, String name, Booklet leaves) {
        super(context, name);
        length = show(leaves).readingTicks();
    }

    AttractScreen(ScreenContext context, String name, @Nullable MatchPresenter shown, int length) {
        super(context, name, shown);
        this.length = length;
    }

    @Override
    protected final void press(int seat, Button button, MenuKey key) {
        sound.silence();
        go.visit(seat, button);
    }

    @Override
    protected void tick() {
        if (age() >= length) {
            go.nextAttractPage();
        }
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
