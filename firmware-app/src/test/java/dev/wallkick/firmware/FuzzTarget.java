package dev.wallkick.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Jazzer's entry point, which .ci/checks/fuzz runs once for each reader. */
public final class FuzzTarget {
    private static final FuzzedReader READER =
            FuzzedReader.valueOf(System.getProperty("reader").toUpperCase(Locale.ROOT));
    private static final Path SCRATCH = Path.of(System.getProperty("scratch"));

    private FuzzTarget() {}

    /** Loading and instrumenting the classes must not count against the first input's time. */
    public static void fuzzerInitialize() throws IOException {
        fuzzerTestOneInput(new byte[0]);
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        try {
            READER.read(bytes, SCRATCH);
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContain("\u001B", "\0", "\r", "\tat ");
        }
    }
}
