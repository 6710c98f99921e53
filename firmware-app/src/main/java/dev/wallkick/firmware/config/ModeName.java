package dev.wallkick.firmware.config;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import java.util.Arrays;
import java.util.List;

/** Reads the value of a {@code --mode} flag. */
public final class ModeName {
    private ModeName() {}

    /** Every mode's id, in the order of {@link Modes#all}. */
    public static List<String> all() {
        return Arrays.stream(Modes.all()).map(Mode::id).toList();
    }

    public static Mode parse(String typed) throws BadInputException {
        Mode mode = Modes.byId(Words.fold(typed));
        if (mode == null || mode.isRace()) {

            throw new BadInputException(
                    "--mode: there is no mode " + Words.quote(typed) + ". Use " + Words.either(all()) + ".");
        }
        return mode;
    }
}
