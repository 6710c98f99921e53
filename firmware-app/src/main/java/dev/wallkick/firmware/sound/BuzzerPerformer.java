package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.hal.Buzzer;

/** Shares a buzzer's one voice between the tune's lead and the effects, which come first. */
final class BuzzerPerformer extends Performer {
    private final Buzzer buzzer;
    private final MelodyCursor aside = new MelodyCursor();
    private final MelodyCursor effect = new MelodyCursor();
    private final TuneCursor music = new TuneCursor(Match.TICKS_PER_SECOND);
    private int importance;
    private int leadPitch = Melody.REST;
    private int soundingHertz;
    private int soundingVolume;

    BuzzerPerformer(Buzzer buzzer) {
        this.buzzer = buzzer;
    }

    @Override
    void play(Cue cue, int semitonesUp) {
        if (cue.cutsIn()) {
            aside.start(cue.lines[0], semitonesUp);
        } else if (!effect.isPlaying() || cue.importance() >= importance) {
            importance = cue.importance();
            effect.start(cue.lines[0], semitonesUp);
        }
        updateBuzzer();
    }

    @Override
    void rewind(Tune tune) {
        music.start(tune);
        leadPitch = Melody.REST;
    }

    @Override
    void stopCues() {
        effect.stop();
        aside.stop();
        updateBuzzer();
    }

    @Override
    void tick() {
        foremost().tick();
        if (tempo > 0 && music.advance(tempo) && music.tune().lead[music.step()] != Tune.HOLD) {
            leadPitch = music.tune().lead[music.step()];
        }
        updateBuzzer();
    }

    private MelodyCursor foremost() {
        return aside.isPlaying() ? aside : effect;
    }

    private void updateBuzzer() {
        int tunePitch = tempo == 0 || music.isBetweenLeadNotes() ? Melody.REST : leadPitch;
        int hertz = Math.round(Melody.hertz(foremost().isPlaying() ? foremost().pitch() : tunePitch));
        // The tune stays in the background.
        int loudness = foremost().isPlaying() ? volume : (volume + 1) / 2;
        if (hertz == 0 || loudness == 0) {
            hertz = 0;
            loudness = 0;
        }
        if (hertz != soundingHertz || loudness != soundingVolume) {
            buzzer.tone(hertz, loudness);
            soundingHertz = hertz;
            soundingVolume = loudness;
        }
    }
}
