package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.service.TeachPage;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.Teaching;

/** Teaches a new pad, in front of the screen that was on show. A press of anything else goes to that screen. */
public final class TeachScreen extends Screen {
    private final TeachPage questions;
    private final Screen behind;
    private Card asked;

    public TeachScreen(ScreenContext context, Teaching teaching) {
        super(context, "teach");
        questions = show(new TeachPage(teaching, offered.store, TeachPage.Purpose.NEW_PAD));
        asked = questions.card();
        behind = go.screen();
    }

    @Override
    protected void press(int seat, Button button, MenuKey key) {
        leave();
        behind.take(seat, button, true);
    }

    @Override
    protected void tick() {
        if (questions.isFinished()) {
            leave();
        } else if (!questions.card().equals(asked)) {
            asked = questions.card();
            sound.play(Cue.MENU_MOVE);
        }
    }

    @Override
    public void abandon() {
        questions.leave();
        behind.abandon();
    }

    private void leave() {
        questions.leave();
        go.show(behind);
    }
}
