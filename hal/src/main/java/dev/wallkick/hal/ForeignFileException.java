package dev.wallkick.hal;

import java.io.IOException;

/** What stands under a name in {@link Storage} is too large or not a file, so no later try will read it either. */
public final class ForeignFileException extends IOException {
    private static final long serialVersionUID = 1;

    public ForeignFileException(String message) {
        super(message);
    }
}
