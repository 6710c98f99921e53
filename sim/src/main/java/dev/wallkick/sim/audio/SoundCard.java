package dev.wallkick.sim.audio;

import dev.wallkick.hal.SampleSource;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.tinylog.Logger;

/** Plays samples until the program ends, on a thread of its own. With no sound device it is silent. */
public final class SoundCard {
    public static final AudioFormat FORMAT =
            new AudioFormat(SampleSource.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
    /** 5 ms, which is a third of the shortest note. */
    private static final int CHUNK_SAMPLES = SampleSource.SAMPLES_PER_SECOND / 200;

    private static final int CHUNKS_BUFFERED = 10;

    private SoundCard() {}

    /** Returns at once; the device is looked for in the background. */
    public static void play(SampleSource source) {
        Thread thread = new Thread(() -> feed(source), "sound card");
        thread.setDaemon(true);
        thread.start();
    }

    private static void feed(SampleSource source) {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            short[] samples = new short[CHUNK_SAMPLES];
            ByteBuffer chunk = ByteBuffer.allocate(CHUNK_SAMPLES * Short.BYTES);
            line.open(FORMAT, chunk.capacity() * CHUNKS_BUFFERED);
            line.start();
            // A short write means that the device has gone.
            do {
                source.fill(samples);
                chunk.asShortBuffer().put(samples);
            } while (line.write(chunk.array(), 0, chunk.capacity()) == chunk.capacity());
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            Logger.debug("No sound device, so the game is silent: {}", noDevice.getMessage());
        }
    }
}
