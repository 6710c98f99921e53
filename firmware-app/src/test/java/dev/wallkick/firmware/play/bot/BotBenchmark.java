package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/** The bot's long runs. Run it without arguments to see them. */
public final class BotBenchmark {
    /** Keep the seeds from here on out of any tuning of the weights. */
    private static final int FIRST_UNTUNED_SEED = 7_000_001;

    private static final int TIMED_TICKS = 20_000;
    private static final int TIMED_ROUNDS = 4;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private BotBenchmark() {}

    public static void main(String[] args) {
        switch (args.length == 0 ? "" : args[0]) {
            case "marathon" -> marathon(Integer.parseInt(args[1]));
            case "attack" -> attack(Integer.parseInt(args[1]));
            case "endless" -> endless(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
            case "versus" -> versus(Integer.parseInt(args[1]));
            case "time" -> time();
            default ->
                System.err.println(
                        "Arguments: marathon GAMES, attack GAMES, endless GAMES LINES, versus GAMES or time");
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

    /** The game is the same each time, so a tick's least time leaves out warming up and other processes. */
    private static void time() {
        for (Pace pace : new Pace[] {Pace.FULL, Pace.SHOW}) {
            long[] nanos = new long[TIMED_TICKS];
            Arrays.fill(nanos, Long.MAX_VALUE);
            for (int round = 0; round < TIMED_ROUNDS; round++) {
                timeEachTick(pace, nanos);
            }
            Arrays.sort(nanos);
            System.out.printf(
                    "%s: microseconds of CPU a tick, the least of %d rounds: p99 %d, worst %d%n",
                    pace, TIMED_ROUNDS, nanos[TIMED_TICKS * 99 / 100] / 1000, nanos[TIMED_TICKS - 1] / 1000);
        }
    }

    private static void timeEachTick(Pace pace, long[] leastNanos) {
        Match match = new Match(new MatchSetup(Modes.ENDLESS, Rules.STANDARD, 1));
        Bot bot = new Bot(match, 0, pace);
        for (int tick = 0; tick < leastNanos.length; tick++) {
            long start = THREADS.getCurrentThreadCpuTime();
            Games.tick(match, bot);
            leastNanos[tick] = Math.min(leastNanos[tick], THREADS.getCurrentThreadCpuTime() - start);
        }
    }
}
