package dev.wallkick.firmware.store;

import java.io.IOException;

/** A score file that a later release wrote. */
public final class NewerFormatException extends IOException {
    private static final long serialVersionUID = 1;

    NewerFormatException(String file, int version) {
        super(file + " has format " + version + ", and this Wallkick reads format " + RecordsFormat.VERSION
                + ". Upgrade Wallkick, or use another state folder.");
    }
}
