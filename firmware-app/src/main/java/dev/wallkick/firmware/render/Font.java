package dev.wallkick.firmware.render;

/**
 * Capitals, digits and punctuation, five pixels high and mostly three wide. Digits are square and letters rounded, so
 * that 0 and O, 5 and S, 2 and Z, 8 and B differ. Small letters show as capitals, and unknown characters as {@code ?}.
 */
public final class Font {
    public static final int HEIGHT = 5;

    /** From the top of one line of text to the top of the next. */
    public static final int LINE = 6;

    /** From the left of one digit to the left of the next. */
    public static final int ADVANCE = 4;

    /** One glyph to a line: the character, then its rows. */
    private static final String DRAWINGS = """
            A .#. #.# ### #.# #.#
            B ##. #.# ##. #.# ##.
            C .## #.. #.. #.. .##
            D ##. #.# #.# #.# ##.
            E ### #.. ##. #.. ###
            F ### #.. ##. #.. #..
            G .## #.. #.# #.# .##
            H #.# #.# ### #.# #.#
            I ### .#. .#. .#. ###
            J ..# ..# ..# #.# .#.
            K #.# #.# ##. #.# #.#
            L #.. #.. #.. #.. ###
            M #...# ##.## #.#.# #...# #...#
            N #..# ##.# #.## #..# #..#
            O .#. #.# #.# #.# .#.
            P ##. #.# ##. #.. #..
            Q .#. #.# #.# ##. .##
            R ##. #.# ##. #.# #.#
            S .## #.. .#. ..# ##.
            T ### .#. .#. .#. .#.
            U #.# #.# #.# #.# ###
            V #.# #.# #.# #.# .#.
            W #...# #...# #.#.# ##.## #...#
            X #.# #.# .#. #.# #.#
            Y #.# #.# .#. .#. .#.
            Z ### ..# .#. #.. ###
            0 ### #.# #.# #.# ###
            1 .#. ##. .#. .#. ###
            2 ### ..# ### #.. ###
            3 ### ..# .## ..# ###
            4 #.# #.# ### ..# ..#
            5 ### #.. ### ..# ###
            6 ### #.. ### #.# ###
            7 ### ..# ..# ..# ..#
            8 ### #.# ### #.# ###
            9 ### #.# ### ..# ###
              .. .. .. .. ..
            . . . . . #
            , .. .. .. .# #.
            : . # . # .
            ; .. .# .. .# #.
            ! # # # . #
            ' # # . . .
            " #.# #.# ... ... ...
            ? ##. ..# .#. ... .#.
            - .. .. ## .. ..
            + ... .#. ### .#. ...
            = ... ### ... ### ...
            _ ... ... ... ... ###
            * ... #.# .#. #.# ...
            / ..# ..# .#. #.. #..
            % #.# ..# .#. #.. #.#
            ( .# #. #. #. .#
            ) #. .# .# .# #.
            < ..# .#. #.. .#. ..#
            > #.. .#. ..# .#. #..
            # .#.#. ##### .#.#. ##### .#.#.
            """;

    /** For text that fits only if no glyph is wider than three pixels. */
    private static final String NARROW_DRAWINGS = """
            M #.# ### ### #.# #.#
            N ##. #.# #.# #.# #.#
            W #.# #.# ### ### #.#
            """;

    private static final int CHARACTERS = 128;
    private static final Icon[] GLYPHS = new Icon[CHARACTERS];
    private static final Icon[] NARROW_GLYPHS = new Icon[CHARACTERS];

    static {
        read(DRAWINGS, GLYPHS);
        System.arraycopy(GLYPHS, 0, NARROW_GLYPHS, 0, CHARACTERS);
        read(NARROW_DRAWINGS, NARROW_GLYPHS);
    }

    private Font() {}

    /** The width in pixels at scale 1, with no gap after the last glyph. */
    public static int width(CharSequence text) {
        return width(text, false);
    }

    /** Whether text fits in a width, if need be with the narrow forms of M, N and W. */
    public static boolean fits(CharSequence text, int width) {
        return width(text, true) <= width;
    }

    static int width(CharSequence text, boolean narrow) {
        int width = 0;
        for (int index = 0; index < text.length(); index++) {
            width += glyph(text.charAt(index), narrow).width() + 1;
        }
        return Math.max(0, width - 1);
    }

    static Icon glyph(char character, boolean narrow) {
        Icon[] glyphs = narrow ? NARROW_GLYPHS : GLYPHS;
        Icon glyph = character < CHARACTERS ? glyphs[Character.toUpperCase(character)] : null;
        return glyph == null ? glyphs['?'] : glyph;
    }

    private static void read(String drawings, Icon[] glyphs) {
        for (String line : drawings.split("\n", 0)) {
            glyphs[line.charAt(0)] = Icon.of(line.substring(2).split(" ", 0));
        }
    }
}
