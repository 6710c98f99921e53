package dev.wallkick.sim.bench;

import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.internal.audio.Loudspeaker;
import dev.wallkick.hal.internal.audio.SampleSource;

/** Stands between the firmware and the sound card, so that a stopped clock leaves no note droning or tune running. */
final class Volume implements Speaker, Loudspeaker {
    private final Speaker card;
    private SampleSource source = SampleSource.SILENCE;
    private boolean audible = true;
    private int hertz;
    private int percent;

    Volume(Speaker card) {
        this.card = card;
    }

    boolean playsSamples() {
        return card instanceof Loudspeaker;
    }

    @Override
    public void tone(int toneHertz, int volume) {
        hertz = toneHertz;
        percent = volume;
        card.tone(audible ? hertz : 0, percent);
    }

    @Override
    public void play(SampleSource next) {
        source = next;
        if (card instanceof Loudspeaker loudspeaker) {
            loudspeaker.play(audible ? source : SampleSource.SILENCE);
        }
    }

    void setAudible(boolean heard) {
        if (heard != audible) {
            audible = heard;
            tone(hertz, percent);
            play(source);
        }
    }
}
