package dev.wallkick.hal;

import java.io.IOException;

/** Hardware that cannot be used. The message is for the owner: it gives the cause and the fix. */
public final class HardwareException extends IOException {
    private static final long serialVersionUID = 1;

    public HardwareException(String causeAndFix) {
        super(causeAndFix);
    }

    public HardwareException(String causeAndFix, Throwable cause) {
        super(causeAndFix, cause);
    }
}
