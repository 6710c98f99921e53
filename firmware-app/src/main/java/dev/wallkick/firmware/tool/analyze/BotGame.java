package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.play.drill.SearchAllowance;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One game that the bot plays unpaced, on the standard rules. */
public final class BotGame {
    /** The bot seldom loses, so a game that has no end of its own stops here unless it is told otherwise. */
    public static final int DEFAULT_LINES = 5000;

    private final Recorder recorder;
    private final InputSource[] players;

    private BotGame(Match match, InputSource... players) {
        recorder = new Recorder(match);
        this.players = players;
    }

    /** In Versus it meets the medium bot. In drill mode the seed picks a shipped drill, counting from 1. */
    public static BotGame of(Mode mode, long seed) {
        if (mode.playsDrills()) {
            List<Drill> drills = Drills.shipped();
            return of(drills.get(Math.floorMod(seed - 1, drills.size())), seed);
        }
        Match match = new Match(new MatchSetup(mode, Rules.STANDARD, seed));
        Bot bot = new Bot(match, 0, Pace.FULL);
        return mode.players() == 1 ? new BotGame(match, bot) : new BotGame(match, bot, new Bot(match, 1, Pace.MEDIUM));
    }

    /** Plays the solution of a user's drill. */
    public static BotGame ofDrillFile(Path file, long seed) throws BadInputException {
        Drill drill =
                DrillFormat.readSolvable(file, Rules.STANDARD.kicks(), Turns.BOTH_WAYS_AND_HALF, new SearchAllowance());
        return of(drill, seed);
    }

    private static BotGame of(Drill drill, long seed) {
        MatchSetup setup = drill.setupAtOwnWidth(Rules.STANDARD);
        Solution solution = solve(drill, setup, Turns.BOTH_WAYS);
        if (solution == null) {
            solution = Objects.requireNonNull(solve(drill, setup, Turns.BOTH_WAYS_AND_HALF), drill.name());
        }
        Match match = new Match(new MatchSetup(setup.mode(), setup.rules(), seed, setup.scenario()));
        return new BotGame(match, solution.demonstrate(match));
    }

    private static @Nullable Solution solve(Drill drill, MatchSetup setup, Turns turns) {
        if (!drill.solution().isEmpty()) {
            return drill.givenSolution(setup.rules(), turns);
        }
        Solver solver = new Solver(setup, turns);
        solver.finish();
        return solver.solution();
    }

    /** Plays until the match is over or that many lines are cleared. */
    public void play(int mostLines, Progress progress) {
        Match match = recorder.match();
        while (goesOn(mostLines)) {
            for (InputSource player : players) {
                InputFeed.drain(player, recorder::apply);
            }
            if (goesOn(mostLines)) {
                recorder.tick();
            }
            progress.at(match.game(0).stats().lines(), mostLines);
        }
    }

    /** A line of JSON. */
    public String result() {
        return ResultLine.of(recorder.match());
    }

    private boolean goesOn(int mostLines) {
        return !recorder.match().isOver() && recorder.match().game(0).stats().lines() < mostLines;
    }

    /** Whether the game outlasted the longest replay, which then holds only its beginning. */
    public boolean outlastedItsReplay() {
        return recorder.isFull();
    }

    public void saveReplay(Path file) throws IOException {
        try {
            Files.write(file, ReplayFormat.write(recorder.replay()));
        } catch (IOException failure) {
            throw new IOException(
                    file + ": the replay cannot be written. Name a file in a folder that this user may write to.",
                    failure);
        }
    }
}
