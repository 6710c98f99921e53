package dev.wallkick.hal.display;

import dev.wallkick.hal.Frame;

/** A still picture that looks right only if the corner, the direction and the colour order all are. */
public final class TestPattern {
    private static final int WHITE = 0xFFFFFF;
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    private TestPattern() {}

    /** Replaces the whole picture, and leaves the brightness alone. */
    public static void draw(Frame frame) {
        frame.clear();
        frame.fill(0, 0, frame.width(), 1, RED);
        for (int y = 2; y < frame.height(); y += 2) {
            frame.set(0, y, GREEN);
        }
        for (int step = 1; step < Math.min(frame.width(), frame.height()) - 2; step++) {
            frame.set(step, step, BLUE);
        }
        frame.set(0, 0, WHITE);
        frame.set(frame.width() - 1, frame.height() - 1, WHITE);
    }

    /** What a person should see, to follow the words "You should see". */
    public static String description(DisplayType type) {
        return type.isMono()
                ? "a solid line along the top, a dotted line down the left, a diagonal from the top left corner,"
                        + " and one dot in the bottom right corner"
                : "a solid red line along the top, a dotted green line down the left, a blue diagonal from the top"
                        + " left corner, and white dots in the top left and bottom right corners";
    }
}
