package dev.wallkick.sim.bench;

import dev.wallkick.hal.Speaker;

/** Stands between the firmware and the sound card, so that a stopped clock does not leave a note droning. */
final class Volume implements Speaker {
    private final Speaker speaker;
    private boolean audible = true;
    private int hertz;
    private int percent;

    Volume(Speaker speaker) {
        this.speaker = speaker;
    }

    @Override
    public void tone(int toneHertz, int volume) {
        hertz = toneHertz;
        percent = volume;
        speaker.tone(audible ? hertz : 0, percent);
    }

    void setAudible(boolean heard) {
        if (heard != audible) {
            audible = heard;
            tone(hertz, percent);
        }
    }
}
