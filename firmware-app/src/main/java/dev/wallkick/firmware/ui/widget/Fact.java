package dev.wallkick.firmware.ui.widget;

/**
 * One row of a {@link FactSheet}.
 *
 * @param starred whether it is the one to notice
 */
public record Fact(String label, String value, boolean starred) {
    public Fact(String label, String value) {
        this(label, value, false);
    }

    public Fact(String label, long value) {
        this(label, Long.toString(value));
    }
}
