package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.ReplayFile;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.analyze.ResultLine;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Check a recorded game.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReplayCommand {
    private static final int TICKS_PER_REPORT = 1000;

    @Spec
    private CommandSpec spec;

    @Command(name = "verify", description = "Play a replay through, unpaced, and print its result.")
    int verify(@Parameters(paramLabel = "FILE", description = "The replay.") Path file) throws BadInputException {
        Replay replay = ReplayFile.read(file);
        Playback playback = new Playback(replay);
        try (Progress progress = Progress.start("Verifying")) {
            while (!playback.isFinished()) {
                playback.runTo(playback.match().ticks() + TICKS_PER_REPORT);
                progress.at(playback.match().ticks(), replay.ticks());
            }
        }
        spec.commandLine().getOut().println(ResultLine.of(playback.match()));
        if (playback.reachedRecordedResult()) {
            return ExitCode.OK;
        }
        spec.commandLine()
                .getErr()
                .println(Words.printable(file.toString()) + ": the replay does not reach its recorded result: score "
                        + replay.score() + " after " + replay.ticks() + " ticks. Do not trust its score.");
        return ExitCode.SOFTWARE;
    }
}
