package dev.wallkick.firmware.bench;

import dev.wallkick.firmware.cabinet.Appliance;
import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;

/** From a pin to the wire, through the real threads, clock and socket. The pin itself is a variable. */
final class PinBench {
    private static final int GAMES = 3;
    private static final int LEFT_PIN = 5;
    private static final int RIGHT_PIN = 6;

    private PinBench() {}

    static void measure(Figures figures) throws BadInputException, IOException, InterruptedException {
        Samples nanos = new Samples(GAMES * LoopbackWall.PRESSES_PER_GAME);
        while (!nanos.isFull()) {
            playOneGame(nanos);
        }
        figures.printLatency("Press to frame, from a pin", nanos);
    }

    private static void playOneGame(Samples nanos) throws BadInputException, IOException, InterruptedException {
        try (LoopbackWall wall = new LoopbackWall();
                LinuxPlatform linux = LinuxPlatform.withoutState()) {
            String pins = "gpio = { left = " + LEFT_PIN + ", right = " + RIGHT_PIN
                    + ", rotate_cw = 17, rotate_ccw = 27, soft_drop = 16, hard_drop = 26 }";
            Config config = Config.parse("the benchmark's config", wall.displayTable() + pins);
            BenchPlatform platform = new BenchPlatform(linux.clock(), linux.udp(wall.host(), wall.port()));
            Appliance appliance =
                    new Appliance(Cabinet.assemble(config, platform, Launch.of(Modes.MARATHON, 1L)), platform::close);
            new Thread(appliance::run, "frame").start();
            try {
                wall.timePresses(
                        (left, pressed) -> platform.setClosed(left ? LEFT_PIN : RIGHT_PIN, pressed),
                        wall.awaitGhost(),
                        nanos);
            } finally {
                appliance.stop();
            }
        }
    }
}
