package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Speaker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what is heard, and tells the buzzer and the speaker alike. Only the frame thread calls it. */
public final class Sound {
    private static final int MOST_SEMITONES_UP = 2 * Melody.OCTAVE;
    private static final int SEMITONES_PER_COMBO = 2;
    private static final int HIGHEST_COMBO_HEARD = 9;
    private static final int COUNTED_SECONDS = 10;

    private final Performer[] performers;
    private final boolean musicAllowed;
    private final Tempo tempo = new Tempo();
    private int games;
    private boolean tunePlaying;
    private int countedTick;

    public Sound(Buzzer buzzer, @Nullable Speaker speaker, SoundSettings settings) {
        List<Performer> present = new ArrayList<>();
        if (buzzer != Buzzer.SILENT) {
            present.add(new BuzzerPerformer(buzzer));
        }
        if (speaker != null) {
            Mixer mixer = new Mixer();
            present.add(mixer);
            speaker.play(mixer);
        }
        performers = present.toArray(new Performer[0]);
        musicAllowed = settings.music();
        setVolume(settings.volume());
    }

    /** In percent. */
    public void setVolume(int volume) {
        for (Performer performer : performers) {
            performer.volume = volume;
        }
    }

    /** Plays the next tune from its start, unless the config has music off. */
    public void startTune() {
        for (Performer performer : performers) {
            performer.rewind(games);
        }
        games++;
        countedTick = 0;
        tempo.reset();
        resumeTune();
    }

    public void resumeTune() {
        tunePlaying = musicAllowed;
        updateTempo();
    }

    public void stopTune() {
        tunePlaying = false;
        updateTempo();
    }

    /** Starts an effect at once. A buzzer leaves it out while a more important one is playing. */
    public void play(Cue next) {
        play(next, 0);
    }

    /** Plays an effect higher than it is written, by up to two octaves. */
    public void play(Cue cue, int semitonesUp) {
        for (Performer performer : performers) {
            performer.play(cue, Math.max(0, Math.min(semitonesUp, MOST_SEMITONES_UP)));
        }
    }

    /** Plays what a player's report calls for. The end of a match is the screen's to announce. */
    void hear(Game game) {
        Report report = game.report();
        if (report.isEmpty()) {
            return;
        }
        tempo.followLevel(game.stats().stage());
        if (report.has(Report.LOCKED)) {
            hearLock(game.lastLock(), report);
        } else if (report.has(Report.HELD)) {
            play(Cue.HOLD);
        } else if (report.has(Report.TURNED)) {
            play(report.has(Report.KICKED) ? Cue.KICK : Cue.TURN);
        } else if (report.has(Report.SHIFTED)) {
            play(Cue.SHIFT);
        }
    }

    /** Hears the first so many players, hurries the tune while one is in danger, and counts down a time limit. */
    public void hear(Match match, int players) {
        if (players == 0) {
            return;
        }
        for (int player = 0; player < players; player++) {
            hear(match.game(player));
        }
        tempo.followDanger(match, players);
        int ticksLeft = match.setup().mode().tickLimit() - match.ticks();
        int secondsLeft = ticksLeft % Match.TICKS_PER_SECOND == 0 ? ticksLeft / Match.TICKS_PER_SECOND : 0;
        if (secondsLeft > 0 && secondsLeft <= COUNTED_SECONDS && match.ticks() != countedTick) {
            countedTick = match.ticks();
            play(Cue.COUNT, COUNTED_SECONDS - secondsLeft);
        }
    }

    private void hearLock(Lock lock, Report report) {
        Cue cue = cueForLock(lock, report);
        if (cue != Cue.COMBO) {
            play(cue);
        }
        if (lock.combo() > 0) {
            play(Cue.COMBO, SEMITONES_PER_COMBO * (Math.min(lock.combo(), HIGHEST_COMBO_HEARD) - 1));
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
        updateTempo();
        for (Performer performer : performers) {
            performer.tick();
        }
    }

    /** Stops everything at once. */
    public void silence() {
        stopTune();
        for (Performer performer : performers) {
            performer.stopCues();
        }
    }

    private void updateTempo() {
        for (Performer performer : performers) {
            performer.tempo = tunePlaying ? tempo.percent() : 0;
        }
    }
}
