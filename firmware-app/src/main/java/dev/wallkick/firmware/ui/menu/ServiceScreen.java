package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.service.ServiceMenu;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.controls.KeyRepeat;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;

/** Puts the owner's menu on the panel and gives it the scheme's keys. */
public final class ServiceScreen extends Screen {
    private final ServiceMenu menu;
    private final Runnable changed;
    private final KeyRepeat repeat = new KeyRepeat();

    public ServiceScreen(ScreenContext context, CabinetParts parts, Runnable changed) {
        super(context, "service");
        this.changed = changed;
        menu = new ServiceMenu(parts.store(), parts.adjustments(), parts.faults(), parts.switches(), parts.teaching());
    }

    @Override
    public void press(int seat, Button button) {
        menu.edge(Edge.of(seat, button, true));
        MenuKey key = buttons.keyOf(seat, button);
        repeat.press(seat, button, key);
        act(key);
    }

    @Override
    public void release(int seat, Button button) {
        menu.edge(Edge.of(seat, button, false));
    }

    @Override
    public void tick() {
        menu.tick();
        act(repeat.tick(buttons));
    }

    @Override
    public Offer offer() {
        return menu.offer();
    }

    @Override
    public void draw() {
        menu.draw(page.canvas(), page.theme());
    }

    public boolean isTeaching() {
        return menu.isTeaching();
    }

    public boolean wantsPowerOff() {
        return menu.wantsPowerOff();
    }

    private void act(MenuKey key) {
        switch (key) {
            case PREVIOUS -> menu.previous();
            case NEXT -> menu.next();
            case ACCEPT, START -> menu.accept();
            case BACK -> menu.back();
            case NONE -> {}
        }
        if (key != MenuKey.NONE) {
            // The beep comes after the change, so that the owner hears the new volume.
            changed.run();
            sound.play(Cue.MENU_MOVE);
        }
        if (menu.wantsTournament()) {
            go.tournament(true);
        } else if (menu.isDone()) {
            go.title();
        }
    }
}
