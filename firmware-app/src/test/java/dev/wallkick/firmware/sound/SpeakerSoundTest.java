package dev.wallkick.firmware.sound;

import static dev.wallkick.hal.SampleSource.SAMPLES_PER_SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.SampleSource;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpeakerSoundTest {
    private SampleSource speaker;

    private Sound sound(int volume) {
        return new Sound(Buzzer.SILENT, source -> speaker = source, new SoundSettings(-1, volume, true, "default"));
    }

    private short[] listen(double seconds) {
        short[] samples = new short[(int) (seconds * SAMPLES_PER_SECOND)];
        speaker.fill(samples);
        return samples;
    }

    private static int peak(short[] samples) {
        return IntStream.range(0, samples.length)
                .map(at -> Math.abs(samples[at]))
                .max()
                .orElseThrow();
    }

    /** The amplitude of one frequency. */
    private static double strength(short[] samples, double hertz) {
        double sines = 0;
        double cosines = 0;
        for (int at = 0; at < samples.length; at++) {
            sines += samples[at] * Math.sin(2 * Math.PI * hertz * at / SAMPLES_PER_SECOND);
            cosines += samples[at] * Math.cos(2 * Math.PI * hertz * at / SAMPLES_PER_SECOND);
        }
        return 2 * Math.hypot(sines, cosines) / samples.length;
    }

    @Test
    void cueIsHeardInTheNextMillisecondOfSamples() {
        Sound sound = sound(100);
        assertThat(listen(0.1)).containsOnly(0);
        sound.play(Cue.SHIFT);
        assertThat(peak(listen(0.001))).isGreaterThan(500);
    }

    @Test
    void everyCueIsItsOwnAndDiesAway() {
        Set<Integer> seen = new HashSet<>();
        for (Cue cue : Cue.values()) {
            sound(100).play(cue);
            assertThat(seen.add(Arrays.hashCode(listen(3)))).as(cue.name()).isTrue();
            assertThat(listen(0.01)).as(cue.name()).containsOnly(0);
        }
    }

    @Test
    void effectSoundsOverTheMusicAndNotInItsPlace() {
        sound(100).startTune(Modes.MARATHON);
        short[] music = listen(0.2);
        Sound sound = sound(100);
        sound.startTune(Modes.MARATHON);
        sound.play(Cue.GO);
        short[] both = listen(0.2);
        double leadD5 = 587.3;
        double bassD3 = 146.8;
        double harmonyA4 = 440;
        for (double hertz : new double[] {leadD5, bassD3, harmonyA4}) {
            assertThat(strength(music, hertz)).isGreaterThan(1000);
            assertThat(strength(both, hertz)).isGreaterThan(0.9 * strength(music, hertz));
        }
        assertThat(strength(both, 1760)).isGreaterThan(3 * strength(music, 1760));
    }

    @Test
    void highNoteIsInTuneAndHasNoLoudAlias() {
        sound(100).play(Cue.GO, Melody.OCTAVE);
        short[] samples = listen(0.2);
        double thirteenthOvertoneFolded = SAMPLES_PER_SECOND - 13 * 3520;
        assertThat(strength(samples, 3520)).isGreaterThan(100 * strength(samples, thirteenthOvertoneFolded));
    }

    @Test
    void everythingAtOnceAtFullVolumeDoesNotClip() {
        Sound sound = sound(100);
        sound.startTune(Modes.MARATHON);
        Arrays.stream(Cue.values()).forEach(sound::play);
        assertThat(peak(listen(2))).isBetween(Short.MAX_VALUE / 2, Short.MAX_VALUE * 95 / 100);
    }

    @Test
    void silenceAndNoVolumeAreSilent() {
        Sound sound = sound(100);
        sound.startTune(Modes.MARATHON);
        sound.play(Cue.GAME_OVER);
        listen(0.1);
        sound.play(Cue.RECORD);
        sound.silence();
        listen(0.7);
        assertThat(listen(1)).containsOnly(0);
        sound.setVolume(0);
        sound.startTune(Modes.MARATHON);
        assertThat(listen(0.1)).containsOnly(0);
    }

    @Test
    void eachFeatIsLongerAndCarriesMoreEnergyThanTheLastWithoutClipping() {
        double lastEnergy = 0;
        int lastLength = 0;
        for (Cue feat : new Cue[] {Cue.CLEAR, Cue.QUAD, Cue.SPIN, Cue.LONG_COMBO, Cue.PERFECT_CLEAR}) {
            sound(100).play(feat);
            short[] samples = listen(3);
            double energy = IntStream.range(0, samples.length)
                    .mapToDouble(at -> samples[at] * samples[at])
                    .sum();
            int length = IntStream.range(0, samples.length)
                    .filter(at -> samples[at] > 2000)
                    .max()
                    .orElseThrow();
            assertThat(energy).as(feat.name()).isGreaterThan(1.5 * lastEnergy);
            assertThat(length).as(feat.name()).isGreaterThan(lastLength * 3 / 2);
            assertThat(peak(samples)).isLessThan(Short.MAX_VALUE * 9 / 10);
            lastEnergy = energy;
            lastLength = length;
        }
    }

    @Test
    void eachModeHasATuneOfOverAMinuteInFourParts() {
        Set<Integer> openings = new HashSet<>();
        for (Mode mode : Modes.all()) {
            Tune tune = Tunes.of(mode);
            assertThat(60 * tune.steps() / Tune.STEPS_PER_BEAT / tune.beatsPerMinute)
                    .isGreaterThan(60);
            for (int[] part : new int[][] {tune.lead, tune.harmony, tune.bass}) {
                assertThat(Arrays.stream(part).distinct().count()).isGreaterThan(8);
            }
            assertThat(tune.drums).contains(DrumKit.KICK, DrumKit.SNARE, DrumKit.HAT);
            sound(60).startTune(mode);
            openings.add(Arrays.hashCode(listen(0.5)));
        }
        assertThat(openings).hasSize(Modes.all().length);
    }

    @Test
    void cuesAndMixingAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Sound sound = sound(60);
        Cue[] cues = Cue.values();
        short[] block = new short[240];
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            sound.startTune(Modes.MARATHON);
            for (int step = 0; step < 500; step++) {
                sound.play(cues[step % cues.length]);
                sound.tick();
                speaker.fill(block);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }
}
