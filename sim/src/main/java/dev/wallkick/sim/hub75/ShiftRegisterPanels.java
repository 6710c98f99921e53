package dev.wallkick.sim.hub75;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Chains of HUB75 panels, which add up how long each LED is lit. They are seen from the front, with the Pi's panel on
 * the right and the first chain on top.
 */
public final class ShiftRegisterPanels implements Probe {
    /** What would spoil a real panel's picture, or burn it. */
    public enum Fault {
        LIT_BEFORE_LOADED,
        ADDRESS_WHILE_LIT,
        LATCH_WHILE_LIT,
        DATA_AT_CLOCK,
        WRONG_CLOCK_COUNT,
        UNKNOWN_START_UP,
        LEFT_LIT
    }

    /** A word for every chip, written by holding the latch high for the last clocks of a row. */
    private record Write(int word, int clocks) {}

    private static final Map<List<Write>, String> START_UPS = Map.of(
            List.of(new Write(0x7FFF, 11), new Write(0x0040, 12)), "FM6126A",
            List.of(new Write(0xFFCE, 11), new Write(0xE062, 12), new Write(0x5F00, 10)), "FM6127");
    private static final int COLOURS = 3;
    private static final int WORD_BITS = 16;

    private final Adapter board;
    private final List<Integer> address;
    private final List<Integer> data;
    private final int addressMask;
    private final int dataMask;
    private final int width;
    private final int half;

    /** The header's levels at each of the latest clocks, as a ring. */
    private final int[] shifted;

    private final int[] latched;
    private final long[] litNanos;
    private final List<Write> writes = new ArrayList<>();
    private final Set<Fault> faults = EnumSet.noneOf(Fault.class);
    private int oldest;
    private int clocks;
    private int clocksUnderLatch;
    private boolean loaded;
    private boolean writtenWithALow;
    private int pins;
    private boolean lit;
    private long start = -1;
    private long now;
    private long totalLit;
    private long unbooked;
    private int lastRow = -1;
    private int rowsVisited;

    /** The width is that of a whole chain, and the rows are those of one panel. */
    public ShiftRegisterPanels(String boardName, int width, int rows, int chains) {
        board = Adapter.named(boardName);
        this.width = width;
        half = rows / 2;
        address = board.address().subList(0, Integer.numberOfTrailingZeros(half));
        data = board.data().subList(0, 2 * COLOURS * chains);
        addressMask = Adapter.mask(address);
        dataMask = Adapter.mask(data);
        shifted = new int[width];
        latched = new int[width];
        litNanos = new long[width * rows * chains * COLOURS];
    }

    @Override
    public void see(long nanos, int high, int low) {
        if (start < 0) {
            start = nanos;
            pins = high;
        }
        unbooked += lit ? nanos - now : 0;
        now = nanos;
        int changed = pins ^ high;
        boolean lights = has(low, board.enable());
        if (lit || lights) {
            note(Fault.LIT_BEFORE_LOADED, !loaded);
            note(Fault.ADDRESS_WHILE_LIT, (changed & addressMask) != 0);
            note(Fault.LATCH_WHILE_LIT, has(pins | high, board.latch()));
        }
        if (unbooked > 0 && (!lights || (changed & addressMask) != 0 || has(high, board.latch()))) {
            book();
        }
        if (has(changed & high, board.clock())) {
            note(Fault.DATA_AT_CLOCK, (changed & dataMask) != 0);
            shift();
        }
        if (has(changed & pins, board.latch())) {
            load();
        }
        pins = high;
        lit = lights;
    }

    /** The colour is 0 for the R lines, 1 for G and 2 for B. */
    long litNanos(int x, int y, int colour) {
        return litNanos[(y * width + x) * COLOURS + colour];
    }

    /** Sweeps of all the rows in a second, over the whole time watched. */
    public double hertz() {
        return 1e9 * rowsVisited / half / Math.max(1, now - start);
    }

    /** The share of that time for which a row was enabled. */
    public double litShare() {
        return (double) totalLit / Math.max(1, now - start);
    }

    /** The chip that the words written so far would start, or empty. */
    String startUp() {
        String chip = START_UPS.getOrDefault(writes, "");
        return chip.equals("FM6126A") && writtenWithALow ? "" : chip;
    }

    public Set<Fault> faults() {
        Set<Fault> all = EnumSet.copyOf(faults);
        if (lit) {
            all.add(Fault.LEFT_LIT);
        }
        if (!writes.isEmpty() && startUp().isEmpty()) {
            all.add(Fault.UNKNOWN_START_UP);
        }
        return all;
    }

    private void shift() {
        shifted[oldest] = pins & dataMask;
        oldest = (oldest + 1) % width;
        clocks++;
        clocksUnderLatch += has(pins, board.latch()) ? 1 : 0;
    }

    private void load() {
        note(Fault.WRONG_CLOCK_COUNT, clocks != width);
        for (int x = 0; x < width; x++) {
            latched[x] = shifted[(oldest + x) % width];
        }
        loaded = clocksUnderLatch == 0;
        if (!loaded) {
            writes.add(new Write(repeatedWord(), clocksUnderLatch));
            writtenWithALow |= !has(pins, address.get(0));
        }
        clocks = 0;
        clocksUnderLatch = 0;
    }

    /** The word that every chip on every data line holds, or -1 if they differ. */
    private int repeatedWord() {
        int word = 0;
        for (int x = 0; x < width; x++) {
            if (latched[x] != (latched[x % WORD_BITS] == 0 ? 0 : dataMask)) {
                return -1;
            }
            word |= latched[x] == 0 ? 0 : 0x8000 >> (x % WORD_BITS);
        }
        return word;
    }

    /** Credits the pulse that has just ended to the LEDs that it lit. */
    private void book() {
        int row = 0;
        for (int bit = 0; bit < address.size(); bit++) {
            row |= has(pins, address.get(bit)) ? 1 << bit : 0;
        }
        for (int line = 0; line < data.size(); line++) {
            int pin = data.get(line);
            int y = line / COLOURS * half + row;
            for (int x = 0; x < width; x++) {
                litNanos[(y * width + x) * COLOURS + line % COLOURS] += has(latched[x], pin) ? unbooked : 0;
            }
        }
        rowsVisited += row == lastRow ? 0 : 1;
        lastRow = row;
        totalLit += unbooked;
        unbooked = 0;
    }

    private void note(Fault fault, boolean happened) {
        if (happened) {
            faults.add(fault);
        }
    }

    private static boolean has(int mask, int pin) {
        return (mask >> pin & 1) == 1;
    }
}
