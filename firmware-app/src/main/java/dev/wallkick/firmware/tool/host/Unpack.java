package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.store.sql.SqliteLibrary;
import dev.wallkick.hal.linux.NativeLibraries;
import java.io.IOException;
import java.nio.file.Path;

/** {@code Unpack FOLDER}, which the package runs at install: writes out the native libraries that suit this Java. */
public final class Unpack {
    private Unpack() {}

    public static void main(String[] args) throws IOException {
        NativeLibraries.unpackInto(Path.of(args[0]));
        NativeLibraries.unpack(SqliteLibrary.resource(), Path.of(args[0]));
    }
}
