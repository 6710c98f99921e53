package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.cabinet.Appliance;
import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.web.Lobby;
import dev.wallkick.firmware.web.ScriptedPad;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** From a pad's post to the panel, through the real server, threads and clock. The clock stops after the answer. */
final class TouchBench {
    private static final int GAMES = 5;

    private TouchBench() {}

    static void measure(BenchReport figures) throws Exception {
        Samples nanos = new Samples(GAMES * Wall.PRESSES_PER_GAME);
        while (!nanos.isFull()) {
            try (LoopbackWall wall = new LoopbackWall();
                    LinuxPlatform linux = LinuxPlatform.withoutState()) {
                playOneGame(
                        wall,
                        PinBench.inRealTime(linux.clock(), linux.udp(wall.host(), wall.port()), new AtomicInteger()),
                        nanos);
            }
        }
        figures.printLatency("Touch to frame, from a phone", nanos);
        figures.print(
                "Load average",
                "%.1f",
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }

    private static void playOneGame(LoopbackWall wall, Platform platform, Samples nanos) throws Exception {
        int port;
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
        String phones = "scoreboard = { listen = '127.0.0.1:" + port + "', phones = true }";
        Config config = Config.parse("the benchmark's config", wall.displayTable() + phones);
        Cabinet cabinet = Cabinet.assemble(config, platform, Launch.of(Modes.MARATHON, 1L));
        Appliance appliance = new Appliance(cabinet, platform::close);
        new Thread(appliance::run, "frame").start();
        cabinet.serveScoreboard(name -> name);
        try {
            int floor = wall.awaitGhost();
            ScriptedPad pad = new ScriptedPad(port);
            while (!joins(pad, Objects.requireNonNull(cabinet.lobby()))) {
                Thread.sleep(20);
            }
            wall.timePresses(
                    (left, pressed) -> {
                        if (!pad.report((pressed ? " +" : " -") + (left ? "left" : "right"))) {
                            throw new IOException("The benchmark stalled. Run it again on an idle machine.");
                        }
                    },
                    floor,
                    nanos);
        } finally {
            appliance.stop();
        }
    }

    private static boolean joins(ScriptedPad pad, Lobby lobby) throws IOException {
        var invitation = lobby.invitation;
        try {
            if (invitation != null) {
                pad.join(invitation.code());
            }
            return invitation != null;
        } catch (ConnectException notYetListening) {
            return false;
        }
    }
}
