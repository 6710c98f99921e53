package dev.wallkick.firmware.render.canvas;

import org.jspecify.annotations.Nullable;

/** One size and cut of type. Small letters show as capitals. */
public final class Face {
    private static final int CHARACTERS = 128;

    /** What {@link #width} gives for text with a character that the face lacks. */
    private static final int NEVER_FITS = Integer.MAX_VALUE;

    private final @Nullable Icon[] glyphs;
    private final Icon leadingOne;
    private final int gap;
    final int scale;

    private Face(@Nullable Icon[] glyphs, Icon leadingOne, int gap, int scale) {
        this.glyphs = glyphs;
        this.leadingOne = leadingOne;
        this.gap = gap;
        this.scale = scale;
    }

    /** Takes one glyph to a line: the character, then its rows. A face with a {@code ?} shows it for strangers. */
    static Face of(String drawings) {
        return new Face(new Icon[CHARACTERS], Icon.of("#"), 1, 1).with(drawings);
    }

    /** This face with some glyphs drawn another way. */
    Face with(String drawings) {
        @Nullable Icon[] changed = glyphs.clone();
        Icon one = leadingOne;
        for (String line : drawings.split("\n", 0)) {
            Icon glyph = Icon.of(line.substring(2).split(" ", 0));
            changed[line.charAt(0)] = glyph;
            changed[Character.toLowerCase(line.charAt(0))] = glyph;
            one = line.charAt(0) == '1' ? glyph : one;
        }
        return new Face(changed, one, gap, scale);
    }

    /** Only a text's first 1 is narrowed, so that a running number keeps its width. */
    Face withLeadingOne(Icon one) {
        return new Face(glyphs, one, gap, scale);
    }

    /** Twice the size, with its slopes and corners filled in. */
    Face doubled() {
        @Nullable Icon[] larger = new Icon[CHARACTERS];
        for (int character = 0; character < CHARACTERS; character++) {
            Icon glyph = glyphs[character];
            larger[character] = glyph == null ? null : glyph.doubled();
        }
        return new Face(larger, leadingOne.doubled(), 2 * gap, scale);
    }

    /** With each pixel as a square of that side. */
    Face scaled(int side) {
        return new Face(glyphs, leadingOne, gap, side);
    }

    int height() {
        return leadingOne.height() * scale;
    }

    /** From the left of a glyph to the left of the next. */
    int advance(Icon glyph) {
        return (glyph.width() + gap) * scale;
    }

    /** With no gap after the last glyph. */
    public int width(CharSequence text) {
        int width = 0;
        for (int index = 0; index < text.length(); index++) {
            Icon glyph = glyph(text, index);
            if (glyph == null) {
                return NEVER_FITS;
            }
            width += advance(glyph);
        }
        return Math.max(0, width - gap * scale);
    }

    public @Nullable Icon glyph(CharSequence text, int index) {
        char character = text.charAt(index);
        if (index == 0 && character == '1') {
            return leadingOne;
        }
        Icon glyph = character < CHARACTERS ? glyphs[character] : null;
        return glyph == null ? glyphs['?'] : glyph;
    }
}
