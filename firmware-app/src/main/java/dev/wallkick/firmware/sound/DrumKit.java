package dev.wallkick.firmware.sound;

import static dev.wallkick.hal.SampleSource.SAMPLES_PER_SECOND;

/** Drums made of a falling tone and a burst of noise. */
final class DrumKit {
    static final char NOTHING = '.';
    static final char KICK = 'k';
    static final char SNARE = 's';
    static final char HAT = 'h';
    static final char CYMBAL = 'c';

    private static final float TONE_FADING = Voice.fadingOver(0.06f);
    private static final float PITCH_FADING = Voice.fadingOver(0.025f);
    private static final float LOWEST_HERTZ = 55;

    private float phase;
    private float extraHertz;
    private float toneLevel;
    private float noiseLevel;
    private float noiseFading;
    private float brightness;
    private float rumble;
    private int noise = 1;

    void strike(char drum) {
        switch (drum) {
            case KICK -> strikeTone(1, 180);
            case SNARE -> {
                strikeTone(0.4f, 260);
                strikeNoise(0.7f, 0.05f, 0.05f);
            }
            case HAT -> strikeNoise(0.4f, 0.015f, 0.5f);
            case CYMBAL -> {
                strikeTone(1, 180);
                strikeNoise(0.5f, 0.25f, 0.3f);
            }
            default -> {}
        }
    }

    private void strikeTone(float level, float hertzAboveLowest) {
        toneLevel = level;
        extraHertz = hertzAboveLowest;
        // Where the triangle crosses zero.
        phase = 0.25f;
    }

    private void strikeNoise(float level, float seconds, float lowsRemoved) {
        noiseLevel = level;
        noiseFading = Voice.fadingOver(seconds);
        brightness = lowsRemoved;
    }

    float next() {
        float sample = 0;
        if (toneLevel > Voice.INAUDIBLE) {
            toneLevel *= TONE_FADING;
            extraHertz *= PITCH_FADING;
            phase = Voice.wrap(phase + (LOWEST_HERTZ + extraHertz) / SAMPLES_PER_SECOND);
            sample += toneLevel * Voice.triangle(phase);
        }
        if (noiseLevel > Voice.INAUDIBLE) {
            noiseLevel *= noiseFading;
            noise = noise * 1_664_525 + 1_013_904_223;
            float white = noise / (float) Integer.MAX_VALUE;
            rumble += (white - rumble) * brightness;
            sample += noiseLevel * (white - rumble);
        }
        return sample;
    }
}
