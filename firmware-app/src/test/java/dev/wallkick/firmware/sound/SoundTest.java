package dev.wallkick.firmware.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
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
                null,
                new SoundSettings(12, volume, music, ""));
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
        run(sound, 180);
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
                        "5: 880 Hz 60%", "7: 587 Hz 30%", "25: 0 Hz 0%", "28: 698 Hz 30%", "30: 0 Hz 0%");
    }

    @Test
    void tuneGoesRoundAgain() {
        Sound sound = sound(60, true);
        sound.startTune();
        // 48 bars at 138 beats a minute are 5,008.7 ticks.
        run(sound, 5009);
        heard.clear();
        run(sound, 1);
        assertThat(heard).containsExactly("5010: 587 Hz 30%");
    }

    @Test
    void tuneQuickensWithTheLevelAndInDanger() {
        int[] nearTheTop = new int[16];
        Arrays.fill(nearTheTop, 1);
        int calm = notesInTenSeconds(1, new int[0]);
        assertThat(notesInTenSeconds(10, new int[0])).isGreaterThan(calm * 11 / 10);
        assertThat(notesInTenSeconds(1, nearTheTop)).isGreaterThan(calm * 11 / 10);
    }

    private int notesInTenSeconds(int level, int[] terrain) {
        Match match = match(Rules.STANDARD.withStartLevel(level), terrain, Piece.I);
        Sound sound = sound(60, true);
        sound.startTune();
        match.apply(Input.of(0, Action.LEFT, true));
        sound.hear(match, 1);
        run(sound, 600);
        return heard.size();
    }

    @Test
    void eachClearOfAComboIsHigher() {
        int gapInTheMiddle = 0b11_1000_0111;
        Match match = match(
                Rules.STANDARD,
                new int[] {0b01_1111_1111, gapInTheMiddle, gapInTheMiddle, gapInTheMiddle, gapInTheMiddle},
                Piece.I,
                Piece.I,
                Piece.I,
                Piece.I);
        List<String> firstNotes = new ArrayList<>();
        for (int piece = 0; piece < 4; piece++) {
            Sound sound = sound(60, false);
            match.apply(Input.of(0, Action.HARD_DROP, true));
            sound.hear(match, 1);
            firstNotes.add(heard.get(0));
            match.apply(Input.of(0, Action.HARD_DROP, false));
            while (!match.game(0).hasPiece()) {
                match.tick();
            }
        }
        assertThat(firstNotes).containsExactly("0: 659 Hz 60%", "0: 880 Hz 60%", "0: 988 Hz 60%", "0: 1109 Hz 60%");
    }

    @Test
    void ultraCountsDownItsLastTenSecondsOnceEach() {
        Match match = new Match(new MatchSetup(Modes.ULTRA, Rules.STANDARD, 1));
        Sound sound = sound(60, false);
        while (!match.isOver()) {
            match.tick();
            run(sound, 1);
            boolean lastSeconds = Modes.ULTRA.tickLimit() - match.ticks() <= 11 * 60;
            if (lastSeconds && !match.game(0).report().has(Report.LOCKED)) {
                sound.hear(match, 1);
                sound.hear(match, 1);
            }
        }
        int end = Modes.ULTRA.tickLimit();
        assertThat(heard)
                .filteredOn(tone -> tone.endsWith("60%"))
                .hasSize(10)
                .startsWith((end - 600) + ": 880 Hz 60%")
                .endsWith((end - 60) + ": 1480 Hz 60%");
    }

    private static Match match(Rules rules, int[] terrain, Piece... queue) {
        return new Match(new MatchSetup(Modes.ENDLESS, rules, 1, new Scenario(terrain, queue)));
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
        Match match = match(Rules.STANDARD, terrain, Piece.I);
        Sound sound = sound(60, true);
        match.apply(Input.of(0, action, true));
        sound.hear(match.game(0));
        run(sound, 120);
        return List.copyOf(heard);
    }
}
