package dev.wallkick.sim.hub75;

import dev.wallkick.hal.hub75.Registers;
import java.util.ArrayList;
import java.util.List;

/** A Pi's GPIO registers, on a clock that each access moves by 50 ns. An offset that the chip lacks is refused. */
public abstract class GpioBlock implements Registers {
    public static final int ACCESS_NANOS = 50;

    private final List<Probe> probes = new ArrayList<>();

    /** What each pin gives while it is an output. All are low at power-on, which would light a panel. */
    int levels;

    private int outputs;
    private long now;

    /** The Zero 2 W, 2, 3 and 4. */
    public static GpioBlock bcm() {
        return new Bcm();
    }

    /** The Pi 5. */
    public static GpioBlock rp1() {
        return new Rp1();
    }

    abstract void write(int offset, int value);

    abstract int read(int offset);

    abstract boolean isOutput(int pin);

    public final void attach(Probe probe) {
        probes.add(probe);
        probe.see(now, levels & outputs, ~levels & outputs);
    }

    /** Tells the probes the time, though no pin may have changed. */
    public final void report() {
        for (Probe probe : probes) {
            probe.see(now, levels & outputs, ~levels & outputs);
        }
    }

    @Override
    public final void store(int offset, int value) {
        int wasHigh = high();
        int wereOutputs = outputs;
        now += ACCESS_NANOS;
        write(offset, value);
        if (high() != wasHigh || outputs != wereOutputs) {
            report();
        }
    }

    @Override
    public final int load(int offset) {
        now += ACCESS_NANOS;
        return read(offset);
    }

    @Override
    public final long nanos() {
        now += ACCESS_NANOS;
        return now;
    }

    @Override
    public final void rest(long nanos) {
        now += nanos;
    }

    final int high() {
        return levels & outputs;
    }

    final void findOutputs() {
        outputs = 0;
        for (int pin = 0; pin < Probe.PINS; pin++) {
            outputs |= isOutput(pin) ? 1 << pin : 0;
        }
    }

    /** Which of a row of words an offset names. */
    private static int word(int offset, int first, int stride, int count) {
        if (offset < first || (offset - first) % stride != 0 || (offset - first) / stride >= count) {
            throw new IllegalArgumentException(String.format("There is no such GPIO register as 0x%X.", offset));
        }
        return (offset - first) / stride;
    }

    private static final class Bcm extends GpioBlock {
        private final int[] functions = new int[3];

        @Override
        void write(int offset, int value) {
            switch (offset) {
                case 0x1C -> levels |= value;
                case 0x28 -> levels &= ~value;
                default -> {
                    functions[word(offset, 0, 4, functions.length)] = value;
                    findOutputs();
                }
            }
        }

        @Override
        int read(int offset) {
            return offset == 0x34 ? high() : functions[word(offset, 0, 4, functions.length)];
        }

        @Override
        boolean isOutput(int pin) {
            return (functions[pin / 10] >> (3 * (pin % 10)) & 7) == 1;
        }
    }

    private static final class Rp1 extends GpioBlock {
        private static final int FIRST_PAD = 0x20004;
        private static final int FUNCTION = 0x1F;
        private static final int OVERRIDES = 0xF000;
        private static final int OUTPUT_DISABLE = 0x80;

        /** Each pin's control word, then each pin's pad. */
        private final int[] settings = new int[2 * Probe.PINS];

        private int enabled;

        /** Every setting starts wrong, so that a driver must see to them all. */
        Rp1() {
            for (int pin = 0; pin < Probe.PINS; pin++) {
                settings[pin] = FUNCTION | OVERRIDES;
                settings[Probe.PINS + pin] = OUTPUT_DISABLE;
            }
        }

        @Override
        void write(int offset, int value) {
            switch (offset) {
                case 0x10000 -> levels = value;
                case 0x11000 -> levels ^= value;
                case 0x12000 -> levels |= value;
                case 0x13000 -> levels &= ~value;
                default -> configure(offset, value);
            }
        }

        private void configure(int offset, int value) {
            switch (offset) {
                case 0x12004 -> enabled |= value;
                case 0x13004 -> enabled &= ~value;
                default -> settings[setting(offset)] = value;
            }
            findOutputs();
        }

        @Override
        int read(int offset) {
            return offset == 0x10008 ? high() : settings[setting(offset)];
        }

        @Override
        boolean isOutput(int pin) {
            return (enabled >> pin & 1) == 1
                    && (settings[pin] & (FUNCTION | OVERRIDES)) == 5
                    && (settings[Probe.PINS + pin] & OUTPUT_DISABLE) == 0;
        }

        private static int setting(int offset) {
            return offset < FIRST_PAD
                    ? word(offset, 4, 8, Probe.PINS)
                    : Probe.PINS + word(offset, FIRST_PAD, 4, Probe.PINS);
        }
    }
}
