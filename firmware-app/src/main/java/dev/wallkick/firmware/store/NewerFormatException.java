package dev.wallkick.firmware.store;

import java.io.IOException;

/** A score file that a later release wrote. */
final class NewerFormatException extends IOException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int version;

    NewerFormatException(String file, int version) {
        this.file = file;
        this.version = version;
    }

    String file() {
        return file;
    }

    String causeAndFix() {
        return "the file has format " + version + ", and this Wallkick reads up to format " + RecordsFormat.VERSION
                + ". Upgrade Wallkick, or use another state folder.";
    }

    @Override
    public String getMessage() {
        return file + ": " + causeAndFix();
    }
}
