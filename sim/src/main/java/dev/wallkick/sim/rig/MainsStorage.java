package dev.wallkick.sim.rig;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Any storage, on a supply that can be cut. The write that the cut catches keeps only its first half, unless it is to a database. */
final class MainsStorage implements Storage {
    private final Storage medium;
    private boolean powered = true;
    private boolean torn;

    MainsStorage(Storage medium) {
        this.medium = medium;
    }

    synchronized void cutPower() {
        powered = false;
    }

    @Override
    public byte[] read(String name) throws IOException {
        return medium.read(name);
    }

    @Override
    public synchronized void write(String name, byte[] data) throws IOException {
        if (powered) {
            medium.write(name, data);
            return;
        }
        if (!torn && !Storage.isDatabase(name)) {
            torn = true;
            medium.write(name, Arrays.copyOf(data, data.length / 2));
        }
        throw new IOException("The power is off");
    }

    @Override
    public synchronized void rename(String name, String unusedName) throws IOException {
        requirePower();
        medium.rename(name, unusedName);
    }

    @Override
    public synchronized @Nullable Path locate(String name, boolean toWrite) throws IOException {
        if (toWrite) {
            requirePower();
        }
        return medium.locate(name, toWrite);
    }

    @Override
    public List<String> list() throws IOException {
        return medium.list();
    }

    @Override
    public synchronized void delete(String name) throws IOException {
        requirePower();
        medium.delete(name);
    }

    private void requirePower() throws IOException {
        if (!powered) {
            throw new IOException("The power is off");
        }
    }

    @Override
    public void requireWritable() throws IOException {
        medium.requireWritable();
    }

    @Override
    public long stamp(String name) {
        return medium.stamp(name);
    }

    @Override
    public void beginSave() throws IOException {
        medium.beginSave();
    }

    @Override
    public void endSave() {
        medium.endSave();
    }
}
