package dev.wallkick.firmware.config;

import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.NamedFile;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.nio.file.Path;

/** Reads a replay that a person named. */
public final class ReplayFile {
    private ReplayFile() {}

    public static Replay read(Path file) throws BadInputException {
        return ReplayFormat.read(NamedFile.read(file, ReplayFormat.MAX_BYTES), Words.printable(file.toString()));
    }

    /** Also plays it through unseen, so that it is never shown as a different game from the one recorded. */
    public static Replay readToShow(Path file) throws BadInputException {
        Replay replay = read(file);
        if (!replay.reachesItsResult()) {
            throw Problems.ofFile(
                    file.toString(), "the replay does not reach its recorded result", "Use another copy of the file");
        }
        return replay;
    }
}
