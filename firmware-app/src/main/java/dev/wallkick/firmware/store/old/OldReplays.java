package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.value.HouseRules;
import dev.wallkick.firmware.store.value.ReplayRef;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Storage;
import java.io.IOException;

/** Adds to a game what only its replay knows. A game whose replay is lost stays as its file has it. */
record OldReplays(Storage storage, int version, OldFiles.Depth depth) {
    Score completed(Score game, long event) {
        String file = game.replay().oldFile();
        byte[] bytes = read(file);
        ReplayRef found = ReplayRef.of(bytes);
        boolean isThere = bytes.length > 0 && found.checksum() == game.replay().checksum();
        return new Score(
                game.id(),
                game.name(),
                isThere && (version == 1 || depth == OldFiles.Depth.WHOLE)
                        ? completed(game.result(), bytes)
                        : game.result(),
                game.ended(),
                event,
                isThere ? new ReplayRef(found.checksum(), found.bytes(), file) : ReplayRef.NONE);
    }

    private Result completed(Result result, byte[] bytes) {
        Replay replay;
        try {
            replay = ReplayFormat.read(bytes, "");
        } catch (BadInputException unreadable) {
            return result;
        }
        Result sorted = version == 1 ? byItsRules(result, replay) : result;
        Mode mode = replay.setup().mode();
        if (depth != OldFiles.Depth.WHOLE
                || !(mode.states(Figure.GRADE) || mode.states(Figure.LEVEL) || mode.startLevels() > 0)) {
            return sorted;
        }
        Playback playback = new Playback(replay);
        playback.runToEnd();
        // A recording that stopped early does not know how the game ended.
        boolean whole = playback.reachedRecordedResult() && replay.ticks() >= result.ticks();
        return whole ? sorted.withDetailsOf(playback.match()) : sorted;
    }

    /** Version 1 kept the games of all rules in one table. */
    private static Result byItsRules(Result result, Replay replay) {
        TableId was = result.table();
        String rules = HouseRules.describe(was.profile(), replay.setup().rules());
        TableId own = new TableId(was.mode(), was.profile(), was.columns(), was.rows(), rules);
        return new Result(own, result.ranking(), result.score(), result.lines(), result.ticks());
    }

    private byte[] read(String file) {
        try {
            return file.isEmpty() ? new byte[0] : storage.read(file);
        } catch (IOException lost) {
            return new byte[0];
        }
    }
}
