package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.tool.setup.Prompter.BadAnswerException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a grid of LEDs, tiles or modules, as it hangs. */
record GridSize(int across, int down) {
    static final int LONGEST_SIDE = 256;

    private static final Pattern TYPED = Pattern.compile("(?i)([0-9]+)\\s*(?:[x×*,]|by|\\s)\\s*([0-9]+)");

    /** An empty answer gives no size. */
    static Optional<GridSize> parse(String answer) throws BadAnswerException {
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        Matcher sides = TYPED.matcher(answer);
        if (!sides.matches()) {
            throw new BadAnswerException("Type the number across, an x and the number down, or nothing.");
        }
        return Optional.of(new GridSize(
                Prompter.number(sides.group(1), 1, LONGEST_SIDE), Prompter.number(sides.group(2), 1, LONGEST_SIDE)));
    }

    GridSize turned() {
        return new GridSize(/* across= */ down, /* down= */ across);
    }

    GridSize times(GridSize other) {
        return new GridSize(across * other.across, down * other.down);
    }

    int area() {
        return across * down;
    }
}
