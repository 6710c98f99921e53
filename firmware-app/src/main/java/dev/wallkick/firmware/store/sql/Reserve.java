package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The facts that the cabinet is showing and its latest ones, packed in memory. If both copies are deleted, copied over
 * or mounted over, these are joined with whatever is there then.
 */
public final class Reserve implements FactSource {
    private static final int MOST_LOOSE = 250;

    private static final String CURRENT = """
            SELECT fact FROM (SELECT fact FROM counter ORDER BY seq DESC, id LIMIT 10000)
            UNION SELECT fact FROM (SELECT fact FROM note ORDER BY seq DESC, fact LIMIT 2000)
            UNION SELECT id FROM (SELECT id FROM game ORDER BY seq DESC, id DESC LIMIT 100)
            UNION SELECT id FROM (SELECT id FROM act WHERE kind = 'remove' ORDER BY seq DESC, id LIMIT 400)
            UNION SELECT id FROM (SELECT id FROM act WHERE kind = 'erase' ORDER BY seq DESC, id LIMIT 4)
            UNION SELECT id FROM fact WHERE kind = 'begin' ORDER BY 1""";

    private final List<StoredFact> loose = new ArrayList<>();
    private byte[] packed = new byte[0];

    /** Starts afresh, with these games among the rest. */
    public void refill(Reading reading, List<Long> games) throws IOException {
        Set<Long> ids = new HashSet<>(games);
        ids.addAll(reading.numbers(CURRENT));
        ids.addAll(reading.numbers("SELECT id FROM act WHERE kind = 'end' ORDER BY id"));
        TournamentQueries tournaments = new TournamentQueries(reading);
        long tournament = tournaments.latest();
        if (tournament != 0) {
            ids.add(tournament);
            ids.addAll(tournaments.games(tournament));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            reading.giveConcerning(List.copyOf(new TreeSet<>(ids)), fact -> {
                out.writeInt(fact.body().length());
                out.writeLong(fact.id());
                out.writeUTF(fact.kind());
                out.writeLong(fact.about());
                out.writeBytes(fact.body());
                out.writeLong(fact.writer());
                out.writeLong(fact.cabinet());
                out.writeLong(fact.seq());
                out.writeLong(fact.at().epochSeconds());
                out.writeInt(fact.at().offsetMinutes());
            });
            out.writeInt(-1);
        }
        packed = bytes.toByteArray();
        loose.clear();
    }

    /** Returns false once it is time to refill. */
    public boolean keep(List<StoredFact> saved) {
        loose.addAll(saved);
        return loose.size() < MOST_LOOSE;
    }

    public boolean isAllIn(Queryable database) throws IOException {
        boolean[] all = {true};
        giveTo(fact -> all[0] = all[0] && database.hasFact(fact.id()));
        return all[0];
    }

    @Override
    public void giveTo(Sink<StoredFact> sink) throws IOException {
        try (DataInputStream in = new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(packed))))) {
            for (int length = packed.length == 0 ? -1 : in.readInt(); length >= 0; length = in.readInt()) {
                sink.add(new StoredFact(
                        in.readLong(),
                        in.readUTF(),
                        in.readLong(),
                        new String(in.readNBytes(length), StandardCharsets.US_ASCII),
                        in.readLong(),
                        in.readLong(),
                        in.readLong(),
                        new Moment(in.readLong(), in.readInt())));
            }
        }
        for (StoredFact fact : loose) {
            sink.add(fact);
        }
    }
}
