package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Link;
import java.io.IOException;
import java.util.Arrays;

/** A chain of MAX7219 modules. One transfer sets one register in every chip, farthest chip first. */
final class Max7219Display implements Display {
    private static final int DIGITS = 8;
    private static final int LEDS_PER_CHIP = DIGITS * Byte.SIZE;
    private static final int FIRST_DIGIT = 0x01;
    private static final int DECODE_MODE = 0x09;
    private static final int INTENSITY = 0x0A;
    private static final int SCAN_LIMIT = 0x0B;
    private static final int AWAKE = 0x0C;
    private static final int DISPLAY_TEST = 0x0F;

    /** Intensity n lights an LED for 2n + 1 of these slots. */
    private static final int DUTY_SLOTS = 32;

    private static final int FULL_INTENSITY = 15;

    /** Noise can change the registers, and they cannot be read back, so they are set again this often. */
    private static final long SET_UP_NANOS = 1_000_000_000L;

    private final int width;
    private final int height;
    private final Link link;
    private final Clock clock;
    private final LedMap map;
    private final long spareMicroamps;

    /** Eight for each chip, nearest chip first. */
    private final byte[] digits;

    private final byte[] transfer;
    private boolean lastShowFinished;
    private long setUpAt;
    private int sentIntensity;

    Max7219Display(DisplaySettings settings, Link link, Clock clock) {
        this.link = link;
        this.clock = clock;
        width = settings.width();
        height = settings.height();
        map = new LedMap(settings);
        spareMicroamps = Power.spareMicroamps(settings, map.ledCount);
        digits = new byte[map.ledCount / Byte.SIZE];
        transfer = new byte[transferBytes(map.ledCount)];
    }

    static int transferBytes(int leds) {
        return 2 * leds / LEDS_PER_CHIP;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void show(Frame frame) throws IOException {
        int intensity = intensityFor(frame.brightness(), packDigits(frame));
        long now = clock.nanos();
        boolean setUp = !lastShowFinished || now - setUpAt >= SET_UP_NANOS;
        lastShowFinished = false;
        if (setUp) {
            setUpAt = now;
            setEverywhere(DISPLAY_TEST, 0);
            setEverywhere(SCAN_LIMIT, DIGITS - 1);
            setEverywhere(DECODE_MODE, 0);
        }
        if (setUp || intensity != sentIntensity) {
            setEverywhere(INTENSITY, intensity);
            sentIntensity = intensity;
        }
        for (int digit = 0; digit < DIGITS; digit++) {
            sendDigit(digit);
        }
        if (setUp) {
            // Last, so that a chip fresh from power-up never shows the noise in its digits.
            setEverywhere(AWAKE, 1);
        }
        lastShowFinished = true;
    }

    /** Returns the number of LEDs that are on. */
    private int packDigits(Frame frame) {
        Arrays.fill(digits, (byte) 0);
        // Intensity 0 is dim, not dark, so darkness has to be drawn.
        if (frame.brightness() <= 0) {
            return 0;
        }
        int lit = 0;
        for (int pixel = 0; pixel < map.leds.length; pixel++) {
            if (frame.get(pixel) != 0) {
                int led = map.leds[pixel];
                digits[led / Byte.SIZE] |= (byte) (0x80 >> (led % Byte.SIZE));
                lit++;
            }
        }
        return lit;
    }

    private int intensityFor(int percent, int lit) {
        int intensity = Math.min(FULL_INTENSITY, Math.max(0, percent - 1) * (FULL_INTENSITY + 1) / 100);
        long fullMicroamps = (long) lit * Power.MODULE.channelMicroamps();
        while (intensity > 0 && fullMicroamps * (2 * intensity + 1) / DUTY_SLOTS > spareMicroamps) {
            intensity--;
        }
        return intensity;
    }

    private void setEverywhere(int register, int value) throws IOException {
        for (int at = 0; at < transfer.length; at += 2) {
            transfer[at] = (byte) register;
            transfer[at + 1] = (byte) value;
        }
        link.send(transfer, transfer.length);
    }

    private void sendDigit(int digit) throws IOException {
        for (int at = 0, chip = transfer.length / 2 - 1; chip >= 0; at += 2, chip--) {
            transfer[at] = (byte) (FIRST_DIGIT + digit);
            transfer[at + 1] = digits[chip * DIGITS + digit];
        }
        link.send(transfer, transfer.length);
    }
}
