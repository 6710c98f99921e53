package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.service.TeachPage;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.hal.Button;
import java.util.function.Consumer;

/** Teaches a new pad, in front of the screen that was on show. A press of anything else goes to that screen. */
public final class TeachScreen extends Screen {
    private final TeachPage questions;
    private final Screen behind;
    private final Consumer<Screen> show;

    public TeachScreen(ScreenContext context, TeachPage questions, Screen behind, Consumer<Screen> show) {
        super(context, "teach");
        this.questions = questions;
        this.behind = behind;
        this.show = show;
    }

    @Override
    public void press(int seat, Button button) {
        leave();
        behind.take(seat, button, true);
    }

    @Override
    public void tick() {
        Card before = questions.card();
        questions.advance();
        if (questions.isFinished()) {
            leave();
        } else if (!questions.card().equals(before)) {
            sound.play(Cue.MENU_MOVE);
        }
    }

    @Override
    public void draw() {
        questions.draw(page);
    }

    @Override
    public void abandon() {
        questions.leave();
        behind.abandon();
    }

    private void leave() {
        questions.leave();
        show.accept(behind);
    }
}
