package dev.wallkick.firmware.tool.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** The package runs this at install, so that no start has to unpack SQLite's native library into /tmp. */
public final class UnpackSqlite {
    private UnpackSqlite() {}

    /** Writes the library that suits this Java to the file named, and fails unless it then loads. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]).toAbsolutePath();
        String name = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = UnpackSqlite.class.getResourceAsStream(name)) {
            if (library == null) {
                throw new IOException("This jar has no " + name);
            }
            Files.copy(library, file);
        }
        System.load(file.toString());
    }
}
