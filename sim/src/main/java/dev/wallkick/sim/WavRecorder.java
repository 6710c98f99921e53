package dev.wallkick.sim;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Speaker;
import dev.wallkick.sim.audio.SoundCard;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A speaker that keeps what it plays. It goes by the cabinet's ticks and not by real time. */
final class WavRecorder implements Speaker {
    private final short[] tick = new short[SampleSource.SAMPLES_PER_SECOND / Match.TICKS_PER_SECOND];
    private final ByteBuffer recorded;
    private SampleSource source = SampleSource.SILENCE;

    WavRecorder(int ticks) {
        recorded = ByteBuffer.allocate(ticks * tick.length * Short.BYTES);
    }

    @Override
    public void play(SampleSource next) {
        source = next;
    }

    void recordTick() {
        source.fill(tick);
        for (short sample : tick) {
            recorded.putShort(sample);
        }
    }

    byte[] wav() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(recorded.array()),
                        SoundCard.FORMAT,
                        recorded.position() / Short.BYTES),
                AudioFileFormat.Type.WAVE,
                file);
        return file.toByteArray();
    }
}
