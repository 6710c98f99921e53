package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the bright sign in the field from the pixels alone, and does as it says. The signs must be at their smallest. */
final class Pupil {
    private static final int SIDE = 5;
    private static final List<Button> DIRECTIONS = List.of(Button.LEFT, Button.RIGHT, Button.SOFT_DROP);

    private final Booth booth;
    private final int bright;

    Pupil(Booth booth) {
        this.booth = booth;
        bright = Themes.shipped(booth.theme).highlight();
    }

    /** Follows the signs until the piece locks, and returns them, such as {@code rotate_cw left... hard_drop}. */
    String placePiece() {
        List<String> made = new ArrayList<>();
        int pieces = booth.game().stats().pieces();
        while (booth.game().stats().pieces() == pieces) {
            assertThat(made).as("presses for one piece").hasSizeLessThan(30);
            String sign = sign();
            for (int wait = 0; sign.isEmpty(); wait++) {
                if (booth.game().stats().pieces() > pieces) {
                    return String.join(" ", made);
                }
                assertThat(wait).as("waiting for a sign after %s", made).isLessThan(40);
                booth.run(10);
                sign = sign();
            }
            made.add(sign);
            make(sign);
        }
        return String.join(" ", made);
    }

    private void make(String sign) {
        Button button = Button.valueOf(sign.replace("...", "").toUpperCase(Locale.ROOT));
        if (button == Button.HOLD && !booth.scheme.buttons().contains(button)) {
            Button first = booth.scheme == Scheme.FOUR_BUTTON ? Button.LEFT : Button.ROTATE_CW;
            Button second = booth.scheme == Scheme.FOUR_BUTTON ? Button.RIGHT : Button.ROTATE_CCW;
            booth.press(first).tap(second).release(first);
        } else {
            booth.press(button);
            for (int tick = 0; sign.endsWith("...") && tick < 200 && isStillWanted(button, sign); tick++) {
                booth.run(1);
            }
            booth.release(button);
        }
        booth.run(5);
    }

    private boolean isStillWanted(Button button, String sign) {
        return button == Button.SOFT_DROP ? !booth.game().piece().isResting() : sign().isEmpty() || sign().equals(sign);
    }

    /** The next press, with dots if it is to be kept down. Empty if none can be read. */
    String sign() {
        Frame picture = booth.picture();
        Box field = Layout.of(booth.width, booth.height, booth.mono, 1, false).field(0);
        for (int top = field.top(); top + SIDE <= field.bottom(); top++) {
            for (int left = field.left(); left + SIDE <= field.right(); left++) {
                int shape = shape(picture, left, top);
                for (int index = 0; Integer.bitCount(shape) > SIDE && index < Button.values().length; index++) {
                    Button button = Button.values()[index];
                    if (button != Button.START && shape == shape(Icon.of(button))) {
                        return button.key();
                    } else if (DIRECTIONS.contains(button) && shape == shape(Icon.keptDown(button))) {
                        return button.key() + "...";
                    }
                }
            }
        }
        return "";
    }

    private int shape(Icon icon) {
        Canvas canvas = new Canvas(new Frame(SIDE, SIDE), false);
        canvas.icon(icon, 0, 0, bright);
        return shape(canvas.frame(), 0, 0);
    }

    private int shape(Frame frame, int left, int top) {
        int shape = 0;
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            shape |= frame.get(left + pixel % SIDE, top + pixel / SIDE) == bright ? 1 << pixel : 0;
        }
        return shape;
    }
}
