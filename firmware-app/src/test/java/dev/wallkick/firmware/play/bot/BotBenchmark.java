package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;

/** The bot's long runs. Run it without arguments to see them. */
public final class BotBenchmark {
    /** Keep the seeds from here on out of any tuning of the weights. */
    private static final int FIRST_UNTUNED_SEED = 7_000_001;

    private static final int TIMED_TICKS = 10_000;
    private static final int TIMED_ROUNDS = 4;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private interface Tick {
        void run() throws ReflectiveOperationException;
    }

    private BotBenchmark() {}

    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "" : args[0]) {
            case "marathon" -> marathon(Integer.parseInt(args[1]));
            case "attack" -> attack(Integer.parseInt(args[1]));
            case "endless" -> endless(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
            case "versus" -> versus(Integer.parseInt(args[1]));
            case "release2" -> releaseTwo(jar(args[1]), Pace.valueOf(args[2]), Integer.parseInt(args[3]));
            case "time" -> time(jar(args[1]));
            default ->
                System.err.println("Arguments: marathon GAMES, attack GAMES, endless GAMES LINES, versus GAMES,"
                        + " release2 JAR PACE GAMES or time JAR. JAR is the wallkick.jar of release 1.1.0.");
        }
    }

    private static void marathon(int games) {
        int finished = 0;
        long spins = 0;
        long score = 0;
        for (int seed = 1; seed <= games; seed++) {
            Match match = Games.botPlays(Modes.MARATHON, Rules.STANDARD, seed, Pace.FULL, Integer.MAX_VALUE);
            Stats stats = match.game(0).stats();
            finished += match.isCompleted() ? 1 : 0;
            spins += stats.tSpins();
            score += stats.score();
        }
        System.out.printf(
                "finished %d of %d; on average %.1f T-spin clears and %d points%n",
                finished, games, (double) spins / games, score / games);
    }

    private static void attack(int games) {
        double sum = 0;
        double sumOfSquares = 0;
        for (int seed = FIRST_UNTUNED_SEED; seed < FIRST_UNTUNED_SEED + games; seed++) {
            Stats stats = Games.botPlays(Modes.MARATHON, Rules.STANDARD, seed, Pace.FULL, 100)
                    .game(0)
                    .stats();
            double rows = (double) stats.attack() / stats.pieces();
            sum += rows;
            sumOfSquares += rows * rows;
        }
        double mean = sum / games;
        double standardError = Math.sqrt((sumOfSquares / games - mean * mean) / (games - 1));
        System.out.printf(
                "%.3f rows sent for each piece over the first 100 lines, standard error %.3f%n", mean, standardError);
    }

    private static void endless(int games, int mostLines) {
        int[] lines = new int[games];
        for (int seed = 1; seed <= games; seed++) {
            Match match = Games.botPlays(Modes.ENDLESS, Rules.STANDARD, seed, Pace.FULL, mostLines);
            lines[seed - 1] = Math.min(mostLines, match.game(0).stats().lines());
        }
        Arrays.sort(lines);
        System.out.printf("median %d lines, stopped at %d: %s%n", lines[games / 2], mostLines, Arrays.toString(lines));
    }

    private static void versus(int games) {
        Pace[] paces = {Pace.EASY, Pace.MEDIUM, Pace.HARD};
        for (int weaker = 0; weaker + 1 < paces.length; weaker++) {
            int wins = 0;
            for (int seed = 1; seed <= games; seed++) {
                Match match = new Match(new MatchSetup(Modes.VERSUS, Rules.STANDARD, seed));
                Games.playOut(match, new Bot(match, 0, paces[weaker + 1]), new Bot(match, 1, paces[weaker]));
                wins += match.winner() == 0 ? 1 : 0;
            }
            System.out.printf("%s beat %s in %d of %d%n", paces[weaker + 1], paces[weaker], wins, games);
        }
    }

    private static ClassLoader jar(String path) throws IOException {
        return new URLClassLoader(new URL[] {Path.of(path).toRealPath().toUri().toURL()}, null);
    }

    private static void releaseTwo(ClassLoader jar, Pace pace, int games) throws ReflectiveOperationException {
        int wins = 0;
        double minutes = 0;
        int[] pieces = new int[2];
        int[] rows = new int[2];
        for (int seed = FIRST_UNTUNED_SEED; seed < FIRST_UNTUNED_SEED + games; seed++) {
            int side = seed % 2;
            Match match = new ReleaseTwo(jar, Modes.VERSUS, seed, 1 - side, pace).playAgainst(pace, side);
            wins += match.winner() == side ? 1 : 0;
            minutes += match.ticks() / 60.0 / Match.TICKS_PER_SECOND;
            for (int who = 0; who < 2; who++) {
                pieces[who] += match.game(side ^ who).stats().pieces();
                rows[who] += match.game(side ^ who).stats().attack();
            }
        }
        System.out.printf(
                "%s won %d of %d. A minute: %.0f pieces against %.0f, and %.1f rows past the defence against %.1f%n",
                pace, wins, games, pieces[0] / minutes, pieces[1] / minutes, rows[0] / minutes, rows[1] / minutes);
    }

    /** The game is the same each time, so a tick's least time leaves out warming up and other processes. */
    private static void time(ClassLoader jar) throws Exception {
        for (Pace pace : new Pace[] {Pace.FULL, Pace.HARD}) {
            long[] now = new long[TIMED_TICKS];
            Arrays.fill(now, Long.MAX_VALUE);
            long[] then = now.clone();
            for (int round = 0; round < TIMED_ROUNDS; round++) {
                Match match = new Match(new MatchSetup(Modes.ENDLESS, Rules.STANDARD, 1));
                Bot bot = new Bot(match, 0, pace);
                ReleaseTwo old = new ReleaseTwo(jar, Modes.ENDLESS, 1, 0, pace);
                timeEachTick(() -> Games.tick(match, bot), now);
                timeEachTick(old::tick, then);
            }
            System.out.printf(
                    "%s: microseconds of CPU a tick, the least of %d rounds: %s; release 2: %s%n",
                    pace, TIMED_ROUNDS, summary(now), summary(then));
        }
    }

    private static void timeEachTick(Tick tick, long[] leastNanos) throws ReflectiveOperationException {
        for (int index = 0; index < leastNanos.length; index++) {
            long start = THREADS.getCurrentThreadCpuTime();
            tick.run();
            leastNanos[index] = Math.min(leastNanos[index], THREADS.getCurrentThreadCpuTime() - start);
        }
    }

    private static String summary(long[] nanos) {
        Arrays.sort(nanos);
        return "mean %d, p99 %d, worst %d"
                .formatted(
                        Arrays.stream(nanos).sum() / TIMED_TICKS / 1000,
                        nanos[TIMED_TICKS * 99 / 100] / 1000,
                        nanos[TIMED_TICKS - 1] / 1000);
    }
}
