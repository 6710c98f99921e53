package dev.wallkick.sim.bench;

import dev.wallkick.firmware.bot.Bot;
import dev.wallkick.firmware.bot.Pace;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.replay.Recorder;
import dev.wallkick.firmware.replay.Replay;
import java.util.function.Predicate;

/** Games for tests and pictures to show. */
public final class BotGames {
    private BotGames() {}

    /** The bot's Marathon on that cabinet, until the game ends or the condition holds after a tick. */
    public static Replay marathon(Build build, long seed, Predicate<Match> enough) {
        Match match = new Match(new MatchSetup(Modes.MARATHON, build.rules(), seed));
        Recorder recorder = new Recorder(match);
        Bot bot = new Bot(match, 0, Pace.SHOW);
        while (!match.isOver() && !enough.test(match)) {
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                recorder.apply(input);
            }
            recorder.tick();
        }
        return recorder.replay();
    }
}
