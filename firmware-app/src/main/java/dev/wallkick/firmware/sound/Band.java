package dev.wallkick.firmware.sound;

import static dev.wallkick.hal.SampleSource.SAMPLES_PER_SECOND;

/** Plays a tune's four parts, a sample at a time. */
final class Band {
    private static final float LEAD_LEVEL = 0.15f;
    private static final float HARMONY_LEVEL = 0.085f;
    private static final float BASS_LEVEL = 0.19f;
    private static final float DRUM_LEVEL = 0.24f;
    private static final float ECHO_LEVEL = 0.25f;

    private final TuneCursor cursor = new TuneCursor(SAMPLES_PER_SECOND);
    private final Voice lead = new Voice(Voice.Timbre.LEAD);
    private final Voice harmony = new Voice(Voice.Timbre.HARMONY);
    private final Voice bass = new Voice(Voice.Timbre.BASS);
    private final DrumKit drums = new DrumKit();

    /** The lead comes back once, a sixth of a second later. */
    private final float[] echo = new float[SAMPLES_PER_SECOND / 6];

    private int echoAt;

    void start(Tune tune) {
        cursor.start(tune);
    }

    /** At a tempo of 0 the notes die away. */
    float next(int tempoPercent) {
        if (tempoPercent == 0) {
            lead.play(Melody.REST);
            harmony.play(Melody.REST);
            bass.play(Melody.REST);
        } else if (cursor.advance(tempoPercent)) {
            Tune tune = cursor.tune();
            int step = cursor.step();
            lead.play(tune.lead[step]);
            harmony.play(tune.harmony[step]);
            bass.play(tune.bass[step]);
            drums.strike(tune.drums[step]);
        } else if (cursor.isBetweenLeadNotes()) {
            lead.play(Melody.REST);
        }
        float echoed = echo[echoAt];
        float sung = lead.next();
        echo[echoAt] = sung;
        echoAt = (echoAt + 1) % echo.length;
        return LEAD_LEVEL * (sung + ECHO_LEVEL * echoed)
                + HARMONY_LEVEL * harmony.next()
                + BASS_LEVEL * bass.next()
                + DRUM_LEVEL * drums.next();
    }
}
