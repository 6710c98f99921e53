package dev.wallkick.hal.linux;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.io.IOException;

/**
 * One spidev device. Pi4J's provider would build 3.6 kB of structures for every write, and works only on 64 bits.
 * A transfer is never split, since a pause would latch WS2812 LEDs mid-frame.
 */
final class SpiLink implements Link, Resource {
    private static final int READ_MODE = 0x80046b05;
    private static final int WRITE_MODE = 0x40046b05;
    private static final int WRITE_HERTZ = 0x40046b04;
    private static final int SEND_ONE_TRANSFER = 0x40206b00;

    /** The clock's phase and polarity, and "lowest bit first". Another program may have left any of them set. */
    private static final int NOT_MODE_0 = 0b1011;

    /** A {@code struct spi_ioc_transfer}, which begins with the address of the data, in 64 bits on every board. */
    private static final int TRANSFER_BYTES = 32;

    private static final int LENGTH_AT = 16;
    private static final int HERTZ_AT = 20;
    private static final int BITS_PER_WORD_AT = 26;

    /** The open device. */
    interface Node {
        int ioctl(int request, Pointer argument);

        void close();
    }

    private final Node node;
    private final String device;
    private final int maxBytes;

    /** The structure, and after it the data. */
    private final Memory transfer;

    private boolean closed;

    SpiLink(Node node, String device, int hertz, int maxBytes) throws HardwareException {
        this.node = node;
        this.device = device;
        this.maxBytes = maxBytes;
        transfer = new Memory((long) TRANSFER_BYTES + maxBytes);
        if (node.ioctl(READ_MODE, transfer) < 0
                || !set(WRITE_MODE, transfer.getInt(0) & ~NOT_MODE_0)
                || !set(WRITE_HERTZ, hertz)) {
            close();
            throw new HardwareException(device + " does not accept mode 0 at " + hertz + " Hz. Remove any other overlay"
                    + " for that bus from /boot/firmware/config.txt, or choose another spi_hertz.");
        }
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
            String device = device(bus, chipSelect);
            int descriptor = LibC.open(device, LibC.READ_WRITE | LibC.CLOSE_ON_EXEC);
            Node node = new Node() {
                @Override
                public int ioctl(int request, Pointer argument) {
                    return LibC.ioctl(descriptor, request, argument);
                }

                @Override
                public void close() {
                    LibC.close(descriptor);
                }
            };
            return new SpiLink(node, device, hertz, maxBytes);
        } catch (LinkageError failure) {
            throw LinuxHost.nativeCodeFailure(failure);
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
            node.close();
            transfer.close();
        }
    }

    private boolean set(int request, int value) {
        transfer.setInt(0, value);
        return node.ioctl(request, transfer) >= 0;
    }

    private boolean isTaken(byte[] data, int length) {
        transfer.setInt(LENGTH_AT, length);
        transfer.write(TRANSFER_BYTES, data, 0, length);
        return node.ioctl(SEND_ONE_TRANSFER, transfer) == length;
    }
}
