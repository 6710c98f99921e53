package dev.wallkick.firmware.ui.widget;

import org.jspecify.annotations.Nullable;

/**
 * One row of a {@link FactSheet}.
 *
 * @param starred whether it is the one to notice
 * @param picture says what it is on a panel so narrow that its label has to pass by
 */
public record Fact(
        String label,
        String value,
        boolean starred,
        @Nullable Picture picture) {
    public Fact(String label, String value) {
        this(label, value, false, null);
    }

    public Fact(String label, long value) {
        this(label, Long.toString(value));
    }

    public Fact with(Picture sign) {
        return new Fact(label, value, starred, sign);
    }
}
