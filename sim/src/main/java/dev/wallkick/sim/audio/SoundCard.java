package dev.wallkick.sim.audio;

import dev.wallkick.hal.Speaker;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.tinylog.Logger;

/** Plays the buzzer's tones on a thread of its own. With no sound device it is silent. */
public final class SoundCard implements Speaker, AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(SquareWave.SAMPLE_RATE, Short.SIZE, 1, true, false);
    /** 5 ms, which is a third of the shortest note. */
    private static final int CHUNK_BYTES = SquareWave.SAMPLE_RATE / 200 * SquareWave.BYTES_PER_SAMPLE;

    private static final int CHUNKS_BUFFERED = 10;

    private final SquareWave wave = new SquareWave();
    private volatile boolean closed;

    private SoundCard() {}

    /** Returns at once; the device is looked for in the background. */
    public static SoundCard open() {
        SoundCard card = new SoundCard();
        Thread thread = new Thread(card::play, "sound card");
        thread.setDaemon(true);
        thread.start();
        return card;
    }

    @Override
    public void tone(int hertz, int volume) {
        wave.tone(hertz, volume);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void play() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, CHUNK_BYTES * CHUNKS_BUFFERED);
            line.start();
            byte[] chunk = new byte[CHUNK_BYTES];
            // A short write means that the device has gone.
            do {
                wave.fill(chunk);
            } while (line.write(chunk, 0, chunk.length) == chunk.length && !closed);
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            Logger.debug("No sound device, so the game is silent: {}", noDevice.getMessage());
        }
    }
}
