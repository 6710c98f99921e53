package dev.wallkick.hal.linux;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The right to save in a state folder, which a cabinet and the commands that edit its scores take in turns. */
final class SaveLock {
    private static final String FILE = ".turn";
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(15);
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private SaveLock() {}

    /**
     * Waits for the turn, which lasts until the channel is closed or the process ends.
     *
     * @throws InterruptedIOException if another program keeps it
     */
    static FileChannel take(Path folder) throws IOException {
        Path path = folder.resolve(FILE);
        FileChannel file =
                FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        try {
            giveToOwnerOf(folder, path);
            long deadline = System.nanoTime() + PATIENCE_NANOS;
            while (!tryLock(file, false)) {
                if (System.nanoTime() - deadline > 0) {
                    throw new InterruptedIOException(folder + ": another program is still saving there");
                }
                LockSupport.parkNanos(REST_NANOS);
            }
            return file;
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    static boolean tryLock(FileChannel file, boolean shared) throws IOException {
        try {
            return file.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    /** What root makes under sudo must stay the service's own. No other user may give a file away. */
    static void giveToOwnerOf(Path folder, Path file) throws IOException {
        if ("root".equals(System.getProperty("user.name"))
                && folder.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            for (String owner : new String[] {"unix:gid", "unix:uid"}) {
                Object wanted = Files.getAttribute(folder, owner);
                if (!wanted.equals(Files.getAttribute(file, owner, LinkOption.NOFOLLOW_LINKS))) {
                    Files.setAttribute(file, owner, wanted, LinkOption.NOFOLLOW_LINKS);
                }
            }
        }
    }
}
