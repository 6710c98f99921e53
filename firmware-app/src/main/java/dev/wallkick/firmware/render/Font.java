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

    /** Glyphs that text falls back on, step by step, when it would not fit. Each step adds to the one before. */
    private static final String[] SQUEEZED_DRAWINGS = {
        "I # # # # #",
        "E ## #. ## #. ##\nF ## #. ## #. #.\nL #. #. #. #. ##",
        "M #.# ### ### #.# #.#\nN ##. #.# #.# #.# #.#\nW #.# #.# ### ### #.#"
    };

    /** The squeeze at which M, N and W lose their shape, and a shorter word is the better choice. */
    static final int TIGHTEST = SQUEEZED_DRAWINGS.length;

    private static final int CHARACTERS = 128;
    private static final Icon[][] GLYPHS = new Icon[TIGHTEST + 1][CHARACTERS];

    static {
        read(DRAWINGS, GLYPHS[0]);
        for (int squeeze = 1; squeeze <= TIGHTEST; squeeze++) {
            System.arraycopy(GLYPHS[squeeze - 1], 0, GLYPHS[squeeze], 0, CHARACTERS);
            read(SQUEEZED_DRAWINGS[squeeze - 1], GLYPHS[squeeze]);
        }
    }

    private Font() {}

    /** The width in pixels at scale 1, with no gap after the last glyph. */
    public static int width(CharSequence text) {
        return width(text, 0);
    }

    /** Whether text fits in a width, if need be with narrower forms of some letters. */
    public static boolean fits(CharSequence text, int width) {
        return width(text, TIGHTEST) <= width;
    }

    static int digitsWidth(int digits) {
        return digits * ADVANCE - 1;
    }

    /** The least squeeze at which text fits in a width, or else the tightest. */
    static int squeeze(CharSequence text, int width) {
        int squeeze = 0;
        while (squeeze < TIGHTEST && width(text, squeeze) > width) {
            squeeze++;
        }
        return squeeze;
    }

    static int width(CharSequence text, int squeeze) {
        int width = 0;
        for (int index = 0; index < text.length(); index++) {
            width += glyph(text.charAt(index), squeeze).width() + 1;
        }
        return Math.max(0, width - 1);
    }

    static Icon glyph(char character, int squeeze) {
        Icon[] glyphs = GLYPHS[squeeze];
        Icon glyph = character < CHARACTERS ? glyphs[Character.toUpperCase(character)] : null;
        return glyph == null ? glyphs['?'] : glyph;
    }

    private static void read(String drawings, Icon[] glyphs) {
        for (String line : drawings.split("\n", 0)) {
            glyphs[line.charAt(0)] = Icon.of(line.substring(2).split(" ", 0));
        }
    }
}
