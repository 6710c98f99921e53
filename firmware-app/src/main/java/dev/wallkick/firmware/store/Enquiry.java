package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.sql.Queries;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Something that takes the whole history to know. The storage thread answers once every game has been saved. */
public final class Enquiry<T> {
    interface Query<T> {
        T ask(Queries queries) throws IOException;
    }

    private final Query<T> query;
    private volatile @Nullable T answer;

    Enquiry(Query<T> query) {
        this.query = query;
    }

    static <T> Enquiry<T> answered(T known) {
        Enquiry<T> enquiry = new Enquiry<>(queries -> known);
        enquiry.answer = known;
        return enquiry;
    }

    /** Null until then, and for good if the disk fails. */
    public @Nullable T answer() {
        return answer;
    }

    void putTo(Queries queries) throws IOException {
        answer = query.ask(queries);
    }
}
