package dev.wallkick.hal.mock;

import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Files in memory, on a card that can be full or read-only, or lose power at any byte of a write. */
public class MockStorage implements Storage {
    private static final long UNLIMITED = Long.MAX_VALUE;

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private long bytesUntilPowerCut = UNLIMITED;
    private long capacity = UNLIMITED;
    private long bytesWritten;
    private boolean powered = true;
    private boolean readOnly;

    /**
     * Cuts the power once this many more bytes are written. The file in hand is left with the bytes that reached it,
     * which is the worst that the port allows; a database is left as it was. Every call then fails
     * until {@link #restorePower}.
     */
    public synchronized void losePowerAfter(long bytes) {
        bytesUntilPowerCut = bytes;
    }

    public synchronized void restorePower() {
        bytesUntilPowerCut = UNLIMITED;
        powered = true;
    }

    public synchronized boolean hasPower() {
        return powered;
    }

    /** A write that would take the total size of the files above this fails, and leaves the old file. */
    public synchronized void setCapacity(long bytes) {
        capacity = bytes;
    }

    public synchronized void setReadOnly(boolean readOnly) {
        this.readOnly = readOnly;
    }

    /** Plants a file, whatever state the card is in. */
    public synchronized void put(String name, byte[] data) {
        files.put(name, data.clone());
    }

    /** The files as they are now, by name. */
    public synchronized SortedMap<String, byte[]> files() {
        return Collections.unmodifiableSortedMap(new TreeMap<>(files));
    }

    /** The wear on the card so far. */
    public synchronized long bytesWritten() {
        return bytesWritten;
    }

    /** The total size of the files. */
    public synchronized long bytesUsed() {
        long used = 0;
        for (byte[] file : files.values()) {
            used += file.length;
        }
        return used;
    }

    @Override
    public synchronized byte[] read(String name) throws IOException {
        requirePower();
        byte[] file = files.getOrDefault(name, new byte[0]);
        if (file.length > MAX_BYTES && !Storage.isDatabase(name)) {
            throw new ForeignFileException(name + ": File too large");
        }
        return file.clone();
    }

    @Override
    public synchronized void write(String name, byte[] data) throws IOException {
        requireWritable(name);
        if (data.length > MAX_BYTES && !Storage.isDatabase(name)) {
            throw new IOException(name + ": File too large");
        }
        if (bytesUsed() - files.getOrDefault(name, new byte[0]).length + data.length > capacity) {
            throw new IOException(name + ": No space left on device");
        }
        int written = (int) Math.min(data.length, bytesUntilPowerCut);
        if (written == data.length || !Storage.isDatabase(name)) {
            files.put(name, Arrays.copyOf(data, written));
        }
        bytesUntilPowerCut -= written;
        bytesWritten += written;
        powered = written == data.length;
        requirePower();
    }

    @Override
    public @Nullable Path locate(String name, boolean toWrite) {
        return null;
    }

    /** A file that has been {@linkplain #put planted} empty counts as deleted. */
    @Override
    public synchronized List<String> list() throws IOException {
        requirePower();
        List<String> names = new ArrayList<>(files.keySet());
        names.removeIf(name -> files.getOrDefault(name, new byte[0]).length == 0);
        return names;
    }

    @Override
    public synchronized void delete(String name) throws IOException {
        requireWritable(name);
        files.remove(name);
    }

    @Override
    public synchronized void rename(String name, String unusedName) throws IOException {
        requireWritable(name);
        if (!files.containsKey(name)) {
            throw new IOException(name + ": No such file or directory");
        }
        files.put(unusedName, files.remove(name));
    }

    @Override
    public void requireWritable() {}

    @Override
    public long stamp(String name) {
        return 0;
    }

    @Override
    public void beginSave() throws IOException {}

    @Override
    public void endSave() {}

    private void requireWritable(String name) throws IOException {
        requirePower();
        if (readOnly) {
            throw new IOException(name + ": Read-only file system");
        }
    }

    private void requirePower() throws IOException {
        if (!powered) {
            throw new IOException("The power is off");
        }
    }
}
