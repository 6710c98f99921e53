package dev.wallkick.sim.audio;

import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Speaker;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.tinylog.Logger;

/** Plays the buzzer and the speaker on a thread of its own. With no sound device it is silent. */
public final class SoundCard implements Buzzer, Speaker, AutoCloseable {
    private static final AudioFormat FORMAT =
            new AudioFormat(SampleSource.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
    /** 5 ms, which is a third of the shortest note. */
    private static final int CHUNK_SAMPLES = SampleSource.SAMPLES_PER_SECOND / 200;

    private static final int CHUNKS_BUFFERED = 10;

    private final SquareWave wave = new SquareWave();
    private volatile SampleSource source = SampleSource.SILENCE;
    private volatile boolean closed;

    private SoundCard() {}

    /** Returns at once; the device is looked for in the background. */
    public static SoundCard open() {
        SoundCard card = new SoundCard();
        Thread thread = new Thread(card::feed, "sound card");
        thread.setDaemon(true);
        thread.start();
        return card;
    }

    @Override
    public void tone(int hertz, int volume) {
        wave.tone(hertz, volume);
    }

    @Override
    public void play(SampleSource next) {
        source = next;
    }

    @Override
    public void close() {
        closed = true;
    }

    private void feed() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            short[] buzzer = new short[CHUNK_SAMPLES];
            short[] speaker = new short[CHUNK_SAMPLES];
            ByteBuffer chunk = ByteBuffer.allocate(CHUNK_SAMPLES * Short.BYTES);
            line.open(FORMAT, chunk.capacity() * CHUNKS_BUFFERED);
            line.start();
            // A short write means that the device has gone.
            do {
                wave.fill(buzzer);
                source.fill(speaker);
                chunk.clear();
                for (int at = 0; at < CHUNK_SAMPLES; at++) {
                    chunk.putShort(
                            (short) Math.max(Short.MIN_VALUE, Math.min(buzzer[at] + speaker[at], Short.MAX_VALUE)));
                }
            } while (line.write(chunk.array(), 0, chunk.capacity()) == chunk.capacity() && !closed);
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            Logger.debug("No sound device, so the game is silent: {}", noDevice.getMessage());
        }
    }
}
