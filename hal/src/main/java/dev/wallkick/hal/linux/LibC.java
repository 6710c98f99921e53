package dev.wallkick.hal.linux;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The few system calls that Java 17 lacks. Touching this class loads JNA. A Java {@code long} is no C long on a 32-bit
 * board, so none may cross. There these plain names take a 32-bit {@code time_t}, even if the system's is wider.
 */
final class LibC {
    static final int READ_WRITE = 2;
    static final int CLOSE_ON_EXEC = 0x80000;

    /** {@code POLLIN}. A {@code pollfd} is two ints here: the descriptor, and this. */
    static final int READABLE = 1;

    static {
        // Without a search path JNA runs ldconfig to make one, which is slow. The C library is loaded already.
        System.getProperties().putIfAbsent("jna.platform.library.path", "/usr/lib");
        Native.register(LibC.class, "c");
    }

    private LibC() {}

    /** Binds a class's native methods to another library, with the search path that is set above. */
    static void bind(Class<?> methods, String library) {
        Native.register(methods, library);
    }

    /** An ioctl whose argument is a structure of ints. Returns whether it succeeded. */
    static boolean control(int descriptor, long request, int[] argument) {
        return ioctl(descriptor, (int) request, argument) >= 0;
    }

    /** An ioctl whose argument is a number. */
    static boolean control(int descriptor, long request, int argument) {
        return ioctl(descriptor, (int) request, new NativeLong(argument)) >= 0;
    }

    /** The counts are ints, which are widened in the call, because each NativeLong would be garbage. */
    static native int read(int descriptor, byte[] into, int length);

    static native int poll(int[] awaited, int count, int millis);

    static native int open(String path, int flags);

    static native int adjtimex(int[] state);

    static native int close(int descriptor);

    static native int socket(int family, int type, int protocol);

    static native int connect(int descriptor, byte[] address, int addressLength);

    static native int send(int descriptor, ByteBuffer direct, int length, int flags);

    static native int sendto(int descriptor, byte[] message, int length, int flags, byte[] address, int addressLength);

    static native Pointer mmap(
            @Nullable Pointer at, NativeLong length, int access, int flags, int descriptor, NativeLong offset);

    static native int sched_setscheduler(int thread, int policy, int[] priority);

    static native int sched_setaffinity(int thread, int bytes, int[] cores);

    /** The kernel reads only 32 bits of a request. */
    static native int ioctl(int descriptor, int request, Pointer argument);

    private static native int ioctl(int descriptor, int request, int[] argument);

    private static native int ioctl(int descriptor, int request, NativeLong argument);
}
