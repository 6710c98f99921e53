package dev.wallkick.sim.machine;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/** Times the worst seek, one frame back from the end of an 80-minute replay, up to the new picture. */
public final class SeekBenchmark {
    private static final int TICKS = 80 * 60 * Match.TICKS_PER_SECOND;
    private static final int SEEKS = 21;

    private SeekBenchmark() {}

    public static void main(String[] args) throws BadInputException, IOException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Replay replay = BotGames.endless(Build.builtIn(), TICKS);
        long[] wall = new long[SEEKS + 1];
        long[] cpu = new long[SEEKS + 1];
        try (Simulator bench = new Simulator(Build.builtIn(), Programme.of(replay), new MockStorage())) {
            for (int seek = 0; seek <= SEEKS; seek++) {
                long wallBefore = System.nanoTime();
                long cpuBefore = threads.getCurrentThreadCpuTime();
                bench.seek(replay.ticks() - seek);
                while (bench.isSeeking()) {
                    bench.advance(0);
                }
                bench.snapshot();
                cpu[seek] = (threads.getCurrentThreadCpuTime() - cpuBefore) / 1_000_000;
                wall[seek] = (System.nanoTime() - wallBefore) / 1_000_000;
            }
        }
        System.out.printf("A replay of %d ticks%n", replay.ticks());
        report("wall clock", wall);
        report("thread CPU", cpu);
    }

    private static void report(String clock, long[] millis) {
        Arrays.sort(millis, 1, millis.length);
        System.out.printf(
                "%s: on to the end %d ms; back, median %d ms, slowest %d ms%n",
                clock, millis[0], millis[1 + SEEKS / 2], millis[SEEKS]);
    }
}
