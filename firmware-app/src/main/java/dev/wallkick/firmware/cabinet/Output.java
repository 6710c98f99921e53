package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayWorker;
import dev.wallkick.hal.display.Displays;

/** One display: what is drawn on for it, its configured brightness, and the worker that sends its frames. */
record Output(String name, Canvas canvas, int brightness, DisplayWorker worker) {
    static Output open(String name, DisplaySettings settings, Platform platform) throws HardwareException {
        Canvas canvas = new Canvas(
                new Frame(settings.width(), settings.height()), settings.type().isMono());
        DisplayWorker worker = new DisplayWorker(name, Displays.open(settings, platform), platform.clock());
        return new Output(name, canvas, settings.light().brightness(), worker);
    }

    void offer() {
        worker.offer(canvas.frame());
    }
}
