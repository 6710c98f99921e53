package dev.wallkick.firmware.sound;

import dev.wallkick.hal.SampleSource;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Lays the effects over the music, for a speaker. The frame thread only leaves its newest wishes here, and the
 * speaker's thread takes them up before each block, so neither waits and nothing can overflow.
 */
final class Mixer extends Performer implements SampleSource {
    private static final Cue[] CUES = Cue.values();

    /** Above this the sum is squeezed towards the ceiling, so that no pile of effects can clip. */
    private static final float KNEE = 0.6f;

    private static final float CEILING = 0.95f;

    /** Takes the fizz off the pulse waves, from about 8 kHz up. */
    private static final float TREBLE = 0.65f;

    /** For each cue, 0 if it is not wanted, or else one more than the semitones that it is raised by. */
    private final AtomicIntegerArray wantedCues = new AtomicIntegerArray(CUES.length);

    private final AtomicBoolean stopWanted = new AtomicBoolean();
    private final AtomicReference<@Nullable Tune> wantedTune = new AtomicReference<>();

    private final Band band = new Band();
    private final EffectVoices effects = new EffectVoices();
    private float filtered;

    @Override
    void play(Cue cue, int semitonesUp) {
        wantedCues.set(cue.ordinal(), semitonesUp + 1);
    }

    @Override
    void rewind(Tune tune) {
        wantedTune.set(tune);
    }

    @Override
    void stopCues() {
        for (int cue = 0; cue < CUES.length; cue++) {
            wantedCues.set(cue, 0);
        }
        stopWanted.set(true);
    }

    @Override
    public void fill(short[] samples) {
        int tempoNow = tempo;
        takeUpWishes();
        // With the square of the volume, equal steps sound about equal.
        float loudness = volume / 100f;
        float scale = loudness * loudness * Short.MAX_VALUE;
        for (int index = 0; index < samples.length; index++) {
            float sum = band.next(tempoNow) + effects.next();
            filtered = Math.abs(sum) + Math.abs(filtered) < Voice.INAUDIBLE ? 0 : filtered + (sum - filtered) * TREBLE;
            samples[index] = (short) (limited(filtered) * scale);
        }
    }

    private void takeUpWishes() {
        Tune tune = wantedTune.getAndSet(null);
        if (tune != null) {
            band.start(tune);
        }
        if (stopWanted.getAndSet(false)) {
            effects.stop();
        }
        for (Cue cue : CUES) {
            int wanted = wantedCues.getAndSet(cue.ordinal(), 0);
            if (wanted != 0) {
                effects.play(cue, wanted - 1);
            }
        }
    }

    private static float limited(float sample) {
        float over = Math.abs(sample) - KNEE;
        return over <= 0 ? sample : Math.copySign(KNEE + over / (1 + over / (CEILING - KNEE)), sample);
    }
}
