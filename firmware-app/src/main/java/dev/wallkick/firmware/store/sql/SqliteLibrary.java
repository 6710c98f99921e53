package dev.wallkick.firmware.store.sql;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** SQLite's native code. The package unpacks it at install, so that no start has to unpack it into /tmp. */
public final class SqliteLibrary {
    private SqliteLibrary() {}

    /** On 32-bit ARM the driver would go by "uname -m", and find no library for a kernel that says armv8l. */
    static void choose() {
        if ("arm".equals(System.getProperty("os.arch"))) {
            System.setProperty("org.sqlite.osinfo.architecture", "armv7");
        }
    }

    /** Writes the library that suits this Java to the file named, and fails unless it then loads. */
    public static void main(String[] args) throws IOException {
        choose();
        Path file = Path.of(args[0]).toAbsolutePath();
        String name = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = SqliteLibrary.class.getResourceAsStream(name)) {
            if (library == null) {
                throw new IOException("This jar has no " + name);
            }
            Files.copy(library, file);
        }
        System.load(file.toString());
    }
}
