package dev.wallkick.firmware.render.theme;

import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The shipped themes, and the way in for a maker's own. */
public final class Themes {
    /** The default. It is also what a theme file starts from, so it needs no reading. */
    public static final Theme STANDARD =
            new Theme("standard", Ink.standardColours(), Theme.STANDARD_STACK_PERCENT, false);

    /** The names of the shipped themes, the default first. */
    public static final List<String> NAMES = List.of("standard", "colour-blind", "two-tone", "holiday");

    /** The most that a theme file may hold. */
    public static final int MAX_BYTES = 16 * 1024;

    private Themes() {}

    /** Loads the shipped theme with one of {@link #NAMES}. */
    public static Theme shipped(String name) {
        if (name.equals(STANDARD.name())) {
            return STANDARD;
        }
        String file = name + ".theme";
        try (InputStream resource = Themes.class.getResourceAsStream(file)) {
            if (resource == null) {
                throw new IllegalArgumentException("no theme is shipped as " + name);
            }
            return parse(file, new String(resource.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException | BadInputException e) {
            throw new IllegalStateException("the jar's copy of " + file + " is damaged", e);
        }
    }

    /**
     * Reads the decoded text of a theme file.
     *
     * @param file its name in errors; the theme is named after its last part, less the extension
     */
    public static Theme parse(String file, String text) throws BadInputException {
        return new ThemeReader(file).read(text);
    }
}
