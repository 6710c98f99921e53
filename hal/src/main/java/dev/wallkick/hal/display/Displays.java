package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Display;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Platform;
import java.util.List;

/** Opens the driver that a display's settings ask for. */
public final class Displays {
    private Displays() {}

    /** Opens the display's link and builds its driver. Nothing is sent until the first frame. */
    public static Display open(DisplaySettings settings, Platform platform) throws HardwareException {
        List<DisplaySettings.Problem> problems = settings.problems();
        if (!problems.isEmpty()) {
            throw new HardwareException(
                    problems.get(0).key() + ": " + problems.get(0).causeAndFix());
        }
        return open(settings, connect(settings, platform), platform.clock());
    }

    /** Opens only the link, for a tool that tries several drivers on it. */
    public static Link connect(DisplaySettings settings, Platform platform) throws HardwareException {
        Connection connection = settings.connection();
        return settings.type().isNetwork()
                ? platform.udp(connection.host(), connection.port())
                : platform.spi(connection.spiBus(), connection.chipSelect(), connection.spiHertz());
    }

    /** Builds the driver on a link that is already open. The settings must have no problems. */
    public static Display open(DisplaySettings settings, Link link, Clock clock) throws HardwareException {
        return settings.type().driver.open(settings, link, clock);
    }
}
