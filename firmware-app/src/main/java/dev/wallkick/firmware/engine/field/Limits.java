package dev.wallkick.firmware.engine.field;

/** Guards the constructors, so that no setting can take the engine out of its arrays. */
public final class Limits {
    private Limits() {}

    public static int within(int value, int least, int most, String name) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name.concat(" is out of range: ").concat(String.valueOf(value)));
        }
        return value;
    }

    public static int[] copyOf(int[] values) {
        int[] copy = new int[values.length];
        System.arraycopy(values, 0, copy, 0, values.length);
        return copy;
    }
}
