package dev.wallkick.firmware.store.sql;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A database holds something that cannot have been written to it. */
public final class DamageException extends IOException {
    private static final long serialVersionUID = 1;

    DamageException(String path, @Nullable Throwable cause) {
        super(path + ": the file is damaged", cause);
    }
}
