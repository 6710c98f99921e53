package dev.wallkick.hal.linux;

import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Storage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * The state folder. A file is replaced whole or not at all. One cabinet at a time holds the folder's lock; it saves in
 * turns with the commands that {@linkplain #visit visit}.
 */
public final class FolderStorage implements Storage, AutoCloseable {
    private static final String LOCK_FILE = ".lock";
    private static final String TEMPORARY_FILE = ".writing";

    private static final int SYNCS_AT_ONCE = 16;

    private final Path folder;
    private final List<Callable<Void>> syncs = new ArrayList<>();
    private boolean readOnly;
    private boolean visiting;
    private @Nullable FileChannel lock;
    private @Nullable FileChannel turn;

    private FolderStorage(Path folder, boolean readOnly) {
        this.folder = folder;
        this.readOnly = readOnly;
    }

    /**
     * Makes the folder if need be, and locks it until {@link #close} or the end of the process. A folder that cannot
     * be written is no failure here: each write tries again, and says why it cannot.
     *
     * @throws HardwareException if another instance has the folder
     */
    public static FolderStorage open(Path folder) throws HardwareException {
        FolderStorage storage = new FolderStorage(folder, false);
        try {
            storage.takeLock();
        } catch (HardwareException inUse) {
            throw inUse;
        } catch (IOException unwritable) {
            if (isInUse(folder)) {
                throw storage.inUse();
            }
        }
        return storage;
    }

    /** Opens a folder for a command that changes it. A running cabinet's saves wait until {@link #close}. */
    public static FolderStorage visit(Path folder) throws IOException {
        FolderStorage storage = new FolderStorage(folder, false);
        storage.visiting = true;
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            storage.turn = SaveLock.take(folder);
        } catch (InterruptedIOException busy) {
            throw new IOException(busy.getMessage() + ". Try again.", busy);
        } catch (IOException failure) {
            String fix = failure instanceof AccessDeniedException ? " Run this with sudo." : "";
            throw new IOException(folder + ": " + FileFailures.reason(failure) + "." + fix, failure);
        }
        return storage;
    }

    /** Reads a folder that a running cabinet may hold, and changes nothing in it. */
    public static FolderStorage readOnly(Path folder) {
        return new FolderStorage(folder, true);
    }

    /** Whether another process holds the folder. */
    public static boolean isInUse(Path folder) {
        try (FileChannel file = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.READ)) {
            return !SaveLock.tryLock(file, true);
        } catch (IOException neverLocked) {
            return false;
        }
    }

    @Override
    public byte[] read(String name) throws IOException {
        Path file = resolve(name);
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new ForeignFileException(file + ": Not a regular file");
            }
            if (attributes.size() > MAX_BYTES) {
                throw new ForeignFileException(file + ": File too large");
            }
            try (InputStream bytes = Files.newInputStream(file)) {
                return bytes.readNBytes(MAX_BYTES);
            }
        } catch (ForeignFileException foreign) {
            throw foreign;
        } catch (IOException failure) {
            if (failure instanceof NoSuchFileException || !Files.isDirectory(folder)) {
                return new byte[0];
            }
            throw new IOException(file + ": " + FileFailures.reason(failure), failure);
        }
    }

    @Override
    public synchronized void write(String name, byte[] data) throws IOException {
        Path file = resolve(name);
        try {
            if (data.length > MAX_BYTES) {
                throw new IOException("File too large");
            }
            requireLock();
            replace(file, new ByteArrayInputStream(data));
        } catch (IOException failure) {
            throw new IOException(file + ": " + FileFailures.reason(failure), failure);
        }
    }

    @Override
    public synchronized void writeUnsynced(String name, byte[] data) throws IOException {
        Path file = resolve(name);
        try {
            requireLock();
            Files.deleteIfExists(file);
            Files.write(file, data, StandardOpenOption.CREATE_NEW);
            SaveLock.giveToOwnerOf(folder, file);
        } catch (IOException failure) {
            throw new IOException(file + ": " + FileFailures.reason(failure), failure);
        }
        syncs.add(() -> {
            try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                written.force(true);
            } catch (NoSuchFileException deletedSince) {
                // There is nothing to keep.
            }
            return null;
        });
    }

    /** The file system serves all the syncs that are waiting with one commit of its journal. */
    @Override
    public synchronized void sync() throws IOException {
        if (syncs.isEmpty()) {
            return;
        }
        ExecutorService threads = Executors.newFixedThreadPool(SYNCS_AT_ONCE);
        try {
            for (Future<Void> done : threads.invokeAll(syncs)) {
                done.get();
            }
            syncFolder();
        } catch (ExecutionException failure) {
            throw new IOException(
                    folder + ": " + Objects.requireNonNull(failure.getCause()).getMessage(), failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(folder + ": the save was stopped");
        } finally {
            threads.shutdown();
            syncs.clear();
        }
    }

    @Override
    public @Nullable Path locate(String name, boolean toWrite) throws IOException {
        Path file = resolve(name).toAbsolutePath();
        try {
            if (toWrite) {
                makeWritable(file);
                return file;
            }
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new ForeignFileException(file + ": Not a regular file");
            } else if (!Files.isReadable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            return file;
        } catch (ForeignFileException foreign) {
            throw foreign;
        } catch (IOException failure) {
            if (!toWrite && (failure instanceof NoSuchFileException || !Files.isDirectory(folder))) {
                return null;
            }
            throw new IOException(file + ": " + FileFailures.reason(failure), failure);
        }
    }

    /** SQLite writes in place, so a file that root has copied in is swapped for a copy, and no link is followed. */
    private synchronized void makeWritable(Path file) throws IOException {
        requireLock();
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            replace(file, InputStream.nullInputStream());
        } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new ForeignFileException(file + ": Not a regular file");
        } else if (!Files.isWritable(file) || !Files.isWritable(folder)) {
            try (InputStream old = Files.newInputStream(file)) {
                replace(file, old);
            }
        }
    }

    @Override
    public List<String> list() throws IOException {
        String[] names = folder.toFile().list();
        if (names == null && Files.isDirectory(folder)) {
            throw new IOException(folder + ": The files cannot be listed");
        }
        List<String> files = new ArrayList<>(names == null ? List.of() : List.of(names));
        files.removeIf(name -> name.startsWith("."));
        files.sort(null);
        return files;
    }

    @Override
    public synchronized void delete(String name) throws IOException {
        Path file = resolve(name);
        try {
            requireLock();
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw new IOException(file + ": " + FileFailures.reason(failure), failure);
        }
    }

    @Override
    public synchronized void rename(String name, String unusedName) throws IOException {
        Path file = resolve(name);
        try {
            requireLock();
            Files.move(file, resolve(unusedName), StandardCopyOption.REPLACE_EXISTING);
            syncFolder();
        } catch (IOException failure) {
            throw new IOException(file + ": " + FileFailures.reason(failure), failure);
        }
    }

    @Override
    public synchronized void requireWritable() throws IOException {
        try {
            requireLock();
            if (!Files.isWritable(folder)) {
                throw new AccessDeniedException(folder.toString());
            }
        } catch (IOException failure) {
            throw new IOException(folder + ": " + FileFailures.reason(failure), failure);
        }
    }

    @Override
    public long stamp(String name) {
        File file = resolve(name).toFile();
        return file.lastModified() * MAX_BYTES + file.length();
    }

    @Override
    public synchronized void beginSave() throws IOException {
        try {
            if (turn == null) {
                requireLock();
                turn = SaveLock.take(folder);
            }
        } catch (HardwareException | InterruptedIOException busy) {
            throw busy;
        } catch (IOException unwritable) {
            // It can still be read, and a write will say what is wrong.
        }
    }

    @Override
    public synchronized void endSave() {
        if (!visiting) {
            release(turn);
            turn = null;
        }
    }

    @Override
    public synchronized void close() {
        readOnly = true;
        release(turn);
        dropLock();
    }

    private Path resolve(String name) {
        if (name.isEmpty() || name.startsWith(".") || name.contains("/") || name.contains("\\")) {
            throw new IllegalArgumentException("Not the name of a file in the state folder: " + name);
        }
        return folder.resolve(name);
    }

    private void requireLock() throws IOException {
        if (readOnly) {
            throw new IOException("Not open for writing");
        }
        if (!visiting && (lock == null || !Files.exists(folder.resolve(LOCK_FILE)))) {
            takeLock();
        }
    }

    private void replace(Path file, InputStream data) throws IOException {
        Path temporary = folder.resolve(TEMPORARY_FILE);
        Files.deleteIfExists(temporary);
        try {
            try (FileChannel out =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                SaveLock.giveToOwnerOf(folder, temporary);
                data.transferTo(Channels.newOutputStream(out));
                out.force(true);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        syncFolder();
    }

    /** The rename is on the card only once the folder is. Windows, where the simulator may run, cannot sync one. */
    private void syncFolder() throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
                entries.force(true);
            }
        }
    }

    private synchronized void takeLock() throws IOException {
        dropLock();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path lockFile = folder.resolve(LOCK_FILE);
        // One run under sudo leaves a lock file of root's, which would keep the service from ever saving again.
        if (Files.isReadable(lockFile) && !Files.isWritable(lockFile) && !isInUse(folder)) {
            Files.delete(lockFile);
        }
        FileChannel file = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (!SaveLock.tryLock(file, false)) {
                throw inUse();
            }
            lock = file;
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    private void dropLock() {
        release(lock);
        lock = null;
    }

    private static void release(@Nullable FileChannel held) {
        try {
            if (held != null) {
                held.close();
            }
        } catch (IOException ignored) {
            // The kernel drops the lock with the process.
        }
    }

    private HardwareException inUse() {
        return new HardwareException("Another instance of Wallkick is using the state folder " + folder
                + ". Stop it (\"sudo systemctl stop wallkick\" for the service), or give this one another --state.");
    }
}
