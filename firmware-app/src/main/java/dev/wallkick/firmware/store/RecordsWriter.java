package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Notes;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes the body of a score file. docs/formats.md gives the layout. */
final class RecordsWriter {
    private final DataOutputStream out;

    RecordsWriter(DataOutputStream out) {
        this.out = out;
    }

    void write(Records records) throws IOException {
        Accounts accounts = records.accounts();
        out.writeInt(accounts.total().credits());
        out.writeInt(accounts.total().partPulses());
        writeAudits(accounts.total());
        out.writeUTF(records.lastName());
        out.writeByte(records.choices().size());
        for (Choice choice : records.choices()) {
            writeStrings(choice.key(), choice.configured(), choice.chosen());
        }
        write(records.allTime());
        write(records.event());
        out.writeByte(records.erasures().size());
        for (Erasure erasure : records.erasures()) {
            out.writeLong(erasure.id());
            out.writeByte(erasure.kind().code);
            write(erasure.allTime());
            write(erasure.event());
        }
        out.writeShort(records.notes().list().size());
        for (Notes.Note note : records.notes().list()) {
            writeStrings(note.topic(), note.key(), note.value());
        }
        out.writeLong(accounts.origin());
        out.writeByte(accounts.joined().size());
        for (Accounts.Share share : accounts.joined()) {
            out.writeLong(share.origin());
            writeAudits(share.audits());
        }
    }

    private void writeAudits(Ledger ledger) throws IOException {
        out.writeLong(ledger.coins());
        out.writeLong(ledger.plays());
        out.writeLong(ledger.playTicks());
    }

    private void write(Event event) throws IOException {
        out.writeBoolean(event.begun());
        out.writeLong(event.key());
        write(event.since());
        write(event.tables());
    }

    private void write(Tables tables) throws IOException {
        out.writeByte(tables.list().size());
        for (ScoreTable table : tables.list()) {
            writeStrings(table.id().mode(), table.id().profile());
            out.writeByte(table.id().columns());
            out.writeByte(table.id().rows());
            out.writeUTF(table.id().rules());
            out.writeBoolean(table.ranking() == Ranking.SHORTEST_TIME);
            out.writeByte(table.scores().size());
            for (Score score : table.scores()) {
                write(score);
            }
        }
    }

    private void write(Score score) throws IOException {
        out.writeUTF(score.name());
        out.writeLong(score.score());
        out.writeInt(score.lines());
        out.writeInt(score.ticks());
        out.writeShort(score.replay().number());
        out.writeInt(score.replay().checksum());
        out.writeLong(score.id());
        write(score.ended());
    }

    private void write(Moment moment) throws IOException {
        out.writeLong(moment.epochSeconds());
        out.writeShort(moment.offsetMinutes());
    }

    private void writeStrings(String... strings) throws IOException {
        for (String string : strings) {
            out.writeUTF(string);
        }
    }
}
