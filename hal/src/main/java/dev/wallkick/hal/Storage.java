package dev.wallkick.hal;

import java.io.IOException;

/** A flat folder of small files. Calls block, so during play only the storage thread makes them. */
public interface Storage {
    /** No file that the firmware writes is larger, and a larger one is refused unread. */
    int MAX_BYTES = 1 << 20;

    /**
     * Returns an empty array if there is no such file.
     *
     * @throws ForeignFileException if the firmware cannot have written what is there
     */
    byte[] read(String name) throws IOException;

    /** Replaces a file, and has it on the medium on return. A power cut during the call may leave it torn. */
    void write(String name, byte[] data) throws IOException;

    /** Moves a foreign file, which cannot be read and copied, to a name that reads as empty. Not every storage can. */
    default void rename(String name, String unusedName) throws IOException {
        throw new IOException(name + ": Cannot be renamed");
    }

    /** Fails as {@link #write} would, if that can be told without writing. */
    default void requireWritable() throws IOException {}
}
