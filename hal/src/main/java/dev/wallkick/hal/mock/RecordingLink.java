package dev.wallkick.hal.mock;

import dev.wallkick.hal.Link;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps each transfer apart, and refuses one that is too long, as the kernel does. */
public final class RecordingLink implements Link {
    private final byte[] last;
    private final List<byte[]> sent = new ArrayList<>();
    private int lastLength;
    private int count;
    private boolean keepsAll = true;
    private boolean failing;

    public RecordingLink(int maxBytes) {
        last = new byte[maxBytes];
    }

    /** Stops adding to {@link #sent}, so that sending allocates nothing. */
    public void keepOnlyLast() {
        keepsAll = false;
    }

    /** While this is set every send throws, as with an unplugged display. */
    public void setFailing(boolean failing) {
        this.failing = failing;
    }

    /** The transfers so far, oldest first. A test may clear the list. */
    public List<byte[]> sent() {
        return sent;
    }

    /** The newest transfer, which is empty before the first. */
    public byte[] last() {
        return Arrays.copyOf(last, lastLength);
    }

    /** How many transfers have succeeded. */
    public int count() {
        return count;
    }

    @Override
    public int maxBytes() {
        return last.length;
    }

    @Override
    public void send(byte[] data, int length) throws IOException {
        if (failing) {
            throw new IOException("The link is down");
        }
        if (length > last.length) {
            throw new IOException("A transfer of " + length + " bytes is over the limit of " + last.length);
        }
        System.arraycopy(data, 0, last, 0, length);
        lastLength = length;
        count++;
        if (keepsAll) {
            sent.add(last());
        }
    }
}
