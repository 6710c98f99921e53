package dev.wallkick.firmware.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.internal.doctor.Examination;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;

/** {@code wallkick doctor}, for programs. */
public final class Doctor {
    private final Examination examination;

    public Doctor(Config config, LinuxHost host, PrintWriter out) {
        examination = new Examination(config, host, out);
    }

    /** Prints every check, then tests the LEDs and buttons for a time. Returns whether no fault was found. */
    public boolean examine(Path state, Platform platform, Duration liveTime) {
        return examination.examine(state, platform, liveTime);
    }
}
