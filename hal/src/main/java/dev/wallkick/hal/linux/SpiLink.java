package dev.wallkick.hal.linux;

import com.pi4j.plugin.linuxfs.internal.LinuxLibC;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.io.IOException;

/**
 * One spidev device, through the binding under Pi4J's provider, which would build 3.6 kB of structures for every write.
 * A transfer is never split, since a pause would latch WS2812 LEDs mid-frame.
 */
final class SpiLink implements Link, Resource {
    private static final long READ_MODE = 0x80046b05L;
    private static final long WRITE_MODE = 0x40046b05L;
    private static final long WRITE_HERTZ = 0x40046b04L;
    private static final long SEND_ONE_TRANSFER = 0x40206b00L;

    /** The clock's phase and polarity, and "lowest bit first". Another program may have left any of them set. */
    private static final int NOT_MODE_0 = 0b1011;

    /** A {@code struct spi_ioc_transfer}, which begins with the address of the data. */
    private static final int TRANSFER_BYTES = 32;

    private static final int LENGTH_AT = 16;
    private static final int HERTZ_AT = 20;
    private static final int BITS_PER_WORD_AT = 26;

    private final LinuxLibC libc;
    private final String device;
    private final int descriptor;
    private final int maxBytes;

    /** The structure, and after it the data. */
    private final Memory transfer;

    private boolean closed;

    SpiLink(LinuxLibC libc, String device, int hertz, int maxBytes) throws HardwareException {
        this.libc = libc;
        this.device = device;
        this.maxBytes = maxBytes;
        descriptor = libc.open(device, LinuxLibC.O_RDWR | LibC.CLOSE_ON_EXEC);
        int[] mode = new int[1];
        if (libc.ioctl(descriptor, READ_MODE, mode) < 0
                || libc.ioctl(descriptor, WRITE_MODE, new int[] {mode[0] & ~NOT_MODE_0}) < 0
                || libc.ioctl(descriptor, WRITE_HERTZ, new int[] {hertz}) < 0) {
            libc.close(descriptor);
            throw new HardwareException(device + " does not accept mode 0 at " + hertz + " Hz. Remove any other overlay"
                    + " for that bus from /boot/firmware/config.txt, or choose another spi_hertz.");
        }
        transfer = new Memory((long) TRANSFER_BYTES + maxBytes);
        transfer.clear(TRANSFER_BYTES);
        transfer.setLong(0, Pointer.nativeValue(transfer) + TRANSFER_BYTES);
        transfer.setInt(HERTZ_AT, hertz);
        transfer.setByte(BITS_PER_WORD_AT, (byte) Byte.SIZE);
    }

    static String device(int bus, int chipSelect) {
        return "/dev/spidev" + bus + "." + chipSelect;
    }

    static SpiLink open(int bus, int chipSelect, int hertz, int maxBytes) throws HardwareException {
        try {
            LibC.load();
            return new SpiLink(LinuxLibC.INSTANCE, device(bus, chipSelect), hertz, maxBytes);
        } catch (LinkageError failure) {
            throw Pi4jContexts.nativeCodeFailure(failure);
        }
    }

    @Override
    public int maxBytes() {
        return maxBytes;
    }

    @Override
    public synchronized void send(byte[] data, int length) throws IOException {
        if (closed || length > maxBytes || !isTaken(data, length)) {
            throw new IOException(device + " did not take a transfer of " + length + " bytes");
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            libc.close(descriptor);
            transfer.close();
        }
    }

    private boolean isTaken(byte[] data, int length) {
        transfer.setInt(LENGTH_AT, length);
        transfer.write(TRANSFER_BYTES, data, 0, length);
        return libc.ioctl(descriptor, SEND_ONE_TRANSFER, transfer) == length;
    }
}
