package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.util.List;

/** Finds the length of a side with few yes-or-no questions, and fewest for the sizes in which panels are sold. */
final class LengthSearch {
    static final List<Integer> USUAL_LEDS = List.of(8, 10, 16, 20, 32, 64, 128, 256);
    static final List<Integer> USUAL_MODULES = List.of(2, 4, 8, 16, 32);

    interface Trial {
        /** Lights this many, and asks whether they cover the side. */
        boolean covers(int length) throws BadInputException, IOException;
    }

    private LengthSearch() {}

    /** Returns the least length that covers the side, which is known to be longer than {@code tooShort}. */
    static int find(int tooShort, List<Integer> usual, Trial trial)
            throws BadInputException, IOException, DeadEndException {
        int fallsShort = tooShort;
        for (int length : usual) {
            if (length > fallsShort) {
                if (trial.covers(length)) {
                    return narrow(fallsShort, length, trial);
                }
                fallsShort = length;
            }
        }
        throw new DeadEndException(
                "The light never reached the edge. Look for a dead LED or a broken joint where it" + " stopped.");
    }

    private static int narrow(int tooShort, int longEnough, Trial trial) throws BadInputException, IOException {
        int fallsShort = tooShort;
        int covers = longEnough;
        // One less than a usual size settles it at once, if that size is right.
        int guess = covers - 1;
        while (covers - fallsShort > 1) {
            if (trial.covers(guess)) {
                covers = guess;
            } else {
                fallsShort = guess;
            }
            guess = (fallsShort + covers) / 2;
        }
        return covers;
    }
}
