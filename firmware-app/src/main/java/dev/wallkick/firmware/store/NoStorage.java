package dev.wallkick.firmware.store;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A folder that is empty and cannot be written. A subclass may give it files to read. */
public class NoStorage implements Storage {
    @Override
    public byte[] read(String name) throws IOException {
        return new byte[0];
    }

    @Override
    public @Nullable Path locate(String name, boolean toWrite) throws IOException {
        return null;
    }

    @Override
    public List<String> list() throws IOException {
        return List.of();
    }

    @Override
    public void write(String name, byte[] data) throws IOException {
        requireWritable();
    }

    @Override
    public void rename(String name, String unusedName) throws IOException {
        requireWritable();
    }

    @Override
    public void delete(String name) throws IOException {
        requireWritable();
    }

    @Override
    public void requireWritable() throws IOException {
        throw new IOException("Not open for writing");
    }

    @Override
    public long stamp(String name) {
        return 0;
    }

    @Override
    public void beginSave() {}

    @Override
    public void endSave() {}
}
