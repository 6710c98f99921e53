package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.Displays;
import java.io.IOException;

/** Shows "E2", the exit code of a bad config, because a cabinet has no screen for the message. */
public final class ErrorSign {
    private ErrorSign() {}

    /** Sends the picture once. Most panels hold it until the next start. */
    public static void show(DisplaySettings display, Platform platform) throws IOException {
        Frame frame = new Frame(display.width(), display.height());
        frame.setBrightness(display.light().brightness());
        new Canvas(frame, display.type().isMono())
                .write(
                        "E2",
                        0,
                        (frame.height() - Font.HEIGHT) / 2,
                        frame.width(),
                        Font.HEIGHT,
                        Themes.STANDARD.danger(),
                        0);
        Displays.open(display, platform).show(frame);
    }
}
