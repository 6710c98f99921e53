package dev.wallkick.sim.hub75;

import dev.wallkick.hal.hub75.Registers;
import java.util.ArrayList;
import java.util.List;

/** The GPIO registers of a Pi before the 5, on a clock that each access moves by 50 ns. Other offsets are refused. */
public class GpioBlock implements Registers {
    public static final int ACCESS_NANOS = 50;

    private final List<Probe> probes = new ArrayList<>();

    /** What each pin gives while it is an output. All are low at power-on, which would light a panel. */
    int levels;

    private final int[] functions = new int[3];
    private int outputs;
    private long now;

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

    int read(int offset) {
        return offset == 0x34 ? high() : functions[word(offset, 0, 4, functions.length)];
    }

    boolean isOutput(int pin) {
        return (functions[pin / 10] >> (3 * (pin % 10)) & 7) == 1;
    }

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
    static int word(int offset, int first, int stride, int count) {
        if (offset < first || (offset - first) % stride != 0 || (offset - first) / stride >= count) {
            throw new IllegalArgumentException(String.format("There is no such GPIO register as 0x%X.", offset));
        }
        return (offset - first) / stride;
    }
}
