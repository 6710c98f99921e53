package dev.wallkick.firmware.tool.bench;

import dev.wallkick.hal.Link;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A WS2812 panel whose transfers block for as long as the wire takes. The last LED latches as one ends. */
final class StripWall extends Wall implements Link {
    private static final int HERTZ = 3_200_000;
    private static final int BYTES_PER_LED = 12;
    private static final byte TWO_ZERO_BITS = (byte) 0b1000_1000;
    private static final int SPI_BUFFER_BYTES = 4096;

    private final int width;
    private final int height;
    private final BlockingQueue<Floor> floors = new LinkedBlockingQueue<>();
    private volatile long wireNanos;

    StripWall(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** A config's first line. */
    String displayTable() {
        return "display = { type = 'ws2812', width = " + width + ", height = " + height + ", spi_hertz = " + HERTZ
                + " }\n";
    }

    long wireNanos() {
        return wireNanos;
    }

    @Override
    public int maxBytes() {
        return SPI_BUFFER_BYTES;
    }

    @Override
    public void send(byte[] data, int length) {
        wireNanos = TimeUnit.SECONDS.toNanos((long) length * Byte.SIZE) / HERTZ;
        long latched = System.nanoTime() + wireNanos;
        int end = length;
        while (data[end - 1] == 0) {
            end--;
        }
        int columns = 0;
        for (int at = 0; at < width * BYTES_PER_LED; at++) {
            columns |= data[end - width * BYTES_PER_LED + at] == TWO_ZERO_BITS ? 0 : 1 << (at / BYTES_PER_LED);
        }
        while (latched - System.nanoTime() > 0) {
            LockSupport.parkNanos(latched - System.nanoTime());
        }
        floors.add(new Floor(columns, latched));
    }

    @Override
    Floor nextFloor() throws IOException, InterruptedException {
        Floor floor = floors.poll(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        if (floor == null) {
            throw new IOException("The benchmark's cabinet sent no picture. See its messages above.");
        }
        return floor;
    }
}
