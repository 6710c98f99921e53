package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.owner.Coins;

/** Says how to start: in words in place of a figure, or else as a picture. It is never over a field. */
final class Invitation {
    private static final int TURN_TICKS = 2 * Screen.SECOND;
    private static final Sprite BUTTON = new Sprite("""
            ...##... ........
            .######. ...##...
            ..####.. ...##...
            ...##... .######.
            ........ ..####..
            ..ZZZZ.. ...##...
            .ZZZZZZ. .ZZZZZZ.
            ======== ========
            """);
    private static final Card PRESS = new Card(BUTTON, "PRESS", "TO PLAY");
    private static final Card PAY = new Card(Sprites.COIN, "INSERT", "COIN");

    private Invitation() {}

    /** What is on show takes turns with how to start. */
    static void write(Page page, Box box, String what, Coins coins, int ticks) {
        Canvas canvas = page.canvas();
        boolean paid = coins.canPay(1);
        String first = paid ? "PRESS" : "INSERT";
        String second = !paid ? "COIN" : Font.fits("TO PLAY", box.width()) ? "TO PLAY" : first;
        int ink = paid ? page.theme().text() : page.theme().highlight();
        int turn = ticks / TURN_TICKS % 3;
        int rows = (box.height() - 1) / 2;
        canvas.fill(box.left(), box.top(), box.width(), box.height(), Colours.BLACK);
        if (turn == 0) {
            canvas.write(
                    Font.fitsClearly(what, box.width()) ? what : "DEMO",
                    box,
                    page.theme().accent(),
                    0);
        } else if (rows < Font.HEIGHT) {
            canvas.write(turn == 1 ? first : second, box, ink, 0);
        } else {
            rows = Math.min(Font.heightIn(first, box.width(), rows), Font.heightIn(second, box.width(), rows));
            int top = box.top() + (box.height() - 2 * rows - 1) / 2;
            canvas.write(first, box.left(), top, box.width(), rows, ink, 0);
            canvas.write(second, box.left(), top + rows + 1, box.width(), rows, ink, 0);
        }
    }

    static void draw(Page page, Coins coins, int ticks) {
        (coins.canPay(1) ? PRESS : PAY).drawStill(page, "", ticks);
    }
}
