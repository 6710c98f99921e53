package dev.wallkick.firmware.store.value;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Notices that the score files have been written, without reading them. */
public final class FolderWatch {
    public static final long LOOK_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Storage storage;
    private final Clock clock;
    private final List<String> files;
    private long lookAt;
    private long lastSeen;
    private long lastReported;

    public FolderWatch(Storage storage, Clock clock, List<String> files) {
        this.files = files;
        this.storage = storage;
        this.clock = clock;
        lookAt = clock.nanos();
        lastSeen = look();
        lastReported = lastSeen;
    }

    /** True once for each change, when two looks agree: a file that is still being copied would pass for damaged. */
    public boolean hasSettledOnAChange() {
        if (clock.nanos() - lookAt < 0) {
            return false;
        }
        lookAt = clock.nanos() + LOOK_EVERY_NANOS;
        long seen = look();
        boolean settled = seen == lastSeen && seen != lastReported;
        lastSeen = seen;
        lastReported = settled ? seen : lastReported;
        return settled;
    }

    private long look() {
        long all = 0;
        for (int index = 0; index < files.size(); index++) {
            all = Hashes.mix(all, storage.stamp(files.get(index)));
        }
        return all;
    }
}
