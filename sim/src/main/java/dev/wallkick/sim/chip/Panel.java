package dev.wallkick.sim.chip;

import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * A physical LED panel: it decodes a real driver's bytes, and tells what lights up. Any thread may use it, and taking
 * a frame allocates nothing. Bytes that real chips would misread fail the send.
 */
public final class Panel implements Link {
    /** In {@link #wirePath}, an LED that is on the wire but not in the picture. */
    public static final int HIDDEN = -1;

    private static final int LARGEST_DATAGRAM = 65_507;

    /** The network is taken to be 100 Mbit/s. */
    private static final int NETWORK_HERTZ = 100_000_000;

    private static final int FULL = 255;
    private static final double MONITOR_GAMMA = 2.2;

    private final int[] dutyOfLevel = new int[FULL + 1];
    private final int[] monitorValueOfLevel = new int[FULL + 1];
    private DisplaySettings hardware;
    private Chips chips;
    private List<Integer> path;
    private int[] ledAtPixel;
    private int hertz;
    private int maxBytes;
    private boolean plugged = true;
    private boolean failing;
    private long frames;
    private int bytesSoFar;
    private int frameBytes;

    private Panel(DisplaySettings hardware) {
        this.hardware = hardware;
        path = WireWalk.pathOf(hardware);
        ledAtPixel = invert(path, hardware);
        chips = chipsFor(hardware, path.size());
        boolean network = hardware.type().isNetwork();
        hertz = network ? NETWORK_HERTZ : hardware.connection().spiHertz();
        maxBytes = network ? LARGEST_DATAGRAM : Integer.MAX_VALUE;
        for (int level = 1; level <= FULL; level++) {
            double duty = chips.dutyOf(level);
            dutyOfLevel[level] = (int) Math.max(1, Math.round(FULL * duty));
            monitorValueOfLevel[level] = (int) Math.round(FULL * Math.pow(duty, 1 / MONITOR_GAMMA));
        }
    }

    /** Builds the panel that these settings describe, which need not be those that the driver is given. */
    public static Panel of(DisplaySettings hardware) {
        return new Panel(hardware);
    }

    private static Chips chipsFor(DisplaySettings hardware, int leds) {
        return switch (hardware.type()) {
            case WS2812 -> OneWireChips.ws2812(leds);
            case SK6812 -> OneWireChips.sk6812(leds, true);
            case SK6812_RGB -> OneWireChips.sk6812(leds, false);
            case APA102 -> new Apa102Chips(leds);
            case MAX7219 -> new Max7219Chips(leds);
            case HUB75 -> new FlaschenTaschenServer(WireWalk.unmountedWidth(hardware), leds);
            case DDP -> new WledController(leds);
            case WS2812B_V5 -> OneWireChips.ws2812bV5(leds);
            case WS2801 -> new Ws2801Chips(leds);
        };
    }

    private static int[] invert(List<Integer> path, DisplaySettings hardware) {
        int[] leds = new int[hardware.width() * hardware.height()];
        Arrays.fill(leds, HIDDEN);
        for (int led = 0; led < path.size(); led++) {
            if (path.get(led) != HIDDEN) {
                leds[path.get(led)] = led;
            }
        }
        return leds;
    }

    /** Lays the same type of LEDs out differently. They stay lit as they were, unless their number changes. */
    public synchronized void rewire(DisplaySettings changed) {
        if (changed.type() != hardware.type()) {
            throw new IllegalArgumentException("Rewiring cannot turn " + hardware.type() + " into " + changed.type());
        }
        List<Integer> changedPath = WireWalk.pathOf(changed);
        if (changedPath.size() != path.size()
                || WireWalk.unmountedWidth(changed) != WireWalk.unmountedWidth(hardware)) {
            chips = chipsFor(changed, changedPath.size());
        }
        hardware = changed;
        path = changedPath;
        ledAtPixel = invert(path, changed);
    }

    public synchronized DisplaySettings hardware() {
        return hardware;
    }

    /** Sets the clock that the driver asked for, by which pulses are timed. */
    public synchronized void setSpiHertz(int spiHertz) {
        hertz = spiHertz;
    }

    /** Stands for {@code spidev.bufsiz}, which is otherwise taken to be large enough. */
    public synchronized void setMaxBytes(int bytes) {
        maxBytes = bytes;
    }

    /** An unplugged panel goes dark and forgets everything. SPI cannot tell, so only network sends then fail. */
    public synchronized void setPlugged(boolean pluggedIn) {
        if (!pluggedIn) {
            chips.losePower();
        }
        plugged = pluggedIn;
    }

    /** Makes every send fail, while the LEDs keep their picture. */
    public synchronized void setFailing(boolean fails) {
        failing = fails;
    }

    /** Overwrites the chips' registers, as electrical noise can. */
    public synchronized void corrupt(long seed) {
        if (plugged) {
            chips.corrupt(new SplittableRandom(seed));
        }
    }

    @Override
    public synchronized int maxBytes() {
        return maxBytes;
    }

    @Override
    public synchronized void send(byte[] data, int length) throws IOException {
        if (failing || (!plugged && hardware.type().isNetwork())) {
            throw new IOException("The panel does not answer. Check its cable and power.");
        }
        if (length > maxBytes) {
            throw new IOException(length + " bytes do not fit a transfer of " + maxBytes + ".");
        }
        if (plugged) {
            boolean endsFrame = chips.receive(data, length, hertz);
            bytesSoFar += length;
            if (endsFrame) {
                frameBytes = bytesSoFar;
                bytesSoFar = 0;
                frames++;
            }
        }
    }

    /** As mounted, seen from the front. */
    public synchronized int width() {
        return hardware.width();
    }

    /** As mounted, seen from the front. */
    public synchronized int height() {
        return hardware.height();
    }

    /** The duty of an LED's colours as {@code 0xRRGGBB}, a white die counting towards all three. Lit is never 0. */
    public synchronized int light(int x, int y) {
        return lightOfLed(ledAtPixel[y * hardware.width() + x]);
    }

    /** As {@link #light}, for an LED by its place on the wire, which also reaches the hidden ones. */
    synchronized int lightOfLed(int led) {
        return colourOf(levelsOf(led), dutyOfLevel);
    }

    /** The colour that makes a monitor give the LED's light. */
    public synchronized int rgb(int x, int y) {
        return colourOf(levelsOf(ledAtPixel[y * hardware.width() + x]), monitorValueOfLevel);
    }

    /** The {@link #rgb} of every pixel, changed by the function wherever it is lit. */
    public synchronized Frame picture(IntUnaryOperator change) {
        Frame picture = new Frame(width(), height());
        int lastLevels = 0;
        int colour = 0;
        for (int y = 0, pixel = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++, pixel++) {
                int levels = levelsOf(ledAtPixel[pixel]);
                // Neighbours are mostly alike, so a colour is worked out once for a run of them.
                if (levels != lastLevels) {
                    lastLevels = levels;
                    colour = levels == 0 ? 0 : change.applyAsInt(colourOf(levels, monitorValueOfLevel));
                }
                picture.set(x, y, colour);
            }
        }
        return picture;
    }

    /** For each LED, nearest first, its place as {@code y * width + x}, or {@link #HIDDEN}. HUB75 goes row by row. */
    public synchronized List<Integer> wirePath() {
        return path;
    }

    /** The estimated current, idle draw included. */
    public synchronized int milliamps() {
        return plugged ? (int) Math.round(chips.milliamps()) : 0;
    }

    /** The bytes that carried the last whole frame. */
    public synchronized int frameBytes() {
        return frameBytes;
    }

    /** How long those bytes took on the wire. */
    public synchronized long wireNanos() {
        return 1_000_000_000L * Byte.SIZE * frameBytes / hertz;
    }

    /** Copies of the datagrams that drew a HUB75 panel's picture. Other panels have none. */
    public synchronized List<ByteBuffer> datagrams() {
        return chips instanceof FlaschenTaschenServer server ? server.datagrams() : List.of();
    }

    /** The whole frames taken so far. */
    public synchronized long frames() {
        return frames;
    }

    private int levelsOf(int led) {
        return led == HIDDEN ? 0 : chips.levels(led);
    }

    private int colourOf(int levels, int[] valueOfLevel) {
        String dies =
                (hardware.type().isMono() ? ColourOrder.RGB : hardware.light().order()).name();
        int white = levels >>> 24;
        int colour = 0;
        for (int slot = 0; slot < dies.length(); slot++) {
            int value = valueOfLevel[Math.min(FULL, white + (levels >> (16 - Byte.SIZE * slot) & FULL))];
            colour |= switch (dies.charAt(slot)) {
                case 'R' -> value << 16;
                case 'G' -> value << 8;
                default -> value;
            };
        }
        return colour;
    }
}
