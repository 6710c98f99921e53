package dev.wallkick.firmware.store;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.List;

/** A folder that is empty and cannot be written. A subclass may give it files to read. */
public class NoStorage implements Storage {
    @Override
    public byte[] read(String name) throws IOException {
        return new byte[0];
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
}
