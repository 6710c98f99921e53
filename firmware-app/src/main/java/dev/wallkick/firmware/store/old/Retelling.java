package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.old.OldFile.Erasure;
import dev.wallkick.firmware.store.old.OldFile.Kind;
import dev.wallkick.firmware.store.old.OldFile.Note;
import dev.wallkick.firmware.store.old.OldFile.Share;
import dev.wallkick.firmware.store.old.OldFile.Tables;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.firmware.store.value.TableId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells one old file as a history that would have led to it. Every fact comes before all that this release makes, and
 * after those of the cabinet's earlier saves, so that an older backup changes nothing that a newer one has settled.
 */
final class Retelling {
    private static final long FIRST_SEQ = -(1L << 62);
    private static final long MOST_SAVES = (1L << 32) - 2;
    private static final int BITS_PER_SAVE = 24;

    /** Puts a name that the owner gave after the players' own, in any file. */
    private static final long OWNERS_LEAD = 1L << 60;

    private static final int MOST_MARKS = 200;
    private static final int MOST_GAMES_AT_A_GLANCE = 200;

    /** Under this topic, a key is a game's id, and its value a new name or {@link #REMOVED}. */
    private static final String CORRECTION = "correction";

    private static final String REMOVED = "(removed)";

    /** All that the service menu could change. A file says that one was put back only by leaving it out. */
    private static final List<String> SETTINGS =
            List.of("brightness", "volume", "attract_sound", "theme", "free_play", "pulses_per_credit", "service_code");

    private final OldFile file;
    private final Sink<StoredFact> sink;
    private final long[] marks;
    private final long cabinet;
    private final Map<Long, Long> eventOf = new HashMap<>();
    private final Map<Long, String> corrections = new LinkedHashMap<>();

    /** The games that have been told, and those of them that an erasure or a removal now hides. */
    private final Map<Long, TableId> told = new HashMap<>();

    private final Set<Long> erased = new HashSet<>();
    private final Set<Long> removed = new HashSet<>();
    private final int gameCount;
    private long seq;

    Retelling(OldFile file, Sink<StoredFact> sink) {
        this.file = file;
        this.sink = sink;
        seq = FIRST_SEQ + (Math.min(file.sequence(), MOST_SAVES) << BITS_PER_SAVE);
        List<Score> all = new ArrayList<>();
        for (Tables tables : file.history()) {
            all.addAll(tables.games());
            if (tables.event() != 0) {
                tables.ofEvent().forEach(table -> table.forEach(game -> eventOf.put(game.id(), tables.event())));
            }
        }
        gameCount = all.size();
        // The oldest games are the likeliest to be in another save of the same cabinet.
        all.sort(Comparator.<Score>comparingLong(game -> game.ended().epochSeconds())
                .thenComparingLong(Score::id));
        marks = all.stream()
                .mapToLong(game -> Hashes.mix(game.id(), game.replay().checksum()))
                .distinct()
                .limit(MOST_MARKS)
                .toArray();
        cabinet = file.namesItsCabinet() ? file.origin() : marks.length > 0 ? marks[0] : file.hash();
    }

    void tell(OldReplays replays) throws IOException {
        tellNotes();
        tellCounts();
        if (replays.depth() == OldFiles.Depth.GLANCE && gameCount > MOST_GAMES_AT_A_GLANCE) {
            begin(file.present());
        } else {
            tellHistory(replays);
        }
    }

    private void tellHistory(OldReplays replays) throws IOException {
        for (Map.Entry<Long, String> note : corrections.entrySet()) {
            long game = note.getKey();
            if (!note.getValue().equals(REMOVED)) {
                // It is also all that an undone removal left behind.
                add(Facts.undo(newId(), removalOf(game)));
                add(Facts.name(newId(), game, note.getValue()), seq++ + OWNERS_LEAD);
            }
        }
        Ties ties = new Ties(file);
        Set<Long> events = new HashSet<>();
        for (Erasure erasure : file.erasures()) {
            Tables taken = erasure.taken();
            if (taken.event() != 0 && events.add(taken.event())) {
                // Unless this file goes on to say more of it, it is over.
                add(Facts.end(endOf(taken.event()), taken.event(), false));
            }
            begin(taken);
            List<Score> games = taken.games();
            tellGames(games, ties, replays);
            if (erasure.kind() == Kind.EVENT) {
                add(Facts.end(endOf(taken.event()), taken.event(), true));
            } else if (erasure.kind() == Kind.SCORE) {
                for (Score game : games) {
                    remove(game.id(), true);
                }
            } else if (!games.isEmpty()) {
                erase(
                        erasure.id(),
                        erasure.kind() == Kind.TABLE ? told.get(games.get(0).id()) : null);
            }
        }
        begin(file.present());
        if (file.present().event() != 0) {
            add(Facts.undo(newId(), endOf(file.present().event())));
        }
        tellGames(file.present().games(), ties, replays);
        for (Map.Entry<Long, String> note : corrections.entrySet()) {
            if (note.getValue().equals(REMOVED)) {
                remove(note.getKey(), false);
            }
        }
    }

    /** These were shown at this point. One that an earlier act hides came back in a restore, or was told early as a tie. */
    private void tellGames(List<Score> games, Ties ties, OldReplays replays) throws IOException {
        for (Score game : games) {
            for (Score due : told.containsKey(game.id()) ? List.<Score>of() : ties.upTo(game)) {
                if (told.putIfAbsent(due.id(), due.result().table()) == null) {
                    add(Facts.game(replays.completed(due, eventOf.getOrDefault(due.id(), 0L))));
                    if (!due.name().equals(Score.UNNAMED)) {
                        add(Facts.name(newId(), due.id(), due.name()));
                    }
                }
            }
            if (erased.remove(game.id())) {
                add(Facts.revive(newId(), game.id()));
            }
            if (!REMOVED.equals(corrections.get(game.id())) && removed.remove(game.id())) {
                add(Facts.undo(newId(), removalOf(game.id())));
            }
        }
    }

    private void begin(Tables tables) throws IOException {
        if (tables.event() != 0) {
            add(Facts.begin(tables.event(), tables.began()));
        }
    }

    private void remove(long game, boolean undoable) throws IOException {
        if (removed.add(game)) {
            add(Facts.remove(removalOf(game), game, undoable));
        }
    }

    private void erase(long id, @Nullable TableId table) throws IOException {
        add(Facts.erase(id, table, "{}"));
        told.forEach((game, its) -> {
            if (table == null || table.equals(its)) {
                erased.add(game);
            }
        });
    }

    private void tellNotes() throws IOException {
        for (String key : SETTINGS) {
            note(Facts.SETTINGS_TOPIC, key, "");
        }
        for (Choice choice : file.choices()) {
            add(Facts.note(newId(), Facts.SETTINGS_TOPIC, choice));
        }
        note(Facts.NAMES_TOPIC, Facts.LAST_NAME, file.lastName());
        note(Facts.PLAYERS_TOPIC, Facts.PLAYERS, "");
        for (Note note : file.notes()) {
            if (!note.topic().equals(CORRECTION)) {
                note(note.topic(), note.key(), note.value());
            } else if (note.key().matches("[0-9a-f]{1,16}")) {
                corrections.put(Long.parseUnsignedLong(note.key(), 16), note.value());
            }
        }
    }

    private void note(String topic, String key, String value) throws IOException {
        add(Facts.note(newId(), topic, new Choice(key, "", value)));
    }

    private void tellCounts() throws IOException {
        Ledger own = file.total();
        for (Share share : file.shares()) {
            own = own.plusChange(share.audits(), Ledger.ZERO);
            // Its credits are in this file's own, so the share outranks the save that it was taken from.
            count(share.origin(), Hashes.mix(file.origin(), share.origin()), share.audits(), MOST_SAVES + 1);
        }
        count(file.origin(), file.hash(), own, Math.min(file.sequence(), MOST_SAVES));
    }

    /**
     * Counts are in order of their audits, since two cabinets' numbers of saves cannot be compared. Where those are
     * equal the fuller file holds the credits, and of two that took each other in, the same one does in every count.
     */
    private void count(long origin, long standIn, Ledger ledger, long saves) throws IOException {
        long at = FIRST_SEQ + (progress(ledger) << Integer.SIZE);
        if (origin == OldFile.ORIGIN_OF_VERSION_1) {
            add(Facts.count(newId(), standIn, ledger, marks), at + saves);
        } else {
            // The id breaks a tie: by cabinet, and then by save.
            long ofCabinet = file.namesItsCabinet() ? cabinet >> 48 << 48 : Long.MIN_VALUE;
            long id = ofCabinet + (Math.min(file.sequence(), MOST_SAVES) << 16) + (newId() >>> 48);
            add(
                    Facts.count(id, origin, ledger),
                    at + (progress(file.total()) << Byte.SIZE) + file.shares().size());
        }
        seq++;
    }

    private static long progress(Ledger ledger) {
        return Math.min(Math.max(ledger.coins() + ledger.plays(), 0), (1L << 24) - 1);
    }

    /** Made from the game alone, so that a later save can undo what an earlier one did. */
    private static long removalOf(long game) {
        return Hashes.mix(game, "remove");
    }

    private static long endOf(long event) {
        return Hashes.mix(event, "end");
    }

    private long newId() {
        return Hashes.mix(file.hash(), seq);
    }

    private void add(StoredFact draft) throws IOException {
        add(draft, seq++);
    }

    private void add(StoredFact draft, long at) throws IOException {
        sink.add(draft.by(file.hash(), cabinet, at));
    }
}
