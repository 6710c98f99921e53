package dev.wallkick.sim.hub75;

/** The Pi 5's GPIO registers. */
final class Rp1Block extends GpioBlock {
    private static final int FIRST_PAD = 0x20004;
    private static final int FUNCTION = 0x1F;
    private static final int OVERRIDES = 0xF000;
    private static final int OUTPUT_DISABLE = 0x80;

    /** Each pin's control word, then each pin's pad. */
    private final int[] settings = new int[2 * Probe.PINS];

    private int enabled;

    /** Every setting starts wrong, so that a driver must see to them all. */
    Rp1Block() {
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
