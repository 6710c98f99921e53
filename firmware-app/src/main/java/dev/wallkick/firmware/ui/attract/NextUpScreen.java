package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;

/** Reminds the room of a tournament that is on: who is next, and who follows. */
public final class NextUpScreen extends AttractScreen {
    private final Booklet leaves;

    public NextUpScreen(ScreenContext context, Booklet leaves) {
        super(context, "next-up", null);
        this.leaves = leaves;
    }

    @Override
    public void tick() {
        if (age() >= leaves.readingTicks(leaves.size())) {
            go.nextAttractPage();
        } else {
            leaves.tick(leaves.size());
        }
    }

    @Override
    public void draw() {
        leaves.draw();
    }
}
