package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.ModeName;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.firmware.tool.analyze.BotGame;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(name = "bot", description = "Let the bot play one game, unpaced, and print its result as JSON.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BotCommand extends Subcommand {
    @Option(
            names = "--mode",
            required = true,
            paramLabel = "ID",
            completionCandidates = ModeIds.class,
            description = "One of ${COMPLETION-CANDIDATES}. The bot plays neither classic nor arcade.")
    private String modeId;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Chooses the pieces, or in drill mode the shipped drill. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--lines", paramLabel = "N", description = "Stop at this many lines. Default: ${DEFAULT-VALUE}.")
    private int lines = BotGame.DEFAULT_LINES;

    @Option(names = "--drill", paramLabel = "FILE", description = "In drill mode, solve and play this drill.")
    private @Nullable Path drill;

    @Option(names = "--record", paramLabel = "FILE", description = "Save the game as a replay.")
    private @Nullable Path replay;

    @Override
    public Integer call() throws BadInputException, IOException {
        Mode mode = ModeName.parse(modeId);
        if (!mode.rulesFrom(Rules.STANDARD).isModern()) {
            throw new BadInputException(
                    "--mode: the bot plays only the modern rules, not " + mode.id() + ". Try marathon or dig.");
        }
        if (lines < 1) {
            throw new BadInputException("--lines: " + lines + " is too few. Use 1 or more.");
        }
        if (drill != null && !mode.playsDrills()) {
            throw new BadInputException("--drill: " + mode.id() + " has no drills. Use --mode drill.");
        }
        BotGame game;
        try (Progress progress = Progress.start("Playing")) {
            game = drill == null ? BotGame.of(mode, seed) : BotGame.ofDrillFile(drill, seed);
            game.play(lines, progress);
        }
        out().println(game.result());
        if (replay != null) {
            game.saveReplay(replay);
            if (game.outlastedItsReplay()) {
                err().println(replay + ": a replay is too short for this game, and ends early.");
            }
        }
        return ExitCode.OK;
    }
}
