package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;

/** Asks for the credits that a chosen game needs, and starts it when they are in. */
public final class CoinScreen extends Screen {
    private static final int TIMEOUT = 10 * SECOND;

    private final Selection selection;
    private final boolean walkedUp;
    private final Card card;
    private final Card oneMore;

    /** Someone who only walked up gets the title once they have paid, and with it the menu. */
    public CoinScreen(ScreenContext context, Selection selection, boolean walkedUp) {
        super(context, "coin");
        this.selection = selection;
        this.walkedUp = walkedUp;
        String label = page.either("INSERT COIN", "COIN?");
        card = selection.people() == 1
                ? new Card(Sprites.COIN, label, "1 CREDIT")
                : new Card(Sprites.COIN, label, "2 CREDITS").inFull(page);
        oneMore = new Card(Sprites.COIN, label, "1 MORE").inFull(page);
        sound.play(Cue.REFUSE);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (key == MenuKey.BACK) {
            go.title();
        }
    }

    @Override
    protected void tick() {
        if (coins.canPay(selection.people())) {
            if (walkedUp) {
                go.title();
            } else {
                go.game(selection);
            }
        } else if (buttons.idleTicks() >= TIMEOUT) {
            // Each coin starts the wait afresh.
            go.title();
        }
    }

    @Override
    public void draw() {
        (coins.credits() > 0 ? oneMore : card).draw(page, "", age());
    }
}
