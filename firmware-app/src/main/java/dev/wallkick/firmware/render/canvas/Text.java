package dev.wallkick.firmware.render.canvas;

/** A reusable line of text, built without allocating. Whatever goes past 96 characters is dropped. */
public final class Text implements CharSequence {
    private static final int CAPACITY = 96;
    private static final int TICKS_PER_SECOND = 60;
    private static final String THOUSANDS = "KMGTPE";

    private final char[] characters = new char[CAPACITY];
    private int length;

    public Text clear() {
        length = 0;
        return this;
    }

    public Text add(char character) {
        if (length < CAPACITY) {
            characters[length++] = character;
        }
        return this;
    }

    public Text add(CharSequence text) {
        return add(text, 0, text.length());
    }

    /** Adds the characters from {@code start} up to, but not including, {@code end}. */
    public Text add(CharSequence text, int start, int end) {
        for (int index = start; index < end; index++) {
            add(text.charAt(index));
        }
        return this;
    }

    public Text number(long value) {
        return number(value, 1);
    }

    /** Adds a number with leading zeros, to make at least so many digits. */
    public Text number(long value, int digits) {
        if (value < 0) {
            add('-');
        }
        addDigits(value, digits);
        return this;
    }

    /**
     * Adds a count so that the whole text {@linkplain Font#fits fits} in so many pixels, rounding down to {@code 8345K}
     * or {@code 8.3M} where it must. If nothing fits, the count is added whole, to scroll.
     */
    public Text countWithin(long value, int width) {
        int start = length;
        long tenths = value / 100;
        number(value);
        for (int unit = 0; tenths >= 10 && !Font.fits(this, width); unit++, tenths /= 1000) {
            length = start;
            int point = number(tenths / 10).length;
            add('.').number(tenths % 10).add(THOUSANDS.charAt(unit));
            if (tenths >= 100 || !Font.fits(this, width)) {
                length = point;
                add(THOUSANDS.charAt(unit));
            }
        }
        if (Font.fits(this, width)) {
            return this;
        }
        length = start;
        return number(value);
    }

    /** Adds a time as {@code 1:05}. */
    public Text time(long ticks) {
        long seconds = ticks / TICKS_PER_SECOND;
        return number(seconds / 60).add(':').number(seconds % 60, 2);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return characters[index];
    }

    /** Allocates, as {@link #toString()} does. */
    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return new String(characters, 0, length);
    }

    private void addDigits(long value, int atLeast) {
        if (value / 10 != 0 || atLeast > 1) {
            addDigits(value / 10, atLeast - 1);
        }
        add((char) ('0' + Math.abs(value % 10)));
    }
}
