package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Plays replays for the pages that show them, a run of frames at a time. One thread uses it at a time. */
final class ReplayViewers {
    static final int MOST = 3;
    static final int FRAMES = 60;

    /** A longer seek takes several requests, so that it holds up no one else. */
    static final int MOST_TICKS_SKIPPED = 100_000;

    /** A page that is playing asks every two seconds. */
    static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(6);

    private record Place(long game, Replay replay, Playback playback, long usedAt) {}

    private final Map<String, Place> places = new HashMap<>();
    private final LongSupplier nanos;

    ReplayViewers(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** Frames so many ticks apart. There are none while it seeks or waits, and the page then asks again. */
    void write(Archive archive, long id, String viewer, int from, int step, OutputStream out) throws IOException {
        Place place = places.remove(viewer);
        places.values().removeIf(other -> nanos.getAsLong() - other.usedAt() > IDLE_NANOS);
        Score game = archive.game(id);
        if (game == null) {
            out.write("{\"problem\":\"This score has been removed.\"}".getBytes(UTF_8));
            return;
        } else if (places.size() == MOST) {
            out.write("{\"wait\":\"Others are watching replays. Yours starts when one stops.\"}".getBytes(UTF_8));
            return;
        }
        Replay replay = place != null && place.game() == id ? place.replay() : null;
        try {
            byte[] file = replay == null ? archive.replay(game) : null;
            replay = replay != null ? replay : ReplayFormat.read(file == null ? new byte[0] : file, "");
        } catch (BadInputException unplayable) {
            out.write("{\"problem\":\"This replay is lost or damaged, or needs a newer Wallkick.\"}".getBytes(UTF_8));
            return;
        }
        Playback playback =
                place != null && place.game() == id && place.playback().match().ticks() <= from
                        ? place.playback()
                        : new Playback(replay);
        places.put(viewer, new Place(id, replay, playback, nanos.getAsLong()));
        Match match = playback.match();
        playback.runTo(Math.min(from, match.ticks() + MOST_TICKS_SKIPPED));
        StringBuilder json = new StringBuilder("{\"ticks\":" + replay.ticks() + ",\"frames\":[");
        MatchJson writer = new MatchJson(json);
        boolean more = match.ticks() >= from || playback.isFinished();
        for (int frame = 0; more && frame < FRAMES; frame++) {
            playback.runTo(from + frame * step);
            json.append(frame == 0 ? "" : ",");
            writer.write(match);
            out.write(json.toString().getBytes(UTF_8));
            json.setLength(0);
            more = !playback.isFinished();
        }
        String note = !playback.reachedRecordedResult()
                ? "This replay does not end as it was recorded."
                : replay.ticks() < game.ticks() ? "The recording stops here. The game went on." : "";
        out.write((json + (playback.isFinished() ? "],\"end\":\"" + note + "\"}" : "]}")).getBytes(UTF_8));
    }
}
