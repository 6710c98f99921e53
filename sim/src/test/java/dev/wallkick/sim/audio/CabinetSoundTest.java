package dev.wallkick.sim.audio;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CabinetSoundTest {
    private static short[] oneSecond(int hertz, int volume) {
        CabinetSound wave = new CabinetSound();
        wave.tone(hertz, volume);
        short[] samples = new short[CabinetSound.SAMPLES_PER_SECOND];
        wave.fill(samples);
        return samples;
    }

    @Test
    void concertAFalls440TimesASecond() {
        short[] samples = oneSecond(440, 100);
        int falls = 0;
        for (int at = 1; at < samples.length; at++) {
            falls += samples[at - 1] > 0 && samples[at] < 0 ? 1 : 0;
        }
        assertThat(falls).isEqualTo(440);
    }

    @Test
    void halfTheVolumeIsHalfTheSwing() {
        assertThat(oneSecond(440, 50)[0] * 2).isPositive().isEqualTo(oneSecond(440, 100)[0]);
    }

    @Test
    void noToneIsSilence() {
        assertThat(oneSecond(0, 100)).containsOnly(0);
    }
}
