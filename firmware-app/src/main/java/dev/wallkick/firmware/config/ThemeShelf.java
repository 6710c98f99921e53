package dev.wallkick.firmware.config;

import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.render.theme.Themes;
import java.util.ArrayList;
import java.util.List;

/** The themes that the service menu offers: the shipped ones, and those read from the user's files. */
public record ThemeShelf(List<Theme> fromFiles) {
    public ThemeShelf {
        fromFiles = List.copyOf(fromFiles);
    }

    public List<String> names() {
        List<String> names = new ArrayList<>(Themes.NAMES);
        for (Theme theme : fromFiles) {
            if (!names.contains(theme.name())) {
                names.add(theme.name());
            }
        }
        return names;
    }

    /** Finds one of {@link #names}; a file hides a shipped theme of its name. It may parse, so keep the result. */
    public Theme named(String name) {
        for (Theme theme : fromFiles) {
            if (theme.name().equals(name)) {
                return theme;
            }
        }
        return Themes.shipped(name);
    }
}
