package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.text.BadInputException;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** {@code LongSoak DAYS SEED BUILD}: a line of memory and disk use for each simulated day. Fails if memory grows. */
public final class LongSoak {
    private static final int VISITS_PER_SPELL = 25;
    private static final int SPELLS_PER_DAY = 4;
    private static final long SPELL_MILLIS = TimeUnit.DAYS.toMillis(1) / SPELLS_PER_DAY;
    private static final long LEAST_REST_MILLIS = TimeUnit.HOURS.toMillis(1);

    /** By then every screen has loaded its classes, and a day has ended with the caches that a restart empties full. */
    private static final int SETTLED_DAY = 4;

    private static final int KIB = 1024;
    private static final long ALLOWED_GROWTH_KIB = 128;

    /** The mock card keeps each file's name, and the store each score of the tables in view. */
    private static final int BYTES_PER_SCORE = 512;

    private LongSoak() {}

    public static void main(String[] args) throws BadInputException {
        int days = Integer.parseInt(args[0]);
        Soak soak = new Soak(Build.valueOf(args[2].toUpperCase(Locale.ROOT)), Long.parseLong(args[1]));
        System.out.printf(
                "Heap limit %d KiB. The heap figure leaves out the simulated card.%n",
                Runtime.getRuntime().maxMemory() / KIB);
        System.out.println("day  heap KiB  files  disk KiB  written KiB");
        long settledKib = 0;
        for (int day = 1; day <= days; day++) {
            for (int spell = 1; spell <= SPELLS_PER_DAY; spell++) {
                soak.visits(VISITS_PER_SPELL);
                long left = ((day - 1L) * SPELLS_PER_DAY + spell) * SPELL_MILLIS - soak.millis();
                soak.rest(Math.max(left, LEAST_REST_MILLIS));
            }
            long heapKib = (liveHeapBytes() - soak.bytesUsed()) / KIB;
            System.out.printf(
                    "%3d  %8d  %5d  %8d  %11d%n",
                    day, heapKib, soak.files().size(), soak.bytesUsed() / KIB, soak.bytesWritten() / KIB);
            long besideScoresKib = heapKib - soak.files().size() * BYTES_PER_SCORE / KIB;
            settledKib = day <= SETTLED_DAY ? Math.max(settledKib, besideScoresKib) : settledKib;
            check(
                    besideScoresKib - ALLOWED_GROWTH_KIB <= settledKib,
                    "seed %s: beside the scores, the heap grew from %d KiB",
                    args[1],
                    settledKib);
        }
        soak.tally.counts().forEach((count, value) -> System.out.printf("%-26s %,d%n", count, value));
        soak.tally.seen.forEach((what, times) -> System.out.printf("%-26s %,d%n", what, times));
        System.out.println("Screens seen: " + soak.tally.screens);
    }

    /** The serial collector leaves some dead objects in place, except at every fourth full collection. */
    private static long liveHeapBytes() {
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
