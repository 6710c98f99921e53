package dev.wallkick.firmware.render.canvas;

/**
 * Measures text, and chooses its face. Capitals, digits and punctuation come 5, 7, 14, 28 and 42 pixels high, and large
 * numerals 10, 20 and 40. Small letters show as capitals, and unknown characters as {@code ?}. The constants are those of
 * the smallest face.
 */
public final class Font {
    public static final int HEIGHT = 5;

    /** From the top of one line of text to the top of the next. */
    public static final int LINE = 6;

    /** From the left of one digit to the left of the next. */
    public static final int ADVANCE = 4;

    static final Face SMALL = Face.of(Glyphs.SMALL);

    /** Only digits, as high as the smallest face, for a figure with columns to spare. */
    public static final Face WIDE_DIGITS = Face.of(Glyphs.SMALL_WIDE);

    private static final Face NARROW = SMALL.with(Glyphs.SMALL_NARROW);
    private static final Face NARROWER = NARROW.with(Glyphs.SMALL_NARROWER);

    /** The last resort before text scrolls: an I, and a 1 that leads a number, as bare strokes. */
    private static final Face NARROWEST = NARROWER.with("I # # # # #").withLeadingOne(Icon.of("#", "#", "#", "#", "#"));

    private static final Face MEDIUM = Face.of(Glyphs.MEDIUM);
    private static final Face NUMERALS = Face.of(Glyphs.NUMERALS);
    private static final Face LARGE = MEDIUM.doubled();
    private static final Face LARGE_NUMERALS = NUMERALS.doubled();

    /** Largest first. */
    private static final Face[] FACES = {
        LARGE.scaled(3),
        LARGE_NUMERALS.scaled(2),
        LARGE.scaled(2),
        LARGE_NUMERALS,
        LARGE,
        NUMERALS,
        MEDIUM,
        MEDIUM.with(Glyphs.MEDIUM_NARROW),
        SMALL,
        NARROW,
        NARROWER,
        NARROWEST
    };

    private Font() {}

    /** The width in pixels in the smallest face, with no gap after the last glyph. */
    public static int width(CharSequence text) {
        return SMALL.width(text);
    }

    /** Whether text fits in a width in the smallest face, if need be with narrower forms of some letters. */
    public static boolean fits(CharSequence text, int width) {
        return NARROWEST.width(text) <= width;
    }

    /** How high {@link Canvas#write} sets text in a box of that size, or 0 if it has to scroll there. */
    public static int heightIn(CharSequence text, int width, int height) {
        return fits(text, width) ? largest(text, width, height).height() : 0;
    }

    /** How much of a box's width {@link Canvas#write} takes for text. */
    public static int widthIn(CharSequence text, int width, int height) {
        return Math.min(width, largest(text, width, height).width(text));
    }

    /** Whether text fits without the bare I, which joins an L or a W beside it. */
    public static boolean fitsClearly(CharSequence text, int width) {
        return NARROWER.width(text) <= width;
    }

    public static int digitsWidth(int digits) {
        return digits * ADVANCE - 1;
    }

    /** The largest face in which text fits a box, or else the narrowest. */
    public static Face largest(CharSequence text, int width, int height) {
        for (Face face : FACES) {
            if (face.height() <= Math.max(height, HEIGHT) && face.width(text) <= width) {
                return face;
            }
        }
        return NARROWEST;
    }
}
