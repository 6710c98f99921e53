package dev.wallkick.firmware.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Action;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SoundTest {
    private final List<String> heard = new ArrayList<>();
    private int now;

    private Sound sound(int volume, boolean music) {
        heard.clear();
        now = 0;
        return new Sound(
                (hertz, loudness) -> heard.add(now + ": " + hertz + " Hz " + loudness + "%"),
                new SoundSettings(12, volume, music));
    }

    private void run(Sound sound, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            now++;
            sound.tick();
        }
    }

    private List<String> notesOf(Cue cue) {
        Sound sound = sound(60, true);
        sound.play(cue);
        run(sound, 120);
        return List.copyOf(heard);
    }

    @Test
    void cueStartsAtOnceAndTellsTheSpeakerOnlyOfChanges() {
        assertThat(notesOf(Cue.CLEAR))
                .containsExactly("0: 659 Hz 60%", "4: 880 Hz 60%", "7: 1047 Hz 60%", "11: 0 Hz 0%");
    }

    @Test
    void everyCueIsItsOwnAndEndsInSilence() {
        Set<List<String>> seen = new HashSet<>();
        for (Cue cue : Cue.values()) {
            List<String> notes = notesOf(cue);
            assertThat(notes.get(notes.size() - 1)).endsWith(" 0 Hz 0%");
            assertThat(seen.add(notes)).as(cue.name()).isTrue();
        }
    }

    @Test
    void lesserCueDoesNotInterruptAGreaterOne() {
        List<String> quad = notesOf(Cue.QUAD);
        Sound sound = sound(60, true);
        sound.play(Cue.QUAD);
        run(sound, 2);
        sound.play(Cue.SHIFT);
        run(sound, 100);
        assertThat(heard).isEqualTo(quad);
    }

    @Test
    void tuneGivesWayToACueAndKeepsItsTime() {
        Sound sound = sound(60, true);
        sound.startTune();
        run(sound, 5);
        sound.play(Cue.SHIFT);
        run(sound, 25);
        sound.silence();
        run(sound, 100);
        assertThat(heard)
                .containsExactly(
                        "1: 587 Hz 30%",
                        "5: 880 Hz 60%", "7: 587 Hz 30%", "25: 0 Hz 0%", "27: 698 Hz 30%", "30: 0 Hz 0%");
    }

    @Test
    void tuneRepeatsAfterSixteenBars() {
        Tune fresh = new Tune();
        Tune second = new Tune();
        int ticks = 16 * 8 * 13;
        for (int tick = 0; tick < ticks; tick++) {
            second.tick();
        }
        for (int tick = 0; tick < ticks; tick++) {
            assertThat(second.hertz()).isEqualTo(fresh.hertz());
            fresh.tick();
            second.tick();
        }
    }

    @Test
    void noMusicAndNoVolumeAreSilent() {
        Sound sound = sound(60, false);
        sound.startTune();
        run(sound, 100);
        sound.setVolume(0);
        sound.play(Cue.COIN);
        run(sound, 100);
        assertThat(heard).isEmpty();
    }

    @Test
    void playIsHeard() {
        int[] gap = {0b11_1000_0111, 1};
        assertThat(hearing(gap, Action.LEFT)).isEqualTo(notesOf(Cue.SHIFT));
        assertThat(hearing(gap, Action.ROTATE_CW)).isEqualTo(notesOf(Cue.TURN));
        assertThat(hearing(gap, Action.HOLD)).isEqualTo(notesOf(Cue.HOLD));
        assertThat(hearing(gap, Action.HARD_DROP)).isEqualTo(notesOf(Cue.CLEAR));
        assertThat(hearing(new int[0], Action.HARD_DROP)).isEqualTo(notesOf(Cue.HARD_DROP));
        assertThat(hearing(new int[] {gap[0]}, Action.HARD_DROP)).isEqualTo(notesOf(Cue.PERFECT_CLEAR));
    }

    private List<String> hearing(int[] terrain, int action) {
        Match match = new Match(
                new MatchSetup(Modes.ENDLESS, Rules.STANDARD, 1, new Scenario(terrain, new Piece[] {Piece.I})));
        Sound sound = sound(60, true);
        match.apply(Input.of(0, action, true));
        sound.hear(match.game(0));
        run(sound, 120);
        return List.copyOf(heard);
    }
}
