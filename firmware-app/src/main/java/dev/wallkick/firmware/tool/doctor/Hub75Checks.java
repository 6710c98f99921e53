package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.hub75.Figures;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The checks of what refreshes a HUB75 display: our own driver, or a Flaschen-Taschen server. */
record Hub75Checks(LinuxHost host, Findings findings) {
    /** One black pixel on the top layer, where black is transparent, so a game in progress shows nothing of it. */
    private static final byte[] INVISIBLE_FRAME = "P6\n1 1\n255\n\0\0\0\n0 0 15\n".getBytes(StandardCharsets.US_ASCII);

    private static final long REFUSAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** Gives a server that has just been started the time to listen. */
    private static final int TRIES = 10;

    /** Below this most people see a panel flicker, if only from the corner of an eye. */
    private static final int STEADY_HERTZ = 100;

    /** A row is due a few hundred microseconds of light in each refresh, so this much more is a flash. */
    private static final int VISIBLE_OVERRUN_MICROS = 500;

    private static final String PROVEN =
            "If it goes on, use the Flaschen-Taschen server: " + Hub75Server.HOW_TO_INSTALL + ".";
    private static final String RESTART = "Run \"sudo systemctl restart " + Hub75Server.UNIT + "\"";

    void checkServer(Connection connection, @Nullable Hub75Server ours, Platform platform) {
        String place = connection.host() + " port " + connection.port();
        String flagsInUse = host.read(Hub75Server.FLAGS_IN_USE);
        boolean builtIn = ours != null && ours.isBuiltIn(host::path);
        Optional<String> obstacle = ours == null ? Optional.empty() : ours.obstacle(host::path);
        if (builtIn && obstacle.isPresent()) {
            findings.fail("HUB75", new HardwareException(obstacle.get()));
            return;
        }
        obstacle.ifPresent(causeAndFix -> findings.warn("HUB75", causeAndFix));
        try {
            if (host.isAtHand() && isRefused(platform.udp(connection.host(), connection.port()), platform.clock())) {
                findings.fail("HUB75", "Nothing listens on " + place + ".", wayToStart(connection, ours));
            } else if (ours != null && !flagsInUse.isEmpty() && !flagsInUse.equals(ours.plan(host::path))) {
                findings.fail(
                        "HUB75",
                        "The panel runs with another driver or other flags than the config gives.",
                        RESTART + ".");
            } else if (!host.isAtHand()) {
                findings.unchecked("HUB75", "--root sends nothing to " + place);
            } else if (builtIn && !flagsInUse.isEmpty()) {
                findings.ok("HUB75", "the built-in driver listens on " + place);
            } else if (connection.isThisMachine()) {
                findings.ok("HUB75", "a server listens on " + place);
            } else {
                findings.unchecked("HUB75", place + " does not refuse frames, but nor would a host that is off");
            }
            if (builtIn) {
                checkFigures(Figures.parse(host.read(Figures.FILE)).orElse(null));
            }
        } catch (IOException failure) {
            findings.fail("HUB75", "The server is out of reach.", "Sending fails: " + failure.getMessage() + ".");
        }
    }

    private void checkFigures(@Nullable Figures figures) {
        if (figures == null || figures.refreshHertz() == 0) {
            findings.unchecked("refresh", "it is measured while the game lights the panel");
            return;
        }
        String rate = figures.refreshHertz() + " Hz";
        if (figures.refreshHertz() >= STEADY_HERTZ) {
            findings.ok("refresh", rate + "; the whole picture would flicker below " + STEADY_HERTZ);
        } else {
            findings.warn(
                    "refresh",
                    rate + ". Below " + STEADY_HERTZ + ", the whole picture flickers.",
                    "Lower slowdown in [hub75], or use shorter chains. " + PROVEN);
        }
        String overrun = "The longest was " + figures.longestOverrunMicros() + " microseconds";
        if (figures.longestOverrunMicros() < VISIBLE_OVERRUN_MICROS) {
            findings.ok(
                    "overrun",
                    "at most " + figures.longestOverrunMicros() + " microseconds; a row would flash from "
                            + VISIBLE_OVERRUN_MICROS);
        } else {
            findings.warn(
                    "overrun", overrun + ". A row that stays lit so long shows as a flash.", againstOverruns(figures));
        }
    }

    private String againstOverruns(Figures figures) {
        if (!figures.realTime()) {
            return "The driver lacks the real-time priority that its service gives it. " + RESTART + ".";
        }
        return BootChange.freesACore(host)
                ? "Stop other busy programs. " + PROVEN
                : BootChange.advice(List.of(BootChange.FREE_CORE)) + " That frees a core for the driver.";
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
        } else if (ours == null) {
            return "Run \"sudo wallkick setup\", or add a [hub75] table, to have the panel refreshed from boot.";
        } else if (!ours.isBuiltIn(host::path) && !Files.isExecutable(host.path(Hub75Server.PROGRAM))) {
            return "Remove driver from [hub75], or " + Hub75Server.HOW_TO_INSTALL + ".";
        }
        return RESTART + ". If it stops again, \"journalctl -u " + Hub75Server.UNIT + "\" says why.";
    }
}
