package dev.wallkick.firmware.render;

/**
 * The place of one figure, such as the score.
 *
 * @param value one line of text high, or two where a long number must wrap
 * @param scale the size of a font pixel
 */
record Readout(Box label, Box value, int scale) {
    static final Readout NONE = new Readout(Box.NONE, Box.NONE, 1);

    int lines() {
        return (value.height() / scale + 1) / Font.LINE;
    }

    int charactersPerLine() {
        return (value.width() / scale + 1) / Font.ADVANCE;
    }
}
