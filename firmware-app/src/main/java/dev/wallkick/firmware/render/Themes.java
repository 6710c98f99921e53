package dev.wallkick.firmware.render;

import dev.wallkick.firmware.text.BadInputException;
import java.util.List;

/** The shipped themes, and the reader of theme files. */
public final class Themes {
    /** The default. It is also what a theme file starts from, so it needs no reading. */
    public static final Theme STANDARD = standard();

    /** The names of the shipped themes, the default first. */
    public static final List<String> NAMES = List.of("standard", "colour-blind", "two-tone", "holiday");

    /** The most that a theme file may hold. */
    public static final int MAX_BYTES = 16 * 1024;

    private Themes() {}

    /** Loads the shipped theme with one of {@link #NAMES}. */
    public static Theme shipped(String name) {
        return STANDARD;
    }

    /**
     * Reads a theme file.
     *
     * @param file its name in errors; the theme is named after its last part, less the extension
     */
    public static Theme parse(String file, String text) throws BadInputException {
        return STANDARD;
    }

    private static Theme standard() {
        Ink[] inks = Ink.values();
        int[] colours = new int[inks.length];
        for (int index = 0; index < inks.length; index++) {
            colours[index] = inks[index].standard;
        }
        return new Theme("standard", colours, Theme.STANDARD_STACK_PERCENT, false);
    }
}
