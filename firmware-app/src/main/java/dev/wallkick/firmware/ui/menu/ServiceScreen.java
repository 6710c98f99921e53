package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.service.ServiceMenu;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;

/** Puts the owner's menu on the panel and gives it the scheme's keys. */
public final class ServiceScreen extends Screen {
    public final ServiceMenu menu;
    private final Runnable changed;

    public ServiceScreen(ScreenContext context, Runnable changed) {
        super(context, "service");
        this.changed = changed;
        repeats = true;
        CabinetParts parts = offered.parts;
        menu = new ServiceMenu(
                parts.store(),
                parts.adjustments(),
                parts.faults(),
                parts.switches(),
                parts.teaching(),
                () -> go.tournament(true));
    }

    @Override
    protected void edge(int seat, Button button, boolean pressed) {
        menu.edge(Edge.of(seat, button, pressed));
        super.edge(seat, button, pressed);
        leaveIfDone();
    }

    @Override
    protected void tick() {
        menu.tick();
        leaveIfDone();
    }

    @Override
    public Offer offer() {
        return menu.top.front().offer();
    }

    @Override
    public void draw() {
        menu.top.front().draw(page);
    }

    @Override
    public void key(int seat, MenuKey key) {
        menu.key(key);
        // The beep comes after the change, so that the owner hears the new volume.
        changed.run();
        sound.play(Cue.MENU_MOVE);
    }

    private void leaveIfDone() {
        if (menu.top.isFinished()) {
            go.title();
        }
    }
}
