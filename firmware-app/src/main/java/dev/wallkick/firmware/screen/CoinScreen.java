package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.sound.Cue;

/** Asks for the credits that a chosen game needs, and starts it when they are in. */
final class CoinScreen extends Screen {
    private static final int TIMEOUT = 10 * SECOND;

    private final Selection selection;
    private final Card card;

    CoinScreen(Stage stage, Selection selection) {
        super(stage, "coin");
        this.selection = selection;
        int needed = selection.people();
        card = new Card(
                Sprites.COIN,
                stage.page.either("INSERT COIN", "INSERT"),
                needed == 1 ? "1 CREDIT" : needed + " CREDITS");
        stage.sound.play(Cue.REFUSE);
    }

    @Override
    void key(int seat, Key key) {
        if (key == Key.BACK) {
            stage.showTitle();
        }
    }

    @Override
    void tick() {
        if (stage.coins.canPay(selection.people())) {
            // One player gets the title, and with it the menu. Two have been through the menu already.
            if (selection.people() == 1) {
                stage.showTitle();
            } else {
                Starts.game(stage, selection);
            }
        } else if (idleTicks() >= TIMEOUT) {
            stage.showTitle();
        }
    }

    @Override
    void draw(Page page) {
        card.draw(page, "", age());
    }
}
