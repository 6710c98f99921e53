package dev.wallkick.sim.chip;

import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.util.SplittableRandom;

/** A real driver wired to a simulated panel, with a frame to draw on. */
final class DrivenPanel {
    final ManualClock clock = new ManualClock();
    final Panel panel;
    final Display display;
    final Frame frame;

    DrivenPanel(DisplaySettings settings) throws IOException {
        panel = Panel.of(settings);
        display = Displays.open(settings, panel, clock);
        frame = new Frame(settings.width(), settings.height());
    }

    void show() throws IOException {
        display.show(frame);
    }

    void fill(int rgb) {
        frame.fill(0, 0, frame.width(), frame.height(), rgb);
    }

    /** Turns each colour of each pixel fully on or off, which no gamma alters. A mono panel has only red. */
    void scatter(SplittableRandom random) {
        int colours = panel.hardware().type().isMono() ? 0x010000 : 0x010101;
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                frame.set(x, y, (random.nextInt() & colours) * 0xFF);
            }
        }
    }

    /** The pixels whose LED does not have the same colours on as the frame. */
    int wrongPixels() {
        int wrong = 0;
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                if (coloursOn(panel.light(x, y)) != coloursOn(frame.get(x, y))) {
                    wrong++;
                }
            }
        }
        return wrong;
    }

    private static int coloursOn(int rgb) {
        return Integer.signum(rgb & 0xFF0000) << 2 | Integer.signum(rgb & 0xFF00) << 1 | Integer.signum(rgb & 0xFF);
    }
}
