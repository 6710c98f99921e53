package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/** Waits for someone to press a button on the other control panel. */
public final class JoinScreen extends Screen {
    private final Selection selection;
    public final Runnable back;
    private final Card card;

    public JoinScreen(ScreenContext context, Selection selection, Runnable back) {
        super(context, "join");
        this.selection = selection;
        this.back = back;
        patience = MENU_TIMEOUT;
        card = new Card(Sprites.TWO_PEOPLE, selection.seat() == 0 ? "2P PRESS" : "1P PRESS", "TO JOIN");
    }

    public boolean awaits(int seat) {
        return seat != selection.seat();
    }

    @Override
    protected void press(int seat, Button button, MenuKey key) {
        if (awaits(seat) && buttons.joins(seat, button)) {
            go.join(selection);
        } else if (seat == selection.seat() && key == MenuKey.BACK) {
            back.run();
        }
    }

    @Override
    public void draw() {
        card.draw(page, selection.modeLabel(), age());
    }
}
