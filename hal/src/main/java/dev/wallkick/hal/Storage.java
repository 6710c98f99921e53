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

    /** Moves a foreign file, which cannot be read and copied, to a name that reads as empty. */
    void rename(String name, String unusedName) throws IOException;

    /** Fails as {@link #write} would, if that can be told without writing. */
    void requireWritable() throws IOException;

    /** A number that changes when the file does, and is cheaper than reading it. It is 0 if the storage cannot tell. */
    long stamp(String name);

    /**
     * Keeps other programs from saving until {@link #endSave}, so that what has been read stays true.
     *
     * @throws IOException if another program's save does not end in time
     */
    void beginSave() throws IOException;

    void endSave();
}
