package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** The engine alone, fed with the bot's recorded buttons, and the cost of verifying a replay. */
final class EngineBench {
    private static final int GAMES = 10;
    private static final int WARM_UP_ROUNDS = 200;
    private static final int ROUNDS = 41;
    private static final int SHORT_REPLAY_TICKS = 15_000;

    private EngineBench() {}

    static void measure(BenchReport figures) throws BadInputException {
        List<Replay> replays = new ArrayList<>();
        int ticks = 0;
        int pieces = 0;
        for (int seed = 1; seed <= GAMES; seed++) {
            Recorder game = botGame(Modes.MARATHON, seed, Pace.MEDIUM, Replay.MAX_TICKS);
            replays.add(game.replay());
            ticks += game.match().ticks();
            pieces += game.match().game(0).stats().pieces();
        }
        Samples nanos = new Samples(ROUNDS);
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            long before = ThreadMeter.cpuNanos();
            for (Replay replay : replays) {
                new Playback(replay).runToEnd();
            }
            if (round >= 0) {
                nanos.add(ThreadMeter.cpuNanos() - before);
            }
        }
        figures.print(
                "Engine", "%.0f ns a frame, at %.0f frames a piece", nanos.median() / ticks, (double) ticks / pieces);
        measureVerifying(figures, SHORT_REPLAY_TICKS);
        measureVerifying(figures, 10 * SHORT_REPLAY_TICKS);
    }

    /** Endless starts at its top speed here, so that a long game is as busy as a short one. */
    private static void measureVerifying(BenchReport figures, int ticks) throws BadInputException {
        Recorder game = botGame(Modes.ENDLESS, 1, Pace.FULL, ticks);
        byte[] file = ReplayFormat.write(game.replay());
        Samples nanos = new Samples(ROUNDS);
        Samples bytes = new Samples(ROUNDS);
        while (!nanos.isFull()) {
            long bytesBefore = ThreadMeter.allocatedBytes();
            long before = ThreadMeter.cpuNanos();
            new Playback(ReplayFormat.read(file, "the benchmark's replay")).runToEnd();
            nanos.add(ThreadMeter.cpuNanos() - before);
            bytes.add(ThreadMeter.allocatedBytes() - bytesBefore);
        }
        figures.print(
                "Verifying " + game.match().ticks() + " ticks",
                "%.2f ms, %.0f bytes of heap for a file of %d",
                nanos.median() / 1e6,
                bytes.median(),
                file.length);
    }

    static Recorder botGame(Mode mode, long seed, Pace pace, int maxTicks) {
        Rules rules = mode.equals(Modes.ENDLESS) ? Rules.STANDARD.withStartLevel(20) : Rules.STANDARD;
        Recorder recorder = new Recorder(new Match(new MatchSetup(mode, rules, seed)));
        Match match = recorder.match();
        Bot bot = new Bot(match, 0, pace);
        while (!match.isOver() && match.ticks() < maxTicks) {
            InputFeed.drain(bot, recorder::apply);
            recorder.tick();
        }
        return recorder;
    }
}
