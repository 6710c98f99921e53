package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;

/** A part of the show that runs while no one plays. Left or Right opens the menu; any other press starts a game. */
abstract class AttractScreen extends Screen {
    AttractScreen(Stage stage, String name) {
        super(stage, name);
    }

    @Override
    final void press(int seat, Button button) {
        stage.sound.silence();
        Selection selection = stage.catalogue.defaultSelection(seat);
        if (!stage.coins.canPay(1)) {
            stage.show(new CoinScreen(stage, selection));
        } else if (button == Button.LEFT || button == Button.RIGHT) {
            Menus.open(stage, selection);
        } else {
            Starts.game(stage, selection);
        }
    }

    @Override
    final boolean keepsAwake() {
        return false;
    }
}
