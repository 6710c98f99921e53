package dev.wallkick.hal.linux;

import com.pi4j.library.gpiod.internal.CWrapper;
import com.pi4j.library.gpiod.internal.GpioLine;
import com.sun.jna.Pointer;
import dev.wallkick.hal.Platform;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Sleeps until the kernel sees an edge on any of the lines. Pi4J can wait for only one line to a thread. */
final class PinChanges {
    /** The kernel keeps 16 events for a line. Each has 16 bytes, and starts with its time by the monotonic clock. */
    private final ByteBuffer events = ByteBuffer.allocate(16 * 16).order(ByteOrder.nativeOrder());

    private int[] awaited = {};
    private volatile boolean stopped;

    /** Call it for each line before the first wait. If that fails, no wait will sleep, and the pins are polled. */
    void watch(GpioLine line) {
        try {
            Field address = CWrapper.class.getDeclaredField("cPointer");
            address.setAccessible(true);
            int descriptor = Gpiod.gpiod_line_event_get_fd(new Pointer(address.getLong(line)));
            awaited = Arrays.copyOf(awaited, awaited.length + 2);
            awaited[awaited.length - 2] = descriptor;
            if (descriptor < 0) {
                stop();
            }
        } catch (ReflectiveOperationException | LinkageError unwatchable) {
            stop();
        }
    }

    /** Call it before the lines are freed, since their descriptors may then come to mean other files. */
    synchronized void stop() {
        stopped = true;
    }

    /** As {@link Platform#awaitPinChange}. It allocates nothing. */
    long await(int millis) {
        for (int at = 0; at < awaited.length; at += 2) {
            awaited[at + 1] = LibC.READABLE;
        }
        return !stopped && LibC.poll(awaited, awaited.length / 2, millis) == 0 ? Platform.NO_CHANGE : takeFirst();
    }

    private synchronized long takeFirst() {
        long first = System.nanoTime();
        for (int at = 0; at < awaited.length && !stopped; at += 2) {
            boolean ready = (awaited[at + 1] >> Short.SIZE & LibC.READABLE) != 0;
            if (ready && LibC.read(awaited[at], events.array(), events.capacity()) > 0) {
                first = Math.min(first, events.getLong(0));
            }
        }
        return first;
    }

    /** The copy that Pi4J has loaded answers to this name. */
    private static final class Gpiod {
        static {
            LibC.bind(Gpiod.class, "libgpiod.so.2");
        }

        static native int gpiod_line_event_get_fd(Pointer line);
    }
}
