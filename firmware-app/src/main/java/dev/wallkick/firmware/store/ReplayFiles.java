package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Row;
import dev.wallkick.firmware.store.sql.TournamentQueries;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Each game's replay, in a file that is named for the game, and for a while in memory too. */
final class ReplayFiles {
    /** The most that replays may hold of the heap while the disk refuses them. */
    static final int MOST_UNSAVED_BYTES = Storage.MAX_BYTES;

    /** The budget for the replays of games that are in no table. The latest are kept. */
    static final int MOST_OTHERS = 500;

    static final long MOST_BYTES_OF_OTHERS = 16L << 20;

    /** These are kept in case the folder is replaced under the running cabinet. */
    private static final int MOST_SAVED_BYTES = Storage.MAX_BYTES / 4;

    private static final int GAMES_BETWEEN_TIDYINGS = 16;
    private static final int IDS_PER_QUERY = 1000;
    private static final String PREFIX = "game-";
    private static final String SUFFIX = ".wkr";
    private static final int DIGITS = 16;

    final Storage storage;

    /** The latest first. Its lock is never held while the disk is touched. */
    private final List<Held> held = new ArrayList<>();

    private int gamesUntilTidying = 1;

    private static final class Held {
        final long game;
        final byte[] bytes;
        volatile boolean saved;

        Held(long game, byte[] bytes) {
            this.game = game;
            this.bytes = bytes;
        }
    }

    ReplayFiles(Storage storage) {
        this.storage = storage;
    }

    synchronized void hold(Score game, byte[] bytes) {
        if (game.replay().bytes() > 0) {
            held.add(0, new Held(game.id(), bytes));
        }
    }

    /** The lowest places leave memory first. If their replays are not saved yet, only their scores stay. */
    synchronized void shed(View view) {
        Map<Long, Integer> places = view.places();
        List<Held> bestFirst = new ArrayList<>(held);
        bestFirst.sort(Comparator.comparingInt(replay -> places.getOrDefault(replay.game, Queries.PLACES)));
        int[] room = {MOST_UNSAVED_BYTES, MOST_SAVED_BYTES};
        for (Held replay : bestFirst) {
            int kind = replay.saved ? 1 : 0;
            if (replay.bytes.length > room[kind] || (replay.saved && !places.containsKey(replay.game))) {
                held.remove(replay);
            } else {
                room[kind] -= replay.bytes.length;
            }
        }
    }

    private synchronized List<Held> held() {
        return List.copyOf(held);
    }

    /** Writes those that are unsaved, or with {@code check} all whose files are not as they were written. */
    void save(boolean check) throws IOException {
        for (Held replay : held()) {
            replay.saved &= !check || Arrays.equals(read(name(replay.game)), replay.bytes);
        }
        for (Held replay : held()) {
            if (!replay.saved) {
                storage.write(name(replay.game), replay.bytes);
                replay.saved = true;
                gamesUntilTidying--;
            }
        }
    }

    /** Null unless some file holds this very game. */
    @Nullable
    String fileOf(Score game) {
        for (String name : namesOf(game)) {
            if (game.replay().matches(read(name))) {
                return name;
            }
        }
        return null;
    }

    byte @Nullable [] load(Score game) {
        for (Held replay : held()) {
            if (replay.game == game.id()) {
                return replay.bytes;
            }
        }
        for (String name : namesOf(game)) {
            byte[] bytes = read(name);
            if (game.replay().matches(bytes)) {
                return bytes;
            }
        }
        return null;
    }

    private static List<String> namesOf(Score game) {
        String old = game.replay().oldFile();
        return game.replay().bytes() == 0
                ? List.of()
                : Archive.isReplay(old) ? List.of(name(game.id()), old) : List.of(name(game.id()));
    }

    /** Gives each of those games a file here, if there is one there. It notes each name before it writes. */
    void copyFrom(ReplayFiles source, Queries games, List<String> written, Sink<Score> meanwhile) throws IOException {
        Set<String> there = new HashSet<>(source.storage.list());
        games.forEachGame(true, game -> {
            meanwhile.add(game);
            String name = name(game.id());
            if ((there.contains(name) || there.contains(game.replay().oldFile()))
                    && !game.replay().matches(read(name))) {
                byte[] bytes = source.load(game);
                if (bytes != null) {
                    written.add(name);
                    storage.writeUnsynced(name, bytes);
                }
            }
        });
        storage.sync();
    }

    void deleteIfPossible(List<String> names) {
        for (String name : names) {
            try {
                storage.delete(name);
            } catch (IOException failure) {
                // The file harms nothing, and the failure that led here is the one to report.
            }
        }
    }

    boolean wantTidying() {
        return gamesUntilTidying <= 0;
    }

    /** Deletes what is over the budget. A file whose game is unknown, or a tournament's, is left alone. */
    void tidy(Queries queries, long today) throws IOException {
        gamesUntilTidying = GAMES_BETWEEN_TIDYINGS;
        List<Long> ids = new ArrayList<>();
        for (String name : storage.list()) {
            if (name.startsWith(PREFIX) && Archive.isReplay(name)) {
                ids.add(HexFormat.fromHexDigitsToLong(name, PREFIX.length(), PREFIX.length() + DIGITS));
            }
        }
        ids.removeAll(new HashSet<>(new TournamentQueries(queries.db()).games(0)));
        List<Row> others = new ArrayList<>();
        for (int from = 0; from < ids.size(); from += IDS_PER_QUERY) {
            others.addAll(queries.outOfTables(ids.subList(from, Math.min(from + IDS_PER_QUERY, ids.size())), today));
        }
        others.sort(Comparator.comparingLong(other -> -other.number(1)));
        long bytes = 0;
        for (int index = 0; index < others.size(); index++) {
            bytes += others.get(index).number(2);
            if (index >= MOST_OTHERS || bytes > MOST_BYTES_OF_OTHERS) {
                storage.delete(name(others.get(index).number(0)));
            }
        }
    }

    private byte[] read(String name) {
        try {
            return storage.read(name);
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }

    private static String name(long game) {
        return PREFIX + HexFormat.of().toHexDigits(game) + SUFFIX;
    }
}
