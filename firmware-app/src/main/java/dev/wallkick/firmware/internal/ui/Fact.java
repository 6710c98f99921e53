package dev.wallkick.firmware.internal.ui;

/**
 * One row of a {@link FactSheet}.
 *
 * @param starred whether it is the one to notice, such as a new record
 */
public record Fact(String label, String value, boolean starred) {
    public Fact(String label, long value) {
        this(label, Long.toString(value), false);
    }
}
