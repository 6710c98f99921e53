package dev.wallkick.hal.display;

import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.io.IOException;
import java.util.Arrays;

/** What every colour panel shares: each pixel is dimmed and put in its LED's place. Subclasses add the protocol. */
abstract class ColourDisplay implements Display {
    static final int COLOURS = 3;

    private static final int USUAL_BUFSIZ = 65_536;
    private static final int NO_COLOUR = -1;
    private static final int STILL_PIXELS = 16;

    private final int width;
    private final int height;
    private final LedMap map;
    private final Dimmer dimmer;
    private final byte[] levels;

    /** The pixels that the levels were made from. Few change in a frame, and only those are encoded again. */
    private final int[] encoded;

    ColourDisplay(DisplaySettings settings) {
        width = settings.width();
        height = settings.height();
        map = new LedMap(settings);
        dimmer = new Dimmer(settings, map.ledCount);
        levels = new byte[map.ledCount * COLOURS];
        encoded = new int[width * height];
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
        return map.ledCount;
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
        if (dimmer.adjustTo(frame)) {
            Arrays.fill(encoded, NO_COLOUR);
        }
        int[] pixels = frame.pixels();
        int end = pixels.length;
        for (int from = 0; from < end; ) {
            int unchanged = Arrays.mismatch(pixels, from, end, encoded, from, end);
            if (unchanged < 0) {
                break;
            }
            from = encode(pixels, from + unchanged);
        }
        send(levels);
    }

    /** Goes on from a pixel that has changed until many in a row have not, and returns where it stopped. */
    private int encode(int[] pixels, int from) {
        int[] before = encoded;
        byte[] wire = levels;
        int[] leds = map.leds;
        // Neighbours mostly share a colour, so each run of them is dimmed once.
        int runColour = 0;
        int runLevels = 0;
        int pixel = from;
        for (int changed = from; pixel < pixels.length && pixel - changed < STILL_PIXELS; pixel++) {
            int rgb = pixels[pixel];
            if (rgb == before[pixel]) {
                continue;
            }
            changed = pixel;
            before[pixel] = rgb;
            if (rgb != runColour) {
                runColour = rgb;
                runLevels = dimmer.levels(rgb);
            }
            int at = leds[pixel] * COLOURS;
            if (at >= 0) {
                wire[at] = (byte) (runLevels >> 16);
                wire[at + 1] = (byte) (runLevels >> 8);
                wire[at + 2] = (byte) runLevels;
            }
        }
        return pixel;
    }

    /** Sends three levels for each LED, nearest LED first and already in the LEDs' colour order. */
    abstract void send(byte[] levels) throws IOException;
}
