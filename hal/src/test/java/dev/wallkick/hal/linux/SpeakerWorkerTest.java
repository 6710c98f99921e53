package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.wallkick.hal.Underruns;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeakerWorkerTest {
    private boolean plugged = true;
    private int open;
    private int written;
    private short level = 1;
    private IntPredicate runsDry = bufferMillis -> false;
    private final List<Integer> buffers = new ArrayList<>();

    private final SpeakerWorker worker = worker(Path.of("/nonexistent/underruns"));

    private SpeakerWorker worker(Path report) {
        SpeakerWorker made = new SpeakerWorker("usb", report, bufferMillis -> {
            buffers.add(bufferMillis);
            requirePlugged();
            open++;
            return new SpeakerWorker.Device() {
                @Override
                public boolean write(short[] samples) throws IOException {
                    requirePlugged();
                    written++;
                    return runsDry.test(bufferMillis);
                }

                @Override
                public void close() {
                    open--;
                }
            };
        });
        made.play(samples -> Arrays.fill(samples, level));
        return made;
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

    private static String after(int blocks, SpeakerWorker worker, Path report) throws IOException {
        for (int block = 0; block < blocks; block++) {
            worker.step();
        }
        worker.report();
        return Files.readString(report);
    }

    @Test
    void aJackThatNeeds50MillisecondsGetsThemAndNoMore(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("underruns");
        runsDry = bufferMillis -> bufferMillis < 50 && written % 100 == 0;
        assertThat(after(10_000, worker(report), report))
                .isEqualTo("version 1\nbuffer_ms 50\nunderruns 4\nwith_this_buffer 0\ndevice usb\n");
        assertThat(buffers).containsExactly(20, 30, 50);
        assertThat(open).isOne();
    }

    @Test
    void theBufferStopsGrowingAndTheCountGoesOn(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("underruns");
        runsDry = bufferMillis -> true;
        assertThat(Underruns.parse(after(100, worker(report), report))).contains(new Underruns("usb", 200, 100, 88));
    }

    @Test
    void rareUnderrunsAreCountedButCostNoLagAndARestIsNone(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("underruns");
        SpeakerWorker reporting = worker(report);
        runsDry = bufferMillis -> written % SpeakerWorker.BLOCKS_TO_FORGIVE == 0;
        String counted = after(2 * SpeakerWorker.BLOCKS_TO_FORGIVE, reporting, report);
        assertThat(Underruns.parse(counted)).contains(new Underruns("usb", 20, 2, 2));

        level = 0;
        after(SpeakerWorker.SILENT_BLOCKS_BEFORE_REST, reporting, report);
        level = 1;
        runsDry = bufferMillis -> true;
        assertThat(after(1, reporting, report)).isEqualTo(counted);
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
        AlsaDevice device = AlsaDevice.open("file:'" + file + "',raw", 20);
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
        assertThatThrownBy(() -> AlsaDevice.open("plughw:CARD=Absent", 20)).hasMessage("No such device");
    }
}
