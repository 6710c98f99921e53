package dev.wallkick.hal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flat folder of small files and of databases. Calls block, so during play only the storage thread makes them. */
public interface Storage {
    /** But for a database, no file that the firmware writes is larger, and a larger one is refused unread. */
    int MAX_BYTES = 1 << 20;

    /**
     * Returns an empty array if there is no such file.
     *
     * @throws ForeignFileException if the firmware cannot have written what is there
     */
    byte[] read(String name) throws IOException;

    /** Replaces a file, and has it on the medium on return. A power cut during the call may leave it torn. */
    void write(String name, byte[] data) throws IOException;

    /** As {@link #write}, for one of many files. A power cut may leave any of them torn until {@link #sync} returns. */
    default void writeUnsynced(String name, byte[] data) throws IOException {
        write(name, data);
    }

    default void sync() throws IOException {}

    /**
     * Where SQLite may open a database, or null if its bytes are to go through {@link #read} and {@link #write}.
     *
     * @param toWrite whether to see first that the file is there and can be written
     * @throws ForeignFileException if what is there is not a file
     */
    @Nullable
    Path locate(String name, boolean toWrite) throws IOException;

    /** SQLite's journal keeps a power cut from tearing these. */
    static boolean isDatabase(String name) {
        return name.endsWith(".db");
    }

    /** The names of the files, in order. */
    List<String> list() throws IOException;

    /** Does nothing if there is no such file. */
    void delete(String name) throws IOException;

    /** Moves a file, or whatever stands in its place, to a name that reads as empty. */
    void rename(String name, String unusedName) throws IOException;

    /** Fails as {@link #write} would, if that can be told without writing. */
    void requireWritable() throws IOException;

    /** A number that changes when the file does, and is cheaper than reading it. It is 0 if the storage cannot tell. */
    long stamp(String name);

    /**
     * Keeps other programs from saving until {@link #endSave}, so that what has been read stays true.
     *
     * @throws java.io.InterruptedIOException if another program's save does not end in time
     */
    void beginSave() throws IOException;

    void endSave();
}
