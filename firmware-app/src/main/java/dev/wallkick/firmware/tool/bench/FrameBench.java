package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockPlatform;

/**
 * Whole frames of the attract demo: tick, bot, draw and, whenever the picture has changed, encode. Replays of
 * such games leave the bot out.
 */
final class FrameBench {
    private static final int[][] SIZES = {{32, 32}, {64, 64}, {128, 64}, {256, 128}};
    private static final int WARM_UP_FRAMES = 10_000;
    private static final int FRAMES = 20_000;
    private static final int DEMO_TICKS = 25 * Match.TICKS_PER_SECOND;

    private final MockPlatform platform = new MockPlatform();
    private final Cabinet cabinet;
    private String screen = "demo";
    private long allocatedBytes;

    private FrameBench(int width, int height) throws BadInputException, HardwareException {
        Config config = Config.parse("the benchmark's config", """
                display = { type = "hub75", width = %d, height = %d, host = "127.0.0.1", port = 4048 }
                operator = { dim_after = 0, sleep_after = 0 }
                """.formatted(width, height));
        platform.udpLink("127.0.0.1", 4048).keepOnlyLast();
        cabinet = Cabinet.assemble(config, platform);
    }

    static void measure(BenchReport figures) throws BadInputException, HardwareException {
        for (int[] size : SIZES) {
            new FrameBench(size[0], size[1]).measure(figures, "Frame at " + size[0] + "x" + size[1]);
        }
        FrameBench replayed = new FrameBench(256, 128);
        replayed.screen = "replay";
        replayed.measure(figures, "The same without the bot");
    }

    private void measure(BenchReport figures, String name) throws BadInputException {
        demoFrames(WARM_UP_FRAMES);
        Samples nanos = demoFrames(FRAMES);
        figures.print(
                name,
                "median %.0f us, p99 %.0f us (%.2f%% of a frame), %d bytes allocated in %d frames",
                nanos.median() / 1e3,
                nanos.percentile(99) / 1e3,
                100 * nanos.percentile(99) / BenchReport.FRAME_NANOS,
                allocatedBytes,
                nanos.count());
    }

    /** Attract's other screens pass in between, and neither they nor the changes of screen are counted. */
    private Samples demoFrames(int frames) throws BadInputException {
        Samples nanos = new Samples(frames);
        allocatedBytes = 0;
        while (!nanos.isFull()) {
            if (screen.equals("replay") && nanos.count() % DEMO_TICKS == 0) {
                Recorder game = EngineBench.botGame(Modes.MARATHON, nanos.count(), Pace.BRISK, DEMO_TICKS);
                cabinet.flow().show(game.replay());
            }
            boolean wasDemo = isDemo();
            platform.clock().advance((long) Math.ceil(BenchReport.FRAME_NANOS));
            long bytesBefore = ThreadMeter.allocatedBytes();
            long before = System.nanoTime();
            cabinet.step();
            long elapsed = System.nanoTime() - before;
            if (wasDemo && isDemo()) {
                allocatedBytes += ThreadMeter.allocatedBytes() - bytesBefore;
                nanos.add(elapsed);
            }
        }
        return nanos;
    }

    private boolean isDemo() {
        return cabinet.screenName().equals(screen);
    }
}
