package dev.wallkick.firmware.store.value;

import java.io.IOException;

/** A score file that a later release wrote. */
public final class NewerFormatException extends IOException {
    /** The format that this release writes. */
    public static final int FORMAT = 3;

    private static final long serialVersionUID = 1;

    public final String file;
    public final String causeAndFix;

    public NewerFormatException(String file, int version) {
        this.file = file;
        causeAndFix = "the file has format " + version + ", and this Wallkick reads up to format " + FORMAT
                + ". Upgrade Wallkick, or use another state folder.";
    }

    @Override
    public String getMessage() {
        return file + ": " + causeAndFix;
    }
}
