package dev.wallkick.hal.display;

import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.display.wiring.Wiring;
import java.io.IOException;

/** What every colour panel shares: each pixel is dimmed and put in its LED's place. Subclasses add the protocol. */
abstract class ColourDisplay implements Display {
    static final int COLOURS = 3;

    private static final int USUAL_BUFSIZ = 65_536;

    private final int width;
    private final int height;
    private final LedMap map;
    private final Dimmer dimmer;
    private final byte[] levels;

    ColourDisplay(DisplaySettings settings) {
        width = settings.width();
        height = settings.height();
        map = new LedMap(settings);
        dimmer = new Dimmer(settings, map.ledCount());
        levels = new byte[map.ledCount() * COLOURS];
    }

    @Override
    public final int width() {
        return width;
    }

    @Override
    public final int height() {
        return height;
    }

    final int ledCount() {
        return map.ledCount();
    }

    /** For LEDs that would take a pause between two transfers for the end of the frame. */
    final void requireOneTransfer(int frameBytes, Link link) throws HardwareException {
        if (frameBytes > link.maxBytes()) {
            throw new HardwareException("A frame for " + ledCount() + " LEDs is " + frameBytes
                    + " bytes and cannot be split, but the SPI buffer holds " + link.maxBytes() + ". Add spidev.bufsiz="
                    + Math.max(frameBytes, USUAL_BUFSIZ)
                    + " to the end of the one line in /boot/firmware/cmdline.txt, then reboot.");
        }
    }

    @Override
    public final void show(Frame frame) throws IOException {
        dimmer.adjustTo(frame);
        // Neighbours mostly share a colour, so each run of them is dimmed once.
        int runColour = 0;
        int runLevels = 0;
        for (int pixel = 0, pixels = map.pixelCount(); pixel < pixels; pixel++) {
            int rgb = frame.get(pixel);
            if (rgb != runColour) {
                runColour = rgb;
                runLevels = dimmer.levels(rgb);
            }
            int led = map.ledOf(pixel);
            if (led != Wiring.NO_LED) {
                int at = led * COLOURS;
                levels[at] = (byte) (runLevels >> 16);
                levels[at + 1] = (byte) (runLevels >> 8);
                levels[at + 2] = (byte) runLevels;
            }
        }
        send(levels);
    }

    /** Sends three levels for each LED, nearest LED first and already in the LEDs' colour order. */
    abstract void send(byte[] levels) throws IOException;
}
