package dev.wallkick.firmware.screen;

/**
 * One row of a {@link FactSheet}.
 *
 * @param starred whether it is the one to notice, such as a new record
 */
record Fact(String label, String value, boolean starred) {
    Fact(String label, long value) {
        this(label, Long.toString(value), false);
    }
}
