package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.FeatSize;
import dev.wallkick.firmware.engine.field.Lock;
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
    private static final int FOURTH = 5;
    private static final int BREATH_TICKS = 4;
    private static final int ALARM_TICKS = 3 * Match.TICKS_PER_SECOND / 2;
    private static final Cue[] CUES = Cue.values();

    private final Performer[] performers;
    private final boolean musicAllowed;
    private final Tempo tempo = new Tempo();
    /** A bit for each cue that waits until the effects before it have ended. */
    private long waiting;

    private int busyTicks;
    private int asideTicks;
    private int ticksToAlarm;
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

    /** Plays a mode's tune from its start, unless the config has music off. */
    public void startTune(Mode mode) {
        if (mode.playsDrills() || mode.allowsUndo()) {
            if (musicAllowed) {
                play(mode.playsDrills() ? Cue.DRILLS : Cue.PRACTICE);
            }
            return;
        }
        for (Performer performer : performers) {
            performer.rewind(Tunes.of(mode));
        }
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
        waiting = 0;
        updateTempo();
    }

    /** Starts an effect at once. A buzzer leaves it out while a more important one is playing. */
    public void play(Cue cue) {
        play(cue, 0);
    }

    /** Plays an effect higher than it is written, by up to two octaves. */
    public void play(Cue cue, int semitonesUp) {
        if (cue.cutsIn()) {
            asideTicks = cue.ticks + 1;
        } else if (cue.importance() >= Cue.CLEAR.importance()) {
            busyTicks = Math.max(busyTicks, cue.ticks + BREATH_TICKS);
        }
        for (Performer performer : performers) {
            performer.play(cue, Math.max(0, Math.min(semitonesUp, MOST_SEMITONES_UP)));
        }
    }

    /** Plays an effect once the clear that earned it, and any other news, has been heard. */
    public void announce(Cue cue) {
        waiting |= 1L << cue.ordinal();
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

    /** Hears the first so many players, warns while one is in danger, and counts down a time limit. */
    public void hear(Match match, int players) {
        if (players == 0) {
            return;
        }
        for (int player = 0; player < players; player++) {
            hear(match.game(player));
        }
        for (int player = 0; player < match.players(); player++) {
            // An attack is heard from either side, the second player's higher.
            if (match.game(player).report().has(Report.ATTACKED)
                    && match.setup().mode().sendsGarbage()) {
                play(Cue.ATTACK, player * FOURTH);
            }
        }
        tempo.followDanger(match, players);
        if (tempo.isInDanger() && ticksToAlarm == 0 && busyTicks == 0 && !match.isOver()) {
            ticksToAlarm = ALARM_TICKS;
            play(Cue.DANGER);
        }
        int ticksLeft = match.setup().mode().tickLimit() - match.ticks();
        int secondsLeft = ticksLeft % Match.TICKS_PER_SECOND == 0 ? ticksLeft / Match.TICKS_PER_SECOND : 0;
        if (secondsLeft > 0 && secondsLeft <= COUNTED_SECONDS && match.ticks() != countedTick) {
            countedTick = match.ticks();
            play(Cue.COUNT, COUNTED_SECONDS - secondsLeft);
        }
    }

    private void hearLock(Lock lock, Report report) {
        int raised = lock.isBackToBack() ? FOURTH : 0;
        int combo = Math.min(lock.combo(), HIGHEST_COMBO_HEARD);
        switch (FeatSize.of(lock)) {
            case FeatSize.NONE ->
                play(lock.spin() != Spin.NONE ? Cue.TWIST : report.has(Report.HARD_DROPPED) ? Cue.HARD_DROP : Cue.LOCK);
            case FeatSize.CLEAR -> play(combo > 0 ? Cue.COMBO : Cue.CLEAR, SEMITONES_PER_COMBO * (combo - 1));
            case FeatSize.QUAD -> play(Cue.QUAD, raised);
            case FeatSize.SPIN -> play(Cue.SPIN, raised);
            case FeatSize.LONG_COMBO -> play(Cue.LONG_COMBO, SEMITONES_PER_COMBO * (combo - FeatSize.LONG_COMBO_FROM));
            default -> play(Cue.PERFECT_CLEAR);
        }
        if (report.has(Report.GARBAGE_ROSE)) {
            play(Cue.GARBAGE);
        }
        if (report.has(Report.LEVEL_UP)) {
            announce(Cue.LEVEL_UP);
        }
        if (report.has(Report.GRADE_UP)) {
            announce(Cue.GRADE);
        }
    }

    /** The cabinet calls this once a tick. */
    public void tick() {
        ticksToAlarm = Math.max(0, ticksToAlarm - 1);
        if (asideTicks > 0) {
            asideTicks--;
        } else if (busyTicks > 0) {
            busyTicks--;
        } else if (waiting != 0) {
            play(CUES[Long.numberOfTrailingZeros(waiting)]);
            waiting &= waiting - 1;
        }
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
