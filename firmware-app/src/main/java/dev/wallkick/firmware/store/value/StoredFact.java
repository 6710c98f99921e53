package dev.wallkick.firmware.store.value;

/**
 * One thing that happened. It never changes. {@link Facts} makes each kind.
 *
 * @param about the id of the game, event, act or counter that it concerns, or 0
 * @param body a JSON object
 * @param writer the run of a cabinet or a command that made it
 * @param cabinet the state folder that it was made in
 * @param seq higher than that of every fact that its writer knew
 */
public record StoredFact(
        long id, String kind, long about, String body, long writer, long cabinet, long seq, Moment at) {
    public StoredFact by(long newWriter, long newCabinet, long newSeq) {
        return new StoredFact(id, kind, about, body, newWriter, newCabinet, newSeq, at);
    }

    public StoredFact dated(Moment when) {
        return new StoredFact(id, kind, about, body, writer, cabinet, seq, when);
    }

    /** Its checksum, which is also what makes two facts the same. */
    public long sum() {
        long sum = Hashes.mix(Hashes.mix(0, kind), body);
        for (long part : new long[] {id, about, writer, cabinet, seq, at.epochSeconds(), at.offsetMinutes()}) {
            sum = Hashes.mix(sum, part);
        }
        return sum;
    }
}
