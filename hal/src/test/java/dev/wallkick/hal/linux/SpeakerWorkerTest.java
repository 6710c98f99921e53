package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeakerWorkerTest {
    private boolean plugged = true;
    private int open;
    private int written;
    private short level = 1;

    private final SpeakerWorker worker = new SpeakerWorker("usb", () -> {
        requirePlugged();
        open++;
        return new SpeakerWorker.Device() {
            @Override
            public void write(short[] samples) throws IOException {
                requirePlugged();
                written++;
            }

            @Override
            public void close() {
                open--;
            }
        };
    });

    SpeakerWorkerTest() {
        worker.play(samples -> Arrays.fill(samples, level));
    }

    private void requirePlugged() throws IOException {
        if (!plugged) {
            throw new IOException("No such device");
        }
    }

    @Test
    void unpluggedDeviceIsAFaultUntilItComesBack() {
        assertThat(worker.step()).isZero();
        plugged = false;
        for (int tries = 0; tries < 2; tries++) {
            assertThat(worker.step()).isEqualTo(SpeakerWorker.RETRY_NANOS);
            assertThat(worker.fault()).isEqualTo("The speaker \"usb\" is silent: No such device.");
            assertThat(open).isZero();
        }
        plugged = true;
        assertThat(worker.step()).isZero();
        assertThat(worker.fault()).isNull();
        assertThat(written).isEqualTo(2);
    }

    @Test
    void longSilenceRestsTheDeviceAndTheNextSoundWakesIt() {
        level = 0;
        for (int block = 1; block < SpeakerWorker.SILENT_BLOCKS_BEFORE_REST; block++) {
            assertThat(worker.step()).isZero();
        }
        written = 0;
        assertThat(worker.step()).isEqualTo(SpeakerWorker.RESTING_NANOS);
        assertThat(written).isZero();
        level = 1;
        assertThat(worker.step()).isZero();
        assertThat(written).isOne();
    }

    @Test
    @Tag("slow")
    void realAlsaGetsEverySampleOnBothChannelsAndAllocatesNothing(@TempDir Path folder) throws IOException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Path file = folder.resolve("played");
        short[] ramp = new short[SpeakerWorker.BLOCK_SAMPLES];
        for (short at = 0; at < ramp.length; at++) {
            ramp[at] = at;
        }
        AlsaDevice device = AlsaDevice.open("file:'" + file + "',raw");
        device.write(ramp);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int block = 1; block < 100; block++) {
            device.write(ramp);
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        device.close();
        assertThat(allocated).isZero();
        ShortBuffer played = ByteBuffer.wrap(Files.readAllBytes(file))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        assertThat(played.limit()).isEqualTo(100 * 2 * ramp.length);
        for (int at = 0; at < played.limit(); at++) {
            assertThat(played.get(at)).isEqualTo(ramp[at / 2 % ramp.length]);
        }
    }

    @Test
    @Tag("slow")
    void realAlsaSaysWhyAnAbsentCardDoesNotOpen() {
        assertThatThrownBy(() -> AlsaDevice.open("plughw:CARD=Absent")).hasMessage("No such device");
    }
}
