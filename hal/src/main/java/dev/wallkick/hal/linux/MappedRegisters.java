package dev.wallkick.hal.linux;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.hub75.Gpio;
import dev.wallkick.hal.hub75.Registers;
import java.io.File;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.locks.LockSupport;

/** The Pi's GPIO registers, mapped for as long as the process lives, and a core on which to work them undisturbed. */
public final class MappedRegisters implements Registers {
    /** A compiler may merge or drop plain stores to one address, but no opaque one. */
    private static final VarHandle WORD = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());

    private static final int READABLE_AND_WRITABLE = 3;
    private static final int SHARED = 1;
    private static final int FIRST_IN_FIRST_OUT = 1;
    /** The unit's {@code LimitRTPRIO}. */
    private static final int PRIORITY = 90;

    private static final int WORDS_OF_CORES = 32;

    private final ByteBuffer block;

    private MappedRegisters(ByteBuffer block) {
        this.block = block;
    }

    /** Goes to the C library, since Java's own mapping first tries to lengthen the file, which a device refuses. */
    public static MappedRegisters open(LinuxHost host) throws HardwareException {
        LateDrivers.await(host, host::requireGpioMemory);
        Gpio gpio = Gpio.of(host.generation());
        File device = host.path(gpio.device()).toFile();
        if (device.isFile() && device.length() < gpio.length()) {
            throw new HardwareException(device + " is a short file, and not the device. Remove it, and reboot.");
        }
        int descriptor = LibC.open(device.getPath(), LibC.READ_WRITE | LibC.CLOSE_ON_EXEC);
        Pointer start = LibC.mmap(
                null, new NativeLong(gpio.length()), READABLE_AND_WRITABLE, SHARED, descriptor, new NativeLong(0));
        int error = Native.getLastError();
        LibC.close(descriptor);
        // Failure is all ones, in 32 bits or 64, and a mapping starts at a page.
        if ((Pointer.nativeValue(start) & 1) != 0) {
            throw new HardwareException("Cannot map " + device + ": error " + error
                    + ". See \"dmesg\" for the driver's account, and run \"wallkick doctor\".");
        }
        return new MappedRegisters(start.getByteBuffer(0, gpio.length()));
    }

    /** Puts the calling thread before all ordinary ones. Returns false without the right to. */
    public static boolean takeRealTime() {
        return LibC.sched_setscheduler(0, FIRST_IN_FIRST_OUT, new int[] {PRIORITY}) == 0;
    }

    /** Keeps the calling thread to the last core, which {@code isolcpus} can free. Returns it, or -1. */
    public static int takeLastCore(LinuxHost host) {
        String last = host.read("/sys/devices/system/cpu/online").replaceFirst(".*\\D", "");
        if (!last.matches("\\d{1,3}")) {
            return -1;
        }
        int core = Integer.parseInt(last);
        int[] cores = new int[WORDS_OF_CORES];
        cores[core / Integer.SIZE] = 1 << (core % Integer.SIZE);
        return LibC.sched_setaffinity(0, cores.length * Integer.BYTES, cores) == 0 ? core : -1;
    }

    @Override
    public void store(int offset, int value) {
        WORD.setOpaque(block, offset, value);
    }

    @Override
    public int load(int offset) {
        return (int) WORD.getVolatile(block, offset);
    }

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public void rest(long nanos) {
        long end = nanos() + nanos;
        for (long left = nanos; left > 0; left = end - nanos()) {
            LockSupport.parkNanos(left);
        }
    }
}
