package dev.wallkick.sim.machine;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.Replay;
import java.util.function.Predicate;

/** Games for tests and pictures to show. */
public final class BotGames {
    private BotGames() {}

    /** The bot's Marathon on that cabinet, until the game ends or the condition holds after a tick. */
    public static Replay marathon(Build build, long seed, Predicate<Match> enough) {
        return played(new MatchSetup(Modes.MARATHON, build.rules(), seed), enough);
    }

    /** A game of that length, without gravity so that the bot lasts. */
    static Replay endless(Build build, int ticks) {
        return played(weightless(build), match -> match.ticks() == ticks);
    }

    /** As long, but quick to make: four pieces are dropped, the last of them near the end. */
    static Replay idle(Build build, int ticks) {
        Recorder recorder = new Recorder(new Match(weightless(build)));
        for (int left = ticks; left > 0; left--) {
            if (left % (ticks / 4) == Match.TICKS_PER_SECOND) {
                recorder.apply(Input.of(0, Action.HARD_DROP, true));
                recorder.apply(Input.of(0, Action.HARD_DROP, false));
            }
            recorder.tick();
        }
        return recorder.replay();
    }

    private static MatchSetup weightless(Build build) {
        return new MatchSetup(
                Modes.ENDLESS,
                build.rules().withHandling(build.rules().handling().withGravity(false)),
                1);
    }

    private static Replay played(MatchSetup setup, Predicate<Match> enough) {
        Match match = new Match(setup);
        Recorder recorder = new Recorder(match);
        Bot bot = new Bot(match, 0, Pace.HARD);
        while (!match.isOver() && !enough.test(match)) {
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                recorder.apply(input);
            }
            recorder.tick();
        }
        return recorder.replay();
    }
}
