package dev.wallkick.hal.linux;

import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Makes a FIFO or a file behave as a device does: reading waits for records. A FIFO ends when a writer that has
 * written goes away, and both end when the path comes to name something else.
 */
final class WaitingFileStream extends FilterInputStream {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final int POLLS_PER_PATH_CHECK = 100;

    private final Path path;
    private final @Nullable Object identity;
    private final boolean endsWithWriter;
    private boolean heard;

    private WaitingFileStream(Path path, boolean endsWithWriter) throws IOException {
        super(null);
        this.path = path;
        this.identity = identityOf(path);
        this.endsWithWriter = endsWithWriter;
        this.in = new FileInputStream(path.toFile());
    }

    static InputStream ofFile(Path path) throws IOException {
        return new WaitingFileStream(path, false);
    }

    /**
     * A plain open waits for a writer, and waits for ever if the FIFO is replaced meanwhile. Being its writer for a
     * moment lets the open return at once.
     */
    static InputStream ofFifo(Path path) throws IOException {
        if (!Files.isWritable(path)) {
            return new WaitingFileStream(path, true);
        }
        FileChannel writer = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try (writer) {
            return new WaitingFileStream(path, true);
        }
    }

    /** With a writer at the other end this blocks in the kernel, so only the wait for a writer is polled. */
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        for (long polls = 1; ; polls++) {
            int count = in.read(into, offset, length);
            if (count >= 0) {
                heard = true;
                return count;
            }
            if ((heard && endsWithWriter) || (polls % POLLS_PER_PATH_CHECK == 0 && isReplaced())) {
                return -1;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    private boolean isReplaced() throws IOException {
        return !Objects.equals(identity, identityOf(path));
    }

    private static @Nullable Object identityOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }
}
