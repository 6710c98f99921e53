package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.sound.Cue;

/** Asks for the credits that a chosen game needs, and starts it when they are in. */
final class CoinScreen extends Screen {
    private static final int TIMEOUT = 10 * SECOND;

    private final Selection selection;
    private final Card card;
    private final Card oneMore;

    CoinScreen(Stage stage, Selection selection) {
        super(stage, "coin");
        this.selection = selection;
        String label = stage.page.either("INSERT COIN", "INSERT");
        card = selection.people() == 1
                ? new Card(Sprites.COIN, label, "1 CREDIT")
                : new Card(Sprites.COIN, label, "2 CREDITS").inFull(stage.page);
        oneMore = new Card(Sprites.COIN, label, "1 MORE").inFull(stage.page);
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
        } else if (stage.idleTicks() >= TIMEOUT) {
            // Each coin starts the wait afresh.
            stage.showTitle();
        }
    }

    @Override
    void draw(Page page) {
        (stage.coins.credits() > 0 ? oneMore : card).draw(page, "", age());
    }
}
