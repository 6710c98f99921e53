package dev.wallkick.firmware.sound;

import static dev.wallkick.hal.SampleSource.SAMPLES_PER_SECOND;

/** One pitched voice of the synthesiser. A note swells in a moment, fades to a held level, and dies when released. */
final class Voice {
    /** Far below one step of a 16-bit sample. */
    static final float INAUDIBLE = 1e-6f;

    /** The share of the way to its aim that the level goes in a sample: about 2 ms, so that no note clicks. */
    private static final float SMOOTHING = 0.01f;

    private static final float VIBRATO_HERTZ = 5.5f;

    /** What a voice sounds like. */
    enum Timbre {
        LEAD(0.25f, 0, 0.25f, 0.6f, 0.006f),
        HARMONY(0.5f, 0.3f, 0.12f, 0.45f, 0),
        // A little pulse gives the bass overtones that a small speaker can play.
        BASS(0.5f, 0.8f, 0.2f, 0.7f, 0),
        EFFECT(0.5f, 0.2f, 0.15f, 0.55f, 0);

        private final float duty;
        private final float triangleShare;
        private final float fading;
        private final float heldLevel;
        private final float vibrato;

        Timbre(float duty, float triangleShare, float fadeSeconds, float heldLevel, float vibrato) {
            this.duty = duty;
            this.triangleShare = triangleShare;
            this.fading = fadingOver(fadeSeconds);
            this.heldLevel = heldLevel;
            this.vibrato = vibrato;
        }
    }

    private final Timbre timbre;
    private float phase;
    private float phaseStep;
    private float vibratoPhase;
    private float accent;
    private float level;
    private boolean held;

    Voice(Timbre timbre) {
        this.timbre = timbre;
    }

    /** The factor for each sample that brings a level down to about a third in this time. */
    static float fadingOver(float seconds) {
        return 1 - 1 / (seconds * SAMPLES_PER_SECOND);
    }

    /** From -1 to 1 and back, as the phase goes from 0 to 1. */
    static float triangle(float phase) {
        return 1 - 4 * Math.abs(phase - 0.5f);
    }

    static float wrap(float phase) {
        return phase >= 1 ? phase - 1 : phase;
    }

    /** Takes a pitch, {@link Melody#REST} or {@link Tune#HOLD}. */
    void play(int pitch) {
        if (pitch == Melody.REST) {
            held = false;
        } else if (pitch != Tune.HOLD) {
            phaseStep = Melody.hertz(pitch) / SAMPLES_PER_SECOND;
            accent = 1;
            held = true;
        }
    }

    float next() {
        if (!held && level < INAUDIBLE) {
            return 0;
        }
        accent = accent < INAUDIBLE ? 0 : accent * timbre.fading;
        float aim = held ? timbre.heldLevel + (1 - timbre.heldLevel) * accent : 0;
        level += (aim - level) * SMOOTHING;
        vibratoPhase = wrap(vibratoPhase + VIBRATO_HERTZ / SAMPLES_PER_SECOND);
        // Vibrato grows as the accent fades, so only long notes have it.
        phase = wrap(phase + phaseStep * (1 + timbre.vibrato * (1 - accent) * triangle(vibratoPhase)));
        return level * (timbre.triangleShare * triangle(phase) + (1 - timbre.triangleShare) * pulse());
    }

    /** Centred on zero, whatever its duty. It is high around the triangle's peak, so the two do not cancel. */
    private float pulse() {
        float sinceRise = wrap(phase + 0.5f + timbre.duty / 2);
        float square = sinceRise < timbre.duty ? 1 : -1;
        return square + rounding(sinceRise) - rounding(wrap(sinceRise + 1 - timbre.duty)) + 1 - 2 * timbre.duty;
    }

    /** Rounds off an edge over two samples. A sharp one would alias into out-of-tune whistles on high notes. */
    private float rounding(float sinceEdge) {
        if (sinceEdge < phaseStep) {
            float left = 1 - sinceEdge / phaseStep;
            return -left * left;
        }
        float come = Math.max(0, 1 - (1 - sinceEdge) / phaseStep);
        return come * come;
    }
}
