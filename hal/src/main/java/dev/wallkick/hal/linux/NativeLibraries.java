package dev.wallkick.hal.linux;

import com.sun.jna.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The jar's native code. The package unpacks it at install, so that no start has to unpack it into /tmp. */
public final class NativeLibraries {
    private static final String PI4J_FOLDER = "pi4j.library.path";
    private static final String GPIOD = "libgpiod.so";

    private NativeLibraries() {}

    /** Writes JNA's library into the folder, and on ARM also Pi4J's. */
    public static void unpackInto(Path folder) throws IOException {
        unpack("/com/sun/jna/" + Platform.RESOURCE_PREFIX + "/libjnidispatch.so", folder);
        if (Platform.isARM()) {
            String pi4j = "/lib/" + (Platform.is64Bit() ? "aarch64" : "armhf") + "/pi4j-gpiod/";
            unpack(pi4j + GPIOD, folder);
            unpack(pi4j + "libpi4j-gpiod.so", folder);
        }
    }

    /** Writes one library of the jar into the folder, and fails unless it then loads. */
    public static void unpack(String resource, Path folder) throws IOException {
        Path file = folder.toAbsolutePath().resolve(Path.of(resource).getFileName());
        try (InputStream library = NativeLibraries.class.getResourceAsStream(resource)) {
            if (library == null) {
                throw new IOException("This jar has no " + resource);
            }
            Files.copy(library, file);
        }
        System.load(file.toString());
    }

    /** Unlike JNA, Pi4J would not go back to its own copy if the unpacked one is for another Java. */
    static void passOverUnusablePi4j() {
        String folder = System.getProperty(PI4J_FOLDER, "");
        try {
            if (folder.startsWith("/")) {
                System.load(folder + "/" + GPIOD);
            }
        } catch (UnsatisfiedLinkError unusable) {
            System.clearProperty(PI4J_FOLDER);
        }
    }
}
