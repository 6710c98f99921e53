package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that previous, next and accept can work: a menu, a booklet, or what a menu opens in front of it. */
public abstract class Dialog {
    private @Nullable Dialog opened;
    private boolean finished;
    private int ticks;

    /** The one that is on show and takes the keys: this, unless it has opened another. */
    public final Dialog front() {
        return opened == null || opened.finished ? this : opened.front();
    }

    public final void open(Dialog dialog) {
        opened = dialog;
        ticks = 0;
    }

    public final void finish() {
        finished = true;
    }

    public final boolean isFinished() {
        return finished;
    }

    /** Back closes it, and Start accepts. */
    public final void take(MenuKey key) {
        if (key.isChoosing()) {
            moved(key.step());
            ticks = 0;
        } else if (key == MenuKey.BACK) {
            finish();
        } else if (key != MenuKey.NONE) {
            accept();
        }
    }

    public final void advance() {
        ticks++;
        tick();
    }

    /** The ticks since the last move, so that each new label scrolls from its beginning. */
    protected final int ticks() {
        return ticks;
    }

    /** Takes -1 for previous and 1 for next. */
    protected void moved(int step) {}

    protected void tick() {}

    public void accept() {
        finish();
    }

    public Offer offer() {
        return new Offer(Offer.Kind.KEYS, getClass().getName(), List.of(), 0);
    }

    /** The page is clear. Changes no state. */
    public abstract void draw(Page page);
}
