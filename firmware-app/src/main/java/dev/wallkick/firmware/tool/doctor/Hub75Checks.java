package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The checks of the Flaschen-Taschen server behind a HUB75 display. */
record Hub75Checks(LinuxHost host, Findings findings) {
    /** One black pixel on the top layer, where black is transparent, so a game in progress shows nothing of it. */
    private static final byte[] INVISIBLE_FRAME = "P6\n1 1\n255\n\0\0\0\n0 0 15\n".getBytes(StandardCharsets.US_ASCII);

    private static final long REFUSAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** Gives a server that has just been started the time to listen. */
    private static final int TRIES = 10;

    private static final String RESTART = "Run \"sudo systemctl restart " + Hub75Server.UNIT + "\"";

    void checkServer(Connection connection, @Nullable Hub75Server ours, Platform platform) {
        String place = connection.host() + " port " + connection.port();
        String flagsInUse = host.read(Hub75Server.FLAGS_IN_USE);
        try {
            if (isRefused(platform.udp(connection.host(), connection.port()), platform.clock())) {
                findings.fail("HUB75", "Nothing listens on " + place + ".", wayToStart(connection, ours));
            } else if (ours != null && !flagsInUse.isEmpty() && !flagsInUse.equals(ours.flags())) {
                findings.fail("HUB75", "The server runs with other flags than the config gives.", RESTART + ".");
            } else if (connection.isThisMachine()) {
                findings.ok("HUB75", "a server listens on " + place);
            } else {
                findings.ok("HUB75", place + " does not refuse frames");
            }
        } catch (IOException failure) {
            findings.fail("HUB75", "The server is out of reach.", "Sending fails: " + failure.getMessage() + ".");
        }
    }

    /** UDP has no answer but a refusal, which is heard at the next send. */
    private static boolean isRefused(Link link, Clock clock) throws IOException {
        link.send(INVISIBLE_FRAME, INVISIBLE_FRAME.length);
        for (int tries = 0; tries < TRIES; tries++) {
            clock.sleepUntil(clock.nanos() + REFUSAL_NANOS);
            link.send(INVISIBLE_FRAME, INVISIBLE_FRAME.length);
            if (link.takeRefusal() == null) {
                return false;
            }
        }
        return true;
    }

    private String wayToStart(Connection connection, @Nullable Hub75Server ours) {
        if (!connection.isThisMachine()) {
            return "Start the Flaschen-Taschen server on that machine, or check host and port.";
        } else if (!Files.isExecutable(host.path(Hub75Server.PROGRAM))) {
            return "Build the Flaschen-Taschen server, install it as " + Hub75Server.PROGRAM
                    + ", and run \"sudo wallkick setup\".";
        } else if (ours == null) {
            return "Run \"sudo wallkick setup\", or add a [hub75] table, to have the server started at boot.";
        }
        return RESTART + ". If it stops again, \"journalctl -u " + Hub75Server.UNIT + "\" says why.";
    }
}
