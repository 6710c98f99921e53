package dev.wallkick.firmware.store.sql;

import java.io.IOException;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** SQLite's native code. */
public final class SqliteLibrary {
    private SqliteLibrary() {}

    /** Loads the unpacked library if the launcher names one. Otherwise the driver finds its own, which takes longer. */
    static void load() throws IOException {
        String folder = System.getProperty("org.sqlite.lib.path");
        if (folder != null) {
            try {
                System.load(folder + "/" + System.mapLibraryName("sqlitejdbc"));
                return;
            } catch (UnsatisfiedLinkError unusable) {
                // It may be another Java's.
            }
        }
        try {
            choose();
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError missing) {
            throw new IOException("SQLite cannot be loaded: " + missing.getMessage(), missing);
        }
    }

    /** On 32-bit ARM the driver would go by "uname -m", and find no library for a kernel that says armv8l. */
    private static void choose() {
        if ("arm".equals(System.getProperty("os.arch"))) {
            System.setProperty("org.sqlite.osinfo.architecture", "armv7");
        }
    }

    /** Where in the jar the library is that suits this Java. */
    public static String resource() {
        choose();
        return LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
    }
}
