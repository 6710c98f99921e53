package dev.wallkick.firmware.ui.practice;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Practice;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/**
 * Takes a piece back and shows the field. Left takes back more, Right puts them down again, and any other key plays on.
 * Where Start was kept down to get here, pieces go back until it is let go.
 */
public final class UndoScreen extends PracticeScreen {
    private static final int ROWS_BELOW_TOP = 3;

    private final int latest;
    private final boolean startKeptDown;

    public UndoScreen(ScreenContext context, Practice practice) {
        super(context, "practice-undo", practice);
        repeats = true;
        latest = practice.pieces();
        startKeptDown = buttons.isDown(practice.selection.seat(), Button.START);
        practice.seek(Math.max(practice.earliest(), latest - 1));
        sound.play(Cue.BACK);
    }

    @Override
    protected void edge(int seat, Button button, boolean pressed) {
        if (button == Button.START && !pressed && startKeptDown) {
            playOn();
        }
        super.edge(seat, button, pressed);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (key.isChoosing()) {
            move(key.step());
        } else {
            playOn();
        }
    }

    @Override
    void step() {
        move(startKeptDown && age() % LONG_PRESS == 0 ? -1 : 0);
        practice.presenter().view.tick();
    }

    private void move(int step) {
        int pieces = practice.pieces() + step;
        if (step != 0 && pieces >= practice.earliest() && pieces <= latest) {
            practice.seek(pieces);
            sound.play(step < 0 ? Cue.BACK : Cue.MENU_MOVE);
        }
    }

    private void playOn() {
        practice.playOn();
        go.practise(practice);
    }

    /** Says how many pieces have gone back, between arrows if they fit, just under the new piece. */
    @Override
    public void draw() {
        super.draw();
        Box field = practice.presenter().layout.field(0);
        int cell = field.width() / practice.presenter().layout.columns();
        int back = latest - practice.pieces();
        Text text = page.compose().add("< -").number(back).add(" >");
        if (!Font.fits(text, field.width())) {
            text.clear().add('-').number(back);
        }
        if (!Font.fits(text, field.width())) {
            text.clear().number(back);
        }
        int top = field.top() + ROWS_BELOW_TOP * cell;
        int height = Font.heightIn(text, field.width(), Math.max(Font.HEIGHT, 2 * cell + 1));
        Canvas canvas = page.canvas();
        canvas.fill(field.left(), top - 1, field.width(), height + 2, 0);
        canvas.write(
                text, field.left(), top, field.width(), height, page.theme().highlight(), age());
    }
}
