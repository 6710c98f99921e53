package dev.wallkick.firmware.tool.setup;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.DisplayWorker;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.TestPattern;
import dev.wallkick.hal.display.Topology;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Lights a panel of unknown size and wiring, by the LEDs' numbers along the wire. A thread keeps the picture alive
 * while the person thinks, or WLED would replace it.
 */
final class LedProbe {
    static final int FIRST_COLOUR = 0xFF0000;
    static final int SECOND_COLOUR = 0x00FF00;
    static final int MODULE_SIDE = 8;

    /** A HUB75 server clips to its panel, so it is sent the largest picture, whose LEDs count row by row. */
    static final GridSize HUB75_CANVAS = new GridSize(256, 128);

    static final int MOST_LEDS = DisplaySettings.MAX_LEDS;
    static final String TOO_MANY = "A panel can have at most " + MOST_LEDS + " LEDs.";

    /** Frames start at this length and grow with the questions, so that a small controller is not flooded. */
    private static final int FIRST_REACH = 4096;

    /** A frame for the panel is longer than the kernel's SPI buffer. */
    static final class SmallBufferException extends IOException {
        private static final long serialVersionUID = 1;

        final int bytes;

        SmallBufferException(HardwareException refusal, int bytes) {
            super(refusal.getMessage(), refusal);
            this.bytes = bytes;
        }
    }

    /** Easy to look at, and to count. */
    private static final int BRIGHTNESS = 10;

    private final DisplaySettings unwired;
    private final Link link;
    private final Clock clock;
    private Frame frame = new Frame(1, 1);
    private volatile @Nullable DisplayWorker worker;

    LedProbe(DisplaySettings unwired, Link link, Clock clock) throws HardwareException {
        this.unwired = unwired;
        this.link = link;
        this.clock = clock;
        drive(inWireOrder(mostLedsThatFit(FIRST_REACH)));
    }

    /** Fails, saying what to do, unless the link can carry a frame for this many LEDs. */
    void requireReach(int leds) throws IOException {
        if (leds > MOST_LEDS) {
            throw new HardwareException(TOO_MANY);
        }
        try {
            Displays.open(inWireOrder(leds), link, clock);
        } catch (HardwareException refusal) {
            throw new SmallBufferException(refusal, inWireOrder(leds).spiBufferBytes());
        }
    }

    /** Lights these LEDs and no others. */
    void light(int first, int count) {
        light(first, count, FIRST_COLOUR);
    }

    void light(int first, int count, int colour) {
        reach(first + count);
        frame.clear();
        for (int led = first; led < first + count; led++) {
            frame.set(led % frame.width(), led / frame.width(), colour);
        }
        show();
    }

    /** White lines, which look alike in any colour order and any way up. */
    void lightGrid() {
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                frame.set(x, y, x % MODULE_SIDE == 0 || y % MODULE_SIDE == 0 ? 0xFFFFFF : 0);
            }
        }
        show();
    }

    /** Shows the pattern through the driver that the cabinet will use. LEDs are no longer lit by number after this. */
    void showTestPattern(DisplaySettings settings) throws HardwareException {
        drive(settings);
        TestPattern.draw(frame);
        show();
    }

    /** Why sending fails, if it does. */
    @Nullable
    String fault() {
        DisplayWorker current = worker;
        return current == null ? null : current.fault();
    }

    /** Any thread may call this. */
    void switchOff() {
        DisplayWorker current = worker;
        worker = null;
        if (current != null) {
            current.blankAndStop();
        }
    }

    private void reach(int leds) {
        int reach = frame.width() * frame.height();
        if (leds > reach && unwired.type().topology() != Topology.SCANNED) {
            int longer = mostLedsThatFit(Math.min(Integer.highestOneBit(leds - 1) * 2, MOST_LEDS));
            try {
                if (longer > reach) {
                    drive(inWireOrder(longer));
                }
            } catch (HardwareException refusal) {
                throw new IllegalStateException("A frame that fits the link was refused", refusal);
            }
        }
    }

    /** The most is a power of two. */
    private int mostLedsThatFit(int most) {
        int fits = 0;
        for (int step = most; step > 0 && fits < most; step /= 2) {
            if (inWireOrder(fits + step).spiBufferBytes() <= link.maxBytes()) {
                fits += step;
            }
        }
        return Math.max(fits, 1);
    }

    private DisplaySettings inWireOrder(int leds) {
        DisplayType type = unwired.type();
        GridSize size = switch (type.topology()) {
            // Our own driver shows a large picture only once its last row has come.
            case SCANNED -> unwired.panelHeight() > HUB75_CANVAS.down() ? HUB75_CANVAS.turned() : HUB75_CANVAS;
            case MODULES -> new GridSize(MODULE_SIDE, MODULE_SIDE * Math.max(leds / (MODULE_SIDE * MODULE_SIDE), 1));
            case STRIP -> new GridSize(leds, 1);
        };
        return DisplaySettings.of(type, size.across(), size.down())
                .withConnection(unwired.connection())
                .withModules(new Modules(Route.DEFAULT, false, 0, false))
                .withOrder(ColourOrder.RGB);
    }

    private void drive(DisplaySettings settings) throws HardwareException {
        DisplayWorker next = new DisplayWorker("display", Displays.open(settings, link, clock), clock);
        switchOff();
        frame = new Frame(settings.width(), settings.height());
        frame.setBrightness(BRIGHTNESS);
        worker = next;
        Thread thread = new Thread(next, "wallkick-display");
        thread.setDaemon(true);
        thread.start();
    }

    /** Steps here as well as on the thread, so that the picture is out before the question about it is asked. */
    private void show() {
        DisplayWorker current = worker;
        if (current != null) {
            current.offer(frame);
            current.step();
        }
    }
}
