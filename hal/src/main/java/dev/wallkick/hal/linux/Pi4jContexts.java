package dev.wallkick.hal.linux;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.exception.Pi4JException;
import com.pi4j.provider.Provider;
import dev.wallkick.hal.HardwareException;

/**
 * Starts Pi4J quietly, and with one named provider, since detection would swap in mocks on an unknown board.
 */
final class Pi4jContexts {
    private Pi4jContexts() {}

    /**
     * Call before any class of Pi4J loads. Its log repeats what is reported here with a fix, and would load tinylog
     * ahead of the first frame, so it is heard only when {@code -Dtinylog.level@com.pi4j} is given.
     */
    static void silenceLog() {
        if (System.getProperty("tinylog.level@com.pi4j") == null) {
            System.setProperty("slf4j.internal.verbosity", "ERROR");
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        }
    }

    static Context of(Provider<?, ?, ?> provider) {
        return Pi4J.newContextBuilder().noAutoDetect().add(provider).build();
    }

    static void shutDown(Context context) {
        try {
            context.shutdown();
        } catch (Pi4JException ignored) {
            // The kernel frees every device when the process ends.
        }
    }

    static HardwareException nativeCodeFailure(LinkageError failure) {
        return new HardwareException(
                "The native code for GPIO and SPI cannot be loaded. Use Raspberry Pi OS Bookworm or later, and see that "
                        + System.getProperty("java.io.tmpdir") + " is writable and not mounted noexec.",
                failure);
    }
}
