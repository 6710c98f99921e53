package dev.wallkick.hal.input;

/** The layout of Linux's {@code struct input_event}: a time, then a type, a code and a value, all little-endian. */
final class Evdev {
    /** The time is two C longs, so the size goes by the process and not by the kernel. */
    static final int LONG_BYTES = "32".equals(System.getProperty("sun.arch.data.model")) ? 4 : 8;

    static final int RECORD_BYTES = 2 * LONG_BYTES + Short.BYTES + Short.BYTES + Integer.BYTES;

    static final int TYPE_SYNC = 0;
    static final int TYPE_KEY = 1;
    static final int TYPE_AXIS = 3;

    static final int SYNC_REPORT = 0;
    static final int SYNC_DROPPED = 3;

    static final int KEY_UP = 0;
    static final int KEY_DOWN = 1;

    static final int KEY_CODES = 0x300;
    static final int AXIS_CODES = 0x40;
    static final int FIRST_HAT = 0x10;
    static final int LAST_HAT = 0x17;
    static final int F2_KEY = 60;
    static final int UP_ARROW = 103;
    static final int LEFT_ARROW = 105;
    static final int POWER_KEY = 116;
    static final int FIRST_DPAD_KEY = 0x220;
    static final int LAST_DPAD_KEY = 0x223;

    private Evdev() {}
}
