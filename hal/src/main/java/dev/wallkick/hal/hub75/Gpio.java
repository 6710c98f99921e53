package dev.wallkick.hal.hub75;

/** The two layouts of GPIO registers that Pis have. */
public enum Gpio {
    /** Up to the Pi 4. */
    BCM("/dev/gpiomem", 0x1000, 0x1C, 0x28, 0x34),
    /** The Pi 5. */
    RP1("/dev/gpiomem0", 0x30000, 0x12000, 0x13000, 0x10008);

    private static final int BCM_PINS_PER_WORD = 10;
    private static final int BCM_FUNCTION_BITS = 3;
    private static final int BCM_FUNCTION = 0b111;

    private static final int RP1_TO_OUTPUT = 0x12004;
    private static final int RP1_TO_INPUT = 0x13004;
    private static final int RP1_FUNCTION_AND_OVERRIDES = 0xF01F;
    private static final int RP1_BY_REGISTERS = 5;
    private static final int RP1_FIRST_PAD = 0x20004;
    /** 4 mA with slow edges and a pull-down. */
    private static final int RP1_PAD = 0x15;
    /** 2 mA and no pull. */
    private static final int RP1_GENTLE_PAD = 0x01;

    private final String device;
    private final int length;
    final int set;
    final int clear;
    final int levels;

    Gpio(String device, int length, int set, int clear, int levels) {
        this.device = device;
        this.length = length;
        this.set = set;
        this.clear = clear;
        this.levels = levels;
    }

    public static Gpio of(int generation) {
        return generation >= 5 ? RP1 : BCM;
    }

    public String device() {
        return device;
    }

    /** The bytes of the device to map. */
    public int length() {
        return length;
    }

    /** The pin drives the level that it was last given. */
    void makeOutput(Registers registers, int pin, boolean gentle) {
        if (this == RP1) {
            registers.store(RP1_FIRST_PAD + Integer.BYTES * pin, gentle ? RP1_GENTLE_PAD : RP1_PAD);
        }
        direct(registers, pin, true);
    }

    void makeInput(Registers registers, int pin) {
        direct(registers, pin, false);
    }

    private void direct(Registers registers, int pin, boolean output) {
        if (this == RP1) {
            int control = Long.BYTES * pin + Integer.BYTES;
            registers.store(output ? RP1_TO_OUTPUT : RP1_TO_INPUT, 1 << pin);
            registers.store(control, (registers.load(control) & ~RP1_FUNCTION_AND_OVERRIDES) | RP1_BY_REGISTERS);
        } else {
            int word = Integer.BYTES * (pin / BCM_PINS_PER_WORD);
            int shift = BCM_FUNCTION_BITS * (pin % BCM_PINS_PER_WORD);
            registers.store(word, (registers.load(word) & ~(BCM_FUNCTION << shift)) | (output ? 1 << shift : 0));
        }
    }
}
