package dev.wallkick.sim.picture;

/** The colours of one GIF frame. Near ones share an entry, since it is repetition that the format packs. */
final class GifPalette {
    /** Lets the frame before show through. */
    static final int CLEAR = 0;

    private final int[] colours = new int[256];
    private int size = CLEAR + 1;

    /** An entry within that distance of the colour or, once the palette is full, the nearest. */
    int entryFor(int colour, int slack) {
        int nearest = CLEAR;
        int least = Integer.MAX_VALUE;
        for (int entry = CLEAR + 1; entry < size && least > 0; entry++) {
            int distance = Rgb.distance(colours[entry], colour);
            if (distance < least) {
                nearest = entry;
                least = distance;
            }
        }
        if (least <= slack || size == colours.length) {
            return nearest;
        }
        colours[size] = colour;
        return size++;
    }

    int colour(int entry) {
        return colours[entry];
    }

    /** The bits that an entry takes. The format allows no fewer than two. */
    int bits() {
        return Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(size - 1));
    }
}
