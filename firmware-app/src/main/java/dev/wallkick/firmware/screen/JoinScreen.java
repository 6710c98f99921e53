package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;

/** Waits for someone to press a button on the other control panel. */
final class JoinScreen extends Screen {
    private final Selection selection;
    private final Card card;

    JoinScreen(Stage stage, Selection selection) {
        super(stage, "join");
        this.selection = selection;
        card = new Card(Sprites.TWO_PEOPLE, selection.seat() == 0 ? "2P PRESS" : "1P PRESS", "TO JOIN");
    }

    @Override
    void press(int seat, Button button) {
        if (seat != selection.seat()) {
            Menus.join(stage, selection);
        } else if (stage.keyOf(seat, button) == Key.BACK) {
            Menus.askRival(stage, selection);
        }
    }

    @Override
    void tick() {
        if (idleTicks() >= MENU_TIMEOUT) {
            stage.showTitle();
        }
    }

    @Override
    void draw(Page page) {
        card.draw(page, "VERSUS", age());
    }
}
