package dev.wallkick.hal.linux;

import com.pi4j.context.Context;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiBus;
import com.pi4j.io.spi.SpiChipSelect;
import com.pi4j.io.spi.SpiMode;
import com.pi4j.plugin.linuxfs.provider.spi.LinuxFsSpiProvider;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.io.IOException;

/** One spidev device, through Pi4J. A transfer is never split, since a pause would latch WS2812 LEDs mid-frame. */
final class SpiLink implements Link, Resource {
    private static final long READ_MODE = 0x80046b05L;
    private static final long WRITE_MODE = 0x40046b05L;
    private static final int CLOCK_PHASE_AND_POLARITY = 0b11;

    private final Context context;
    private final Spi spi;
    private final String device;
    private final int maxBytes;
    private boolean closed;

    SpiLink(Context context, int bus, int chipSelect, int hertz, int maxBytes) {
        this.context = context;
        this.device = device(bus, chipSelect);
        this.maxBytes = maxBytes;
        this.spi = context.create(Spi.newConfigBuilder(context)
                .id("display")
                .bus(SpiBus.getByNumber(bus))
                .chipSelect(SpiChipSelect.getByNumber(chipSelect))
                .mode(SpiMode.MODE_0)
                .baud(hertz)
                .build());
    }

    static String device(int bus, int chipSelect) {
        return "/dev/spidev" + bus + "." + chipSelect;
    }

    static SpiLink open(int bus, int chipSelect, int hertz, int maxBytes) throws HardwareException {
        Pi4jContexts.silenceLog();
        try {
            resetMode(device(bus, chipSelect));
            return new SpiLink(Pi4jContexts.of(LinuxFsSpiProvider.newInstance()), bus, chipSelect, hertz, maxBytes);
        } catch (LinkageError failure) {
            throw Pi4jContexts.nativeCodeFailure(failure);
        } catch (RuntimeException failure) {
            throw new HardwareException(
                    device(bus, chipSelect) + " does not accept mode 0 at " + hertz + " Hz. Remove any other overlay"
                            + " for that bus from /boot/firmware/config.txt, or choose another spi_hertz.",
                    failure);
        }
    }

    /** Pi4J only adds mode bits, so it cannot undo the mode that another program has left behind. */
    private static void resetMode(String device) {
        int descriptor = LibC.open(device, LibC.READ_WITHOUT_BLOCKING);
        if (descriptor >= 0) {
            int[] mode = new int[1];
            if (LibC.control(descriptor, READ_MODE, mode) && (mode[0] & CLOCK_PHASE_AND_POLARITY) != 0) {
                mode[0] &= ~CLOCK_PHASE_AND_POLARITY;
                LibC.control(descriptor, WRITE_MODE, mode);
            }
            LibC.close(descriptor);
        }
    }

    @Override
    public int maxBytes() {
        return maxBytes;
    }

    /** Pi4J answers a refused transfer with a count of 0, and no exception. */
    @Override
    public synchronized void send(byte[] data, int length) throws IOException {
        if (closed || length > maxBytes || spi.write(data, 0, length) != length) {
            throw new IOException(device + " did not take a transfer of " + length + " bytes");
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        Pi4jContexts.shutDown(context);
    }
}
