package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches;
import dev.wallkick.hal.input.Teaching;
import org.jspecify.annotations.Nullable;

/** One visit to the owner's menu, which four buttons can work on any panel. Changes apply and are saved at once. */
public final class ServiceMenu {
    static final int TIMEOUT_TICKS = 60 * TICKS_PER_SECOND;

    private final FaultList faults;
    /** It is finished once the owner has left it, or has left it alone for a minute. */
    public final Menu top;

    private int idleTicks;

    /** Opens on the list of faults if there are any, once any code has been given. */
    public ServiceMenu(
            Store store,
            Adjustments adjustments,
            Faults faults,
            Switches switches,
            @Nullable Teaching teaching,
            Runnable tournament) {
        this.faults = new FaultList(faults, switches, adjustments);
        this.top = ServiceItems.topMenu(store, adjustments, this.faults, switches, teaching, tournament);
        if (adjustments.lock.isSet()) {
            top.open(new UnlockPage(adjustments.lock, top::finish));
        }
    }

    public void key(MenuKey key) {
        if (!top.isFinished() && !(top.front() instanceof RawButtonsPage)) {
            idleTicks = 0;
            top.front().take(key);
        }
    }

    /** Takes every raw edge, before any action that it stands for. The service switch closes the menu. */
    public void edge(int edge) {
        RawButtonsPage raw = top.front() instanceof RawButtonsPage front ? front : null;
        if (Edge.isPress(edge) && Edge.button(edge) == Button.SERVICE && (raw == null || raw.leavesOnServiceSwitch())) {
            top.finish();
        } else if (raw != null && !top.isFinished()) {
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

    /** Whether the owner has chosen to switch the machine off, and has had time to read what to do next. */
    public boolean wantsPowerOff() {
        return top.front() instanceof GoodbyePage goodbye && goodbye.hasBeenRead();
    }

    public boolean isTeaching() {
        return top.front() instanceof TeachPage;
    }
}
