package dev.wallkick.firmware.tool.setup;

import org.jspecify.annotations.Nullable;

/** The person whom the wizard talks to. */
public interface Terminal {
    /** Shows the text at once, and adds no line end. */
    void print(String text);

    /** Waits for a line, and returns null once the input has ended. */
    @Nullable
    String readLine();

    /** Whether {@link #readLine} would return without waiting. */
    boolean isLineReady();
}
