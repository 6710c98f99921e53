package dev.wallkick.firmware.tool.bench;

import java.util.Arrays;

/** A fixed number of measurements. Adding one allocates nothing. */
final class Samples {
    private final long[] values;
    private int count;

    Samples(int capacity) {
        values = new long[capacity];
    }

    void add(long value) {
        values[count++] = value;
    }

    int count() {
        return count;
    }

    boolean isFull() {
        return count == values.length;
    }

    double median() {
        return percentile(50);
    }

    /** The least value that so many percent do not exceed. */
    double percentile(int percent) {
        Arrays.sort(values, 0, count);
        return (double) values[Math.max(0, (count * percent + 99) / 100 - 1)];
    }
}
