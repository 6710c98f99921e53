package dev.wallkick.firmware.web;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Period;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one visitor asks for: a name's games, events and a replay's frames. They are answered one at a time. */
final class VisitorQuestions {
    static final Pattern PATHS = Pattern.compile("/games/(?<games>\\d{1,7})|/events/(?<events>\\d{1,7})"
            + "|/event/(?<event>[0-9a-f]{16})"
            + "|/frames/(?<game>[0-9a-f]{16})/(?<viewer>\\w{1,16})/(?<from>\\d{1,7})/(?<step>1|2|4|8|16)");

    private static final int MOST_WAITING = 16;

    /** Linux ignores Java's priorities, so each answer is followed by a rest this many times as long. */
    private static final int REST = 3;

    private final Supplier<Archive> archives;
    private final ReplayViewers viewers = new ReplayViewers(System::nanoTime);
    private final Semaphore turn = new Semaphore(1, true);
    private long restUntil = System.nanoTime();

    VisitorQuestions(Supplier<Archive> archives) {
        this.archives = archives;
    }

    /** Null if too many are waiting, or the disk fails, which the store reports. The path has matched {@link #PATHS}. */
    @Nullable
    PackedText ask(Matcher path, @Nullable String name) throws InterruptedException {
        if (turn.getQueueLength() >= MOST_WAITING) {
            return null;
        }
        turn.acquire();
        long began = System.nanoTime() + Math.min(Math.max(restUntil - System.nanoTime(), 0), SECONDS.toNanos(5));
        try {
            NANOSECONDS.sleep(began - System.nanoTime());
            try (Archive archive = archives.get()) {
                return PackedText.NONE.rewritten(out -> answer(archive, path, name, out));
            }
        } catch (IOException unreadable) {
            return null;
        } finally {
            restUntil = began + (1 + REST) * (System.nanoTime() - began);
            turn.release();
        }
    }

    private void answer(Archive archive, Matcher path, @Nullable String name, OutputStream out) throws IOException {
        if (path.group("game") != null) {
            long game = HexFormat.fromHexDigitsToLong(path.group("game"));
            int from = Integer.parseInt(path.group("from"));
            viewers.write(archive, game, path.group("viewer"), from, Integer.parseInt(path.group("step")), out);
            return;
        }
        try (ScoreCards cards = new ScoreCards(archive, out)) {
            if (path.group("games") != null) {
                cards.gamesOf(Objects.toString(name, ""), Integer.parseInt(path.group("games")));
            } else if (path.group("events") != null) {
                cards.events(Integer.parseInt(path.group("events")));
            } else {
                cards.tables(List.of(Period.ofEvent(HexFormat.fromHexDigitsToLong(path.group("event")))), List.of());
            }
        }
    }
}
