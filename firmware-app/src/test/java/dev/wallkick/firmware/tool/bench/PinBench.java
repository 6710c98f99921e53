package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.cabinet.Appliance;
import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.linux.LinuxPlatform;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicInteger;

/** From a pin to the panel, through the real threads and clock. The pin itself is a variable. */
final class PinBench {
    private static final int GAMES = 5;
    private static final int LEFT_PIN = 5;
    private static final int RIGHT_PIN = 6;
    private static final String PINS = "gpio = { left = " + LEFT_PIN + ", right = " + RIGHT_PIN
            + ", rotate_cw = 17, rotate_ccw = 27, soft_drop = 16, hard_drop = 26 }";

    private PinBench() {}

    static void measure(BenchReport figures) throws BadInputException, IOException, InterruptedException {
        Samples nanos = new Samples(GAMES * Wall.PRESSES_PER_GAME);
        while (!nanos.isFull()) {
            try (LoopbackWall wall = new LoopbackWall();
                    LinuxPlatform linux = LinuxPlatform.withoutState()) {
                Link link = linux.udp(wall.host(), wall.port());
                playOneGame(wall, wall.displayTable(), linux.clock(), link, nanos);
            }
        }
        figures.printLatency("Press to frame, from a pin", nanos);
    }

    /** To the moment when the last LED of a WS2812 panel latches. */
    static void measureWithWire(BenchReport figures, int width, int height)
            throws BadInputException, IOException, InterruptedException {
        Samples nanos = new Samples(GAMES * Wall.PRESSES_PER_GAME);
        long wireNanos = 0;
        while (!nanos.isFull()) {
            try (LinuxPlatform linux = LinuxPlatform.withoutState()) {
                StripWall wall = new StripWall(width, height);
                playOneGame(wall, wall.displayTable(), linux.clock(), wall, nanos);
                wireNanos = wall.wireNanos();
            }
        }
        figures.print(
                "Press to last LED, " + width + "x" + height,
                "median %.2f ms, of which the wire takes %.2f; p99 %.2f ms, %d presses",
                nanos.median() / 1e6,
                wireNanos / 1e6,
                nanos.percentile(99) / 1e6,
                nanos.count());
    }

    private static void playOneGame(Wall wall, String displayTable, Clock clock, Link display, Samples nanos)
            throws BadInputException, IOException, InterruptedException {
        Config config = Config.parse("the benchmark's config", displayTable + PINS);
        AtomicInteger closedPin = new AtomicInteger();
        Platform platform = inRealTime(clock, display, closedPin);
        Appliance appliance =
                new Appliance(Cabinet.assemble(config, platform, Launch.of(Modes.MARATHON, 1L)), platform::close);
        new Thread(appliance::run, "frame").start();
        try {
            wall.timePresses(
                    (left, pressed) -> closedPin.set(!pressed ? 0 : left ? LEFT_PIN : RIGHT_PIN),
                    wall.awaitGhost(),
                    nanos);
        } finally {
            appliance.stop();
        }
    }

    /** The mocks, but for what has to run in real time on several threads. */
    static Platform inRealTime(Clock clock, Link display, AtomicInteger closedPin) {
        MockPlatform mocks = new MockPlatform();
        return (Platform) Proxy.newProxyInstance(
                Platform.class.getClassLoader(),
                new Class<?>[] {Platform.class},
                (proxy, method, args) -> switch (method.getName()) {
                    case "clock" -> clock;
                    case "awaitPinChange" -> clock.nanos();
                    case "udp", "spi" -> display;
                    case "pin" -> (Pin) () -> closedPin.get() != (int) args[0];
                    default -> method.invoke(mocks, args);
                });
    }
}
