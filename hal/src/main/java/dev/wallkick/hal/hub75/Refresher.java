package dev.wallkick.hal.hub75;

import java.nio.ByteBuffer;

/**
 * Sweeps a picture onto the panels, row by row and plane by plane, shifting the next plane in while one is lit. One
 * thread calls {@link #receive}, one refreshes, and any may darken it or read its counts. Every method ends dark.
 *
 * <p>A clock is too coarse for the short pulses, so they are counted out in stores, whose pace is measured as it goes.
 */
public final class Refresher {
    /** The shortest pulse times the rows, so that every height refreshes about as fast: 400 ns for 64. */
    private static final int UNIT_NANOS_TIMES_ROWS = 25_600;

    private static final int LONGEST_COUNTED_NANOS = 10_000;
    /** The kernel stops a real-time thread for 50 ms, lit or not, once it has had 95% of a second. */
    private static final int WORK_PER_REST = 14;
    /** All that the kernel asks of a second. A refresh that has stalled earns no more. */
    private static final long LONGEST_REST_NANOS = 50_000_000;
    /** Several times what a JVM needs to compile all that runs while a row is lit. */
    private static final int REHEARSED_ROWS = 128;

    private static final int TIMED_COLUMNS = 128;
    private static final int TIMED_STORES = 256;
    /** The fastest of these counts, since an interrupt can only lengthen one. */
    private static final int TIMINGS = 32;
    /** A smaller change of pace is noise, and following it would make dim colours shimmer. */
    private static final double DRIFT = 0.05;

    private static final int WORD_BITS = 16;
    private static final int ALL = -1;

    private final Panels panels;
    private final Gpio gpio;
    private final Registers registers;
    private final Pinout pins;
    private final Planes planes;
    private final FrameReader reader;
    private final int length;
    private final int slowdown;
    private final int unitNanos;
    private final int[] startUpWords;
    private final int[] blank = new int[TIMED_COLUMNS];

    /** For each plane, what fits in its pulse: so many columns of the next plane, and then so many empty stores. */
    private final int[] columnsWhileLit = new int[Planes.COUNT];

    private final int[] storesWhileLit = new int[Planes.COUNT];

    /** The pins that stores may move. With none, the very same code runs and the panels see nothing. */
    private int live;

    private double columnNanos;
    private double storeNanos;
    private int timings;
    private long fastestNothing;
    private long fastestColumns;
    private long fastestStores;

    private long overrunNanos;
    private volatile long longestOverrunNanos;
    private volatile int rowsSwept;
    private volatile boolean halted;

    /** Touches no register. */
    public Refresher(Panels panels, Gpio gpio, Registers registers) {
        this.panels = panels;
        this.gpio = gpio;
        this.registers = registers;
        pins = new Pinout(panels);
        planes = new Planes(panels, pins);
        reader = new FrameReader(panels.mapping(), planes);
        length = panels.length();
        slowdown = panels.slowdown();
        unitNanos = UNIT_NANOS_TIMES_ROWS / panels.rows();
        startUpWords = panels.startUp().words().stream()
                .mapToInt(word -> word.latchedClocks() << WORD_BITS | word.bits())
                .toArray();
    }

    /** Takes the pins, and then rehearses with none moving, so that the first lit row runs at its final pace. */
    public void prepare() {
        pins.claim(gpio, registers);
        int[] words = new int[(Planes.COUNT + 1) * length];
        for (int row = 0; row < REHEARSED_ROWS; row++) {
            sweepRow(words, 0, 0);
            measurePace();
        }
        overrunNanos = 0;
        live = ALL;
    }

    /** Tells the column chips their settings, if they are of a kind that needs it. */
    public void startUp() {
        for (int word : startUpWords) {
            setAddress(panels.startUp() == StartUp.FM6126A ? pins.addressOf(1) : 0);
            for (int column = 0; column < length; column++) {
                int ones = (word >> (WORD_BITS - 1 - column % WORD_BITS) & 1) * pins.data;
                change(gpio.clear, pins.clock | (pins.data & ~ones));
                change(gpio.set, ones | (column >= length - (word >> WORD_BITS) ? pins.latch : 0));
                change(gpio.set, pins.clock);
            }
            change(gpio.clear, pins.clock | pins.data);
            change(gpio.clear, pins.latch);
        }
    }

    /** Takes a Flaschen-Taschen datagram, to be shown from the next refresh on. Returns whether it was one. */
    public boolean receive(ByteBuffer datagram) {
        return reader.read(datagram);
    }

    /** Whether {@link #refresh} would light anything. For the thread that refreshes. */
    public boolean hasLight() {
        return planes.newest().lit;
    }

    /** Shows the newest picture once, and rests. Returns false, having stored nothing, if it is black. */
    public boolean refresh() {
        Planes.Sheet sheet = planes.newest();
        if (!sheet.lit) {
            return false;
        }
        long began = registers.nanos();
        shift(sheet.words, 0, length);
        for (int row = 0; row < panels.rows() / 2 && !halted; row++) {
            sweepRow(sheet.words, row * Planes.COUNT * length, pins.addressOf(row));
        }
        longestOverrunNanos = overrunNanos;
        measurePace();
        registers.rest(Math.min((registers.nanos() - began) / WORK_PER_REST, LONGEST_REST_NANOS));
        return true;
    }

    /** Lets the row that is under way end, and no other begin. */
    public void halt() {
        halted = true;
    }

    /** A refresh that is under way would light the row again. */
    public void darken() {
        darken(pins, gpio, registers);
    }

    /** For panels that a dead process has left lit. */
    public static void darken(Panels panels, Gpio gpio, Registers registers) {
        darken(new Pinout(panels), gpio, registers);
    }

    private static void darken(Pinout pins, Gpio gpio, Registers registers) {
        registers.store(gpio.set, pins.enable);
        registers.load(gpio.levels);
    }

    /** The most by which a row has stayed lit too long, as when the kernel took the core away. */
    public long longestOverrunNanos() {
        return longestOverrunNanos;
    }

    /** Changes with every row, and so tells a slow refresh from a stuck one. */
    int rowsSwept() {
        return rowsSwept;
    }

    /** The row's first plane has been shifted in, and on return so has the next row's. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes it.
    private void sweepRow(int[] words, int first, int address) {
        for (int plane = 0; plane < Planes.COUNT; plane++) {
            change(gpio.clear, pins.clock | pins.data);
            if (plane == 0) {
                setAddress(address);
            }
            change(gpio.set, pins.latch);
            change(gpio.clear, pins.latch);
            int next = first + (plane + 1) * length;
            // The last pulse of all is the longest, which is timed by the clock and needs nothing to fill it.
            int end = Math.min(next + length, words.length);
            int split = Math.min(next + columnsWhileLit[plane], end);
            pulse(plane, words, next, split);
            idle(slowdown);
            shift(words, split, end);
        }
        rowsSwept++;
    }

    /** The only place where a row is lit. */
    private void pulse(int plane, int[] words, int from, int to) {
        int nanos = unitNanos << plane;
        boolean counted = nanos <= LONGEST_COUNTED_NANOS;
        if (!counted) {
            // Stores that are still on their way would delay the pulse, but not the clock.
            registers.load(gpio.levels);
        }
        long due = registers.nanos() + nanos;
        store(gpio.clear, pins.enable);
        shift(words, from, to);
        idle(storesWhileLit[plane]);
        while (!counted && registers.nanos() - due < 0) {
            Thread.onSpinWait();
        }
        store(gpio.set, pins.enable);
        overrunNanos = Math.max(overrunNanos, registers.nanos() - due);
    }

    private void shift(int[] words, int from, int to) {
        for (int at = from; at < to; at++) {
            store(gpio.clear, pins.clock | (pins.data & ~words[at]));
            change(gpio.set, words[at]);
            change(gpio.set, pins.clock);
        }
    }

    private void setAddress(int address) {
        store(gpio.clear, pins.address & ~address);
        change(gpio.set, address);
    }

    private void change(int offset, int bits) {
        store(offset, bits);
        idle(slowdown);
    }

    private void idle(int stores) {
        for (int count = 0; count < stores; count++) {
            registers.store(gpio.set, 0);
        }
    }

    private void store(int offset, int bits) {
        registers.store(offset, bits & live);
    }

    /** The pace changes with the processor's, as when it grows hot. */
    private void measurePace() {
        boolean first = timings++ % TIMINGS == 0;
        fastestNothing = Math.min(first ? Long.MAX_VALUE : fastestNothing, time(0, 0));
        fastestColumns = Math.min(first ? Long.MAX_VALUE : fastestColumns, time(TIMED_COLUMNS, 0));
        fastestStores = Math.min(first ? Long.MAX_VALUE : fastestStores, time(0, TIMED_STORES));
        if (timings % TIMINGS == 0) {
            double column = Math.max(1, (double) (fastestColumns - fastestNothing) / TIMED_COLUMNS);
            double store = Math.max(1, (double) (fastestStores - fastestNothing) / TIMED_STORES);
            if (Math.abs(column - columnNanos) > DRIFT * column || Math.abs(store - storeNanos) > DRIFT * store) {
                columnNanos = column;
                storeNanos = store;
                fillPulses();
            }
        }
    }

    private long time(int columns, int stores) {
        int before = live;
        live = 0;
        registers.load(gpio.levels);
        long began = registers.nanos();
        shift(blank, 0, columns);
        idle(stores);
        registers.load(gpio.levels);
        live = before;
        return registers.nanos() - began;
    }

    private void fillPulses() {
        for (int plane = 0; plane < Planes.COUNT; plane++) {
            int nanos = unitNanos << plane;
            boolean counted = nanos <= LONGEST_COUNTED_NANOS;
            // One store ends the pulse. A pulse by the clock keeps a margin, as it cannot end during a column.
            double room = Math.max(0, counted ? nanos - storeNanos : nanos * (1 - 2 * DRIFT));
            columnsWhileLit[plane] = (int) Math.min(length, room / columnNanos);
            room -= columnsWhileLit[plane] * columnNanos;
            storesWhileLit[plane] = counted ? (int) Math.round(room / storeNanos) : 0;
        }
    }
}
