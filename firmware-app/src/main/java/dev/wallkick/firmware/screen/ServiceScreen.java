package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.operator.ServiceMenu;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;

/** Puts the owner's menu on the panel and gives it the scheme's keys. */
final class ServiceScreen extends Screen {
    private final ServiceMenu menu;
    private final KeyRepeat repeat = new KeyRepeat();

    ServiceScreen(Stage stage) {
        super(stage, "service");
        FlowParts parts = stage.parts;
        menu = new ServiceMenu(parts.store(), parts.adjustments(), parts.faults(), parts.switches());
    }

    @Override
    void press(int seat, Button button) {
        menu.edge(Edge.of(seat, button, true));
        Key key = stage.keyOf(seat, button);
        repeat.press(seat, button, key);
        act(key);
    }

    @Override
    void release(int seat, Button button) {
        menu.edge(Edge.of(seat, button, false));
    }

    @Override
    void tick() {
        menu.tick();
        act(repeat.tick(stage.held));
    }

    @Override
    void draw(Page page) {
        menu.draw(page.canvas(), page.theme());
    }

    private void act(Key key) {
        switch (key) {
            case PREVIOUS -> menu.previous();
            case NEXT -> menu.next();
            case ACCEPT, START -> menu.accept();
            case BACK -> menu.back();
            case NONE -> {}
        }
        if (key != Key.NONE) {
            // The beep comes after the change, so that the owner hears the new volume.
            stage.followAdjustments();
            stage.sound.play(Cue.MENU_MOVE);
        }
        if (menu.isDone()) {
            stage.showTitle();
        }
    }
}
