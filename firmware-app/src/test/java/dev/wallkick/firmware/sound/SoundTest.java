package dev.wallkick.firmware.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.visit.MatchPresenter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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
        sound.startTune(Modes.MARATHON);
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
        sound.startTune(Modes.MARATHON);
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
        sound.startTune(Modes.MARATHON);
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
        sound.startTune(Modes.MARATHON);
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

    /** The pitches that have been heard, without their times. */
    private List<String> pitches() {
        return heard.stream()
                .map(tone -> tone.split(" ", -1)[1])
                .filter(hertz -> !hertz.equals("0"))
                .toList();
    }

    private List<String> pitchesOf(Cue cue) {
        notesOf(cue);
        return pitches();
    }

    /** The pitches of a bot's game, without music. */
    private List<String> botPlays(Mode mode, int players, Predicate<Match> until) {
        Match match = new Match(new MatchSetup(mode, mode.rulesFrom(Rules.STANDARD), 1));
        Bot bot = new Bot(match, match.players() - 1, Pace.HARD);
        Sound sound = sound(60, false);
        while (!until.test(match)) {
            assertThat(match.isOver()).isFalse();
            InputFeed.drain(bot, input -> {
                match.apply(input);
                sound.hear(match, players);
            });
            match.tick();
            sound.hear(match, players);
            run(sound, 1);
        }
        run(sound, 300);
        return pitches();
    }

    @Test
    void eachFeatLastsHalfAsLongAgainAsTheLast() {
        int last = 0;
        for (Cue feat : List.of(Cue.CLEAR, Cue.QUAD, Cue.SPIN, Cue.LONG_COMBO, Cue.PERFECT_CLEAR)) {
            List<String> notes = notesOf(feat);
            int end = Integer.parseInt(notes.get(notes.size() - 1).split(":", -1)[0]);
            assertThat(end).as(feat.name()).isGreaterThan(last * 3 / 2);
            last = end;
        }
    }

    @Test
    void newsWaitsItsTurnAndNothingIsCutShort() {
        List<String> all = new ArrayList<>();
        List.of(Cue.ATTACK, Cue.SPIN, Cue.LEVEL_UP, Cue.GRADE, Cue.PAST_RECORD)
                .forEach(cue -> all.addAll(pitchesOf(cue)));
        Sound sound = sound(60, false);
        sound.play(Cue.ATTACK);
        sound.play(Cue.SPIN);
        List.of(Cue.PAST_RECORD, Cue.GRADE, Cue.LEVEL_UP).forEach(sound::announce);
        run(sound, 300);
        assertThat(pitches()).isEqualTo(all);
    }

    @Test
    void aLevelAndAGradeAreHeardWhenTheyAreEarned() {
        List<String> level = pitchesOf(Cue.LEVEL_UP);
        List<String> grade = pitchesOf(Cue.GRADE);
        assertThat(botPlays(Modes.MARATHON, 1, played -> played.game(0).stats().level() > 1))
                .endsWith(level.toArray(String[]::new));
        int gap = 0b11_1000_0111;
        Scenario singles = new Scenario(new int[] {gap, gap, gap}, new Piece[] {Piece.I, Piece.I, Piece.I});
        Match match = new Match(new MatchSetup(Modes.ARCADE, Rules.ARCADE.withStartLevel(210), 1, singles));
        Sound sound = sound(60, false);
        match.apply(Input.of(0, Action.SOFT_DROP, true));
        while (match.game(0).stats().pieces() < 3) {
            match.tick();
            sound.hear(match, 1);
            run(sound, 1);
        }
        run(sound, 300);
        assertThat(match.game(0).stats().grade()).isEqualTo("8");
        assertThat(Collections.indexOfSubList(pitches(), grade))
                .isEqualTo(pitches().size() - grade.size());
    }

    @Test
    void theBotsAttackIsHeardAsItFliesAndAgainAsItRises() {
        Sound sound = sound(60, false);
        sound.play(Cue.ATTACK, 5);
        run(sound, 60);
        List<String> flight = pitches();
        List<String> push = pitchesOf(Cue.GARBAGE);
        assertThat(botPlays(Modes.VERSUS, 1, match -> match.game(0).report().has(Report.GARBAGE_ROSE)))
                .containsSequence(flight)
                .containsSequence(push);
    }

    @Test
    void passingTheRecordIsHeardOnce() {
        List<String> fanfare = pitchesOf(Cue.PAST_RECORD);
        Sound sound = sound(60, false);
        Match match = new Match(new MatchSetup(Modes.MARATHON, Rules.STANDARD, 1));
        MatchPresenter presenter =
                new MatchPresenter(match, Layout.of(10, 20, false, 1, false), LookSettings.DEFAULTS, sound, 1);
        presenter.view.showRecord(50, 0);
        Bot bot = new Bot(match, 0, Pace.HARD);
        for (int tick = 0; tick < 600; tick++) {
            presenter.play(bot);
            run(sound, 1);
        }
        assertThat(Collections.indexOfSubList(pitches(), fanfare))
                .isPositive()
                .isEqualTo(Collections.lastIndexOfSubList(pitches(), fanfare));
    }

    @Test
    void dangerRepeatsWithTheMusicOffAndCalmIsSilent() {
        for (int rows : new int[] {15, 16}) {
            int[] stack = new int[rows];
            Arrays.fill(stack, 1);
            int notes = pitchesOf(Cue.DANGER).size();
            Match match = match(Rules.STANDARD, stack, Piece.I);
            Sound sound = sound(60, false);
            for (int tick = 0; tick < 150; tick++) {
                sound.hear(match, 1);
                run(sound, 1);
            }
            assertThat(pitches()).hasSize(rows == 16 ? 2 * notes : 0);
        }
    }

    @Test
    void eachModeOpensWithItsOwnPhraseUnlessMusicIsOff() {
        Set<List<String>> openings = new HashSet<>();
        for (Mode mode : Modes.all()) {
            for (boolean music : new boolean[] {false, true}) {
                Sound sound = sound(60, music);
                sound.startTune(mode);
                run(sound, 120);
                assertThat(heard.isEmpty()).isEqualTo(!music);
            }
            assertThat(openings.add(pitches().subList(0, 3))).as(mode.id()).isTrue();
        }
        assertThat(Tunes.of(Modes.races()[0])).isSameAs(Tunes.of(Modes.SPRINT));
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
