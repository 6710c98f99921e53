package dev.wallkick.hal.linux;

import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** The state folder. A file is replaced whole or not at all, and only by the process that holds the folder's lock. */
public final class FolderStorage implements Storage, AutoCloseable {
    private static final String LOCK_FILE = ".lock";
    private static final String TEMPORARY_FILE = ".writing";

    private final Path folder;
    private boolean readOnly;
    private @Nullable FileChannel lock;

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

    /** Reads a folder that a running cabinet may hold, and changes nothing in it. */
    public static FolderStorage readOnly(Path folder) {
        return new FolderStorage(folder, true);
    }

    /** Whether another process holds the folder. */
    public static boolean isInUse(Path folder) {
        try (FileChannel file = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.READ)) {
            return !tryLock(file, true);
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
            replace(file, data);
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
    public synchronized void close() {
        readOnly = true;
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
        if (lock == null || !Files.exists(folder.resolve(LOCK_FILE))) {
            takeLock();
        }
    }

    private void replace(Path file, byte[] data) throws IOException {
        Path temporary = folder.resolve(TEMPORARY_FILE);
        Files.deleteIfExists(temporary);
        try {
            try (FileChannel out =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer bytes = ByteBuffer.wrap(data);
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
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
            if (!tryLock(file, false)) {
                throw inUse();
            }
            lock = file;
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    private static boolean tryLock(FileChannel file, boolean shared) throws IOException {
        try {
            return file.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private void dropLock() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException ignored) {
            // The kernel drops the lock with the process.
        }
        lock = null;
    }

    private HardwareException inUse() {
        return new HardwareException("Another instance of Wallkick is using the state folder " + folder
                + ". Stop it (\"sudo systemctl stop wallkick\" for the service), or give this one another --state.");
    }
}
