package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Page;

/** Says how something turned out, for long enough to read or until a press. */
final class Notice extends Dialog {
    private static final int SHOWN_TICKS = 2 * TICKS_PER_SECOND;

    private final Card card;

    Notice(Card card) {
        this.card = card;
    }

    /** Does something, and then says so in front of a menu. */
    static Runnable after(Runnable deed, Menu menu, String done) {
        return () -> {
            deed.run();
            menu.open(new Notice(new Card(Signs.TICK, done)));
        };
    }

    @Override
    protected void tick() {
        if (ticks() >= SHOWN_TICKS + card.label().length() * TICKS_PER_SECOND / 6) {
            finish();
        }
    }

    @Override
    public void draw(Page page) {
        card.draw(page, "", ticks());
    }
}
