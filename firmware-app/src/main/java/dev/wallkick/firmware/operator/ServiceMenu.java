package dev.wallkick.firmware.operator;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches;

/** One visit to the owner's menu, which four buttons can work on any panel. Changes apply and are saved at once. */
public final class ServiceMenu {
    static final int TIMEOUT_TICKS = 60 * TICKS_PER_SECOND;

    private final Card card = new Card();
    private final FaultList faults;
    private final Page top;
    private Page page;
    private int pageTicks;
    private int idleTicks;
    private boolean done;

    /** Opens on the list of faults if there are any. */
    public ServiceMenu(Store store, Adjustments adjustments, Faults faults, Switches switches) {
        this.faults = new FaultList(faults, switches, adjustments);
        this.top = ServiceItems.topPage(store, adjustments, this.faults, switches);
        this.page = top;
    }

    public void previous() {
        move(-1);
    }

    public void next() {
        move(1);
    }

    public void accept() {
        if (takesAction()) {
            Page opened = page.accept();
            page = opened == null ? page : opened;
            leaveFinishedPage();
        }
    }

    public void back() {
        if (takesAction()) {
            page.finish();
            leaveFinishedPage();
        }
    }

    /** Takes every raw edge, before any action that it stands for. The service switch closes the menu. */
    public void edge(int edge) {
        if (page.readsEdges()) {
            idleTicks = 0;
            page.edge(edge);
            leaveFinishedPage();
        } else if (Edge.isPress(edge) && Edge.button(edge) == Button.SERVICE) {
            done = true;
        }
    }

    public void tick() {
        pageTicks++;
        done |= ++idleTicks >= TIMEOUT_TICKS;
        faults.tick();
        page.tick();
        leaveFinishedPage();
    }

    /** Clears the canvas and draws on it. */
    public void draw(Canvas canvas, Theme theme) {
        canvas.clear();
        card.begin(canvas, theme, pageTicks);
        page.draw(card);
    }

    /** Whether the owner has left the menu, or has left it alone for a minute. */
    public boolean isDone() {
        return done;
    }

    private void move(int step) {
        if (takesAction()) {
            page.move(step);
        }
    }

    private boolean takesAction() {
        if (done || page.readsEdges()) {
            return false;
        }
        idleTicks = 0;
        pageTicks = 0;
        return true;
    }

    private void leaveFinishedPage() {
        if (page.isFinished()) {
            done |= top.isFinished();
            page = top;
            pageTicks = 0;
        }
    }
}
