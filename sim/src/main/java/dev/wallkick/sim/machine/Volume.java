package dev.wallkick.sim.machine;

import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.SampleSource;
import dev.wallkick.hal.Speaker;

/** Stands between the firmware and the sound card, so that a stopped clock leaves no note droning or tune running. */
final class Volume implements Buzzer, Speaker {
    private final Buzzer card;
    private SampleSource source = SampleSource.SILENCE;
    private boolean audible = true;
    private int hertz;
    private int percent;

    Volume(Buzzer card) {
        this.card = card;
    }

    boolean playsSamples() {
        return card instanceof Speaker;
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
        if (card instanceof Speaker speaker) {
            speaker.play(audible ? source : SampleSource.SILENCE);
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
