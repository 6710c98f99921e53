package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches;
import dev.wallkick.hal.input.Teaching;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One visit to the owner's menu, which four buttons can work on any panel. Changes apply and are saved at once. */
public final class ServiceMenu {
    static final int TIMEOUT_TICKS = 60 * TICKS_PER_SECOND;

    private final FaultList faults;
    private final Menu top;
    private @Nullable Page page;
    private int idleTicks;
    private boolean wantsTournament;

    /** Opens on the list of faults if there are any, once any code has been given. */
    public ServiceMenu(
            Store store, Adjustments adjustments, Faults faults, Switches switches, @Nullable Teaching teaching) {
        this.faults = new FaultList(faults, switches, adjustments);
        this.top = ServiceItems.topMenu(store, adjustments, this.faults, switches, teaching, this::leaveForTournament);
        if (adjustments.lock.isSet()) {
            top.open(new UnlockPage(adjustments.lock, top::finish));
        }
    }

    public void previous() {
        act(dialog -> dialog.move(-1));
    }

    public void next() {
        act(dialog -> dialog.move(1));
    }

    public void accept() {
        act(Dialog::accept);
    }

    public void back() {
        act(Dialog::finish);
    }

    /** Takes every raw edge, before any action that it stands for. The service switch closes the menu. */
    public void edge(int edge) {
        RawButtonsPage raw = top.front() instanceof RawButtonsPage front ? front : null;
        if (Edge.isPress(edge) && Edge.button(edge) == Button.SERVICE && (raw == null || raw.leavesOnServiceSwitch())) {
            top.finish();
        } else if (raw != null && !isDone()) {
            idleTicks = 0;
            raw.edge(edge);
        }
    }

    public void tick() {
        // The padlock and teaching keep their own time.
        if (!(top.front() instanceof UnlockPage) && !isTeaching() && ++idleTicks >= TIMEOUT_TICKS) {
            top.finish();
        }
        faults.tick();
        top.front().advance();
    }

    /** Clears the canvas and draws on it. */
    public void draw(Canvas canvas, Theme theme) {
        if (page == null || !page.canvas().frame().equals(canvas.frame())) {
            page = new Page(canvas.width(), canvas.height(), canvas.mono(), theme);
        }
        page.setTheme(theme);
        page.begin(canvas.frame());
        top.front().draw(page);
    }

    /** Whether the owner has left the menu, or has left it alone for a minute. */
    public boolean isDone() {
        return top.isFinished();
    }

    /** Whether the owner has chosen to switch the machine off, and has had time to read what to do next. */
    public boolean wantsPowerOff() {
        return top.front() instanceof GoodbyePage goodbye && goodbye.hasBeenRead();
    }

    /** Whether the owner has left the menu for the tournament's screens. */
    public boolean wantsTournament() {
        return wantsTournament;
    }

    public boolean isTeaching() {
        return top.front() instanceof TeachPage;
    }

    public Offer offer() {
        return top.front().offer();
    }

    private void leaveForTournament() {
        wantsTournament = true;
        top.finish();
    }

    private void act(Consumer<Dialog> action) {
        if (!isDone() && !(top.front() instanceof RawButtonsPage)) {
            idleTicks = 0;
            action.accept(top.front());
        }
    }
}
