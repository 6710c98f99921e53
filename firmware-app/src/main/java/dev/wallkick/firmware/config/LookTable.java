package dev.wallkick.firmware.config;

import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.text.TypedText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code [look]} and the theme files that it names. */
final class LookTable {
    private final NamedFiles files;
    private final List<Theme> userThemes = new ArrayList<>();
    private final LookSettings settings;

    LookTable(Table table, NamedFiles files) {
        this.files = files;
        Key theme = table.key("theme");
        for (Path file : files.filesIn(table.key("themes"), ".theme")) {
            try {
                userThemes.add(read(file));
            } catch (BadInputException refusal) {
                files.skip(refusal);
            }
        }
        LookSettings usual = LookSettings.DEFAULTS;
        settings = new LookSettings(
                theme(theme),
                table.key("effects").flag(usual.effects()),
                table.key("turn_animation").flag(usual.turnAnimation()),
                table.key("ghost").number(0, LookSettings.MAX_GHOST, usual.ghost()),
                table.key("big_cells").flag(usual.bigCells()));
    }

    LookSettings settings() {
        return settings;
    }

    ThemeShelf themes() {
        return new ThemeShelf(userThemes);
    }

    private Theme theme(Key key) {
        String typed = key.text();
        if (typed != null && (typed.contains(".") || typed.contains("/"))) {
            return fromFile(key);
        }
        return themes().named(key.choice(themes().names(), Themes.STANDARD.name()));
    }

    private Theme fromFile(Key key) {
        Path file = files.file(key);
        try {
            if (file != null) {
                userThemes.add(0, read(file));
                return userThemes.get(0);
            }
        } catch (BadInputException refusal) {
            key.reject(refusal);
        }
        return Themes.STANDARD;
    }

    private static Theme read(Path file) throws BadInputException {
        return Themes.parse(file.toString(), TypedText.read(file, Themes.MAX_BYTES));
    }
}
