package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Lock;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.Spin;
import dev.wallkick.hal.Speaker;
import org.jspecify.annotations.Nullable;

/** Shares the one voice between the tune and the effects, which come first. Only the frame thread calls it. */
public final class Sound {
    private final Speaker speaker;
    private final boolean musicAllowed;
    private final Melody[] melodies = new Melody[Cue.values().length];
    private final Tune tune = new Tune();

    private int volume;
    private boolean tunePlaying;
    private @Nullable Cue cue;
    private int note;
    private int noteTicksPlayed;
    private int soundingHertz;
    private int soundingVolume;

    public Sound(Speaker speaker, SoundSettings settings) {
        this.speaker = speaker;
        this.musicAllowed = settings.music();
        this.volume = settings.volume();
        for (Cue each : Cue.values()) {
            melodies[each.ordinal()] = new Melody(each.score);
        }
    }

    /** In percent. */
    public void setVolume(int volume) {
        this.volume = volume;
    }

    /** Plays the tune from its start, unless the config has music off. */
    public void startTune() {
        tune.rewind();
        resumeTune();
    }

    public void resumeTune() {
        tunePlaying = musicAllowed;
    }

    public void stopTune() {
        tunePlaying = false;
    }

    /** Starts an effect at once, unless a more important one is playing. */
    public void play(Cue next) {
        if (cue == null || next.compareTo(cue) >= 0) {
            cue = next;
            note = 0;
            noteTicksPlayed = 0;
            updateSpeaker();
        }
    }

    /** Plays what a player's report calls for. The end of a match is the screen's to announce. */
    public void hear(Game game) {
        Report report = game.report();
        if (report.isEmpty()) {
            return;
        }
        tune.followLevel(game.stats().level());
        if (report.has(Report.LOCKED)) {
            play(cueForLock(game.lastLock(), report));
        } else if (report.has(Report.HELD)) {
            play(Cue.HOLD);
        } else if (report.has(Report.TURNED)) {
            play(report.has(Report.KICKED) ? Cue.KICK : Cue.TURN);
        } else if (report.has(Report.SHIFTED)) {
            play(Cue.SHIFT);
        }
    }

    private static Cue cueForLock(Lock lock, Report report) {
        if (lock.isPerfectClear()) {
            return Cue.PERFECT_CLEAR;
        } else if (report.has(Report.LEVEL_UP)) {
            return Cue.LEVEL_UP;
        } else if (lock.isBackToBack()) {
            return Cue.BACK_TO_BACK;
        } else if (lock.spin() != Spin.NONE) {
            return Cue.SPIN;
        } else if (lock.lines() == Piece.CELLS) {
            return Cue.QUAD;
        } else if (lock.lines() > 0) {
            return lock.combo() > 0 ? Cue.COMBO : Cue.CLEAR;
        } else if (report.has(Report.GARBAGE_ROSE)) {
            return Cue.GARBAGE;
        }
        return report.has(Report.HARD_DROPPED) ? Cue.HARD_DROP : Cue.LOCK;
    }

    /** The cabinet calls this once a tick. */
    public void tick() {
        // A cue starts between ticks, so its first note is counted from the next one and is never cut to nothing.
        if (cue != null && noteTicksPlayed++ == melodies[cue.ordinal()].length(note)) {
            noteTicksPlayed = 1;
            if (++note == melodies[cue.ordinal()].notes()) {
                cue = null;
            }
        }
        updateSpeaker();
        if (tunePlaying) {
            tune.tick();
        }
    }

    /** Stops everything at once. */
    public void silence() {
        cue = null;
        tunePlaying = false;
        updateSpeaker();
    }

    private void updateSpeaker() {
        int hertz = cue != null ? melodies[cue.ordinal()].hertz(note) : tunePlaying ? tune.hertz() : 0;
        // The tune stays in the background.
        int loudness = cue != null ? volume : (volume + 1) / 2;
        if (hertz == 0 || loudness == 0) {
            hertz = 0;
            loudness = 0;
        }
        if (hertz != soundingHertz || loudness != soundingVolume) {
            speaker.tone(hertz, loudness);
            soundingHertz = hertz;
            soundingVolume = loudness;
        }
    }
}
