package dev.wallkick.firmware.screen;

import static dev.wallkick.firmware.screen.Booth.SECOND;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AfterGameTest {
    private static final int QUIET_TICKS = SECOND / 3;

    @Test
    void scoreIsOnTheDiskBeforeAnyNameIsAsked() {
        Booth booth = new Booth().playing().topOut().run(1).expect("game-over");
        assertThat(booth.savedScores("marathon", "normal")).singleElement().satisfies(saved -> {
            assertThat(saved.score()).isEqualTo(booth.game().stats().score());
            assertThat(saved.name()).isEqualTo(Score.UNNAMED);
        });
    }

    @Test
    void mashingHoweverLongEntersNothing() {
        Booth booth = Booth.with(Scheme.STICK_FULL).playing().topOut();
        List<Button> buttons = List.copyOf(EnumSet.range(LEFT, START));
        Random random = new Random(1);
        int resultsTicks = 0;
        while (!booth.screen().equals("scores")) {
            booth.tap(buttons.get(random.nextInt(buttons.size())));
            int wait = 1 + random.nextInt(QUIET_TICKS - 1);
            resultsTicks += booth.run(wait).screen().equals("results") ? wait : 0;
        }
        assertThat(resultsTicks).isGreaterThan(10 * SECOND);
        assertThat(names(booth)).containsExactly(Score.UNNAMED);
    }

    @Test
    void initialsWrapRoundGoBackAndAreOfferedToTheNextPlayer() {
        Booth booth = atInitials(new Booth().playing());
        booth.tap(RIGHT, ROTATE_CW, LEFT, LEFT, ROTATE_CW, ROTATE_CCW, LEFT, ROTATE_CW, ROTATE_CW)
                .expect("scores");
        assertThat(names(booth)).containsExactly("B8A");

        atInitials(booth.tap(START).await("play")).tap(START);
        assertThat(names(booth)).containsExactly("B8A", "B8A");
    }

    @Test
    void heldDirectionRepeatsAndIdlingKeepsWhatWasChosen() {
        Booth booth = atInitials(new Booth().playing()).press(RIGHT).run(SECOND).release(RIGHT);
        booth.run(19 * SECOND).expect("initials").run(SECOND).expect("scores");
        assertThat(names(booth)).containsExactly("FAA");
    }

    @Test
    void untouchedInitialsDoNotCreditThePreviousPlayer() {
        Booth booth = atInitials(new Booth().playing()).tap(START);
        atInitials(booth.tap(START).await("play")).await("title");
        assertThat(names(booth)).containsExactlyInAnyOrder("AAA", Score.UNNAMED);
    }

    @Test
    void sprintRanksOnlyWhenFinishedAndLeadsWithItsTime() {
        Booth booth = new Booth();
        booth.mode = Modes.SPRINT;
        booth.playing().topOut().await("results").tap(START).expect("title");
        assertThat(booth.savedScores("sprint", "normal")).isEmpty();

        booth.tap(START).await("play").playWell(120 * SECOND).run(1);
        assertThat(booth.savedScores("sprint", "normal"))
                .singleElement()
                .extracting(Score::ticks)
                .isEqualTo(booth.match().ticks());
    }

    @Test
    void abandonedGameEndsAfterAMinuteWithItsScoreSaved() {
        Booth booth = new Booth()
                .playing()
                .tap(HARD_DROP)
                .run(59 * SECOND)
                .expect("play")
                .run(SECOND)
                .expect("title");
        assertThat(names(booth)).containsExactly(Score.UNNAMED);
    }

    @Test
    void shutdownSavesAGameInProgressOnce() {
        Booth booth = new Booth().playing().tap(HARD_DROP);
        booth.flow.shutdown();
        booth.flow.shutdown();
        assertThat(names(booth)).hasSize(1);
        assertThat(booth.speaker.hertz()).isZero();
    }

    @Test
    void stopOrServiceSwitchDuringNameEntryKeepsTheLetters() {
        Booth stopped = atInitials(new Booth().playing()).tap(RIGHT, ROTATE_CW, LEFT, LEFT);
        stopped.flow.shutdown();
        assertThat(names(stopped)).containsExactly("B9A");
        assertThat(names(atInitials(new Booth().playing()).tap(RIGHT, Button.SERVICE)))
                .containsExactly("BAA");
    }

    @Test
    void proIsOfferedTheSameGameAgain() {
        Booth booth = new Booth()
                .on()
                .tap(RIGHT, RIGHT, RIGHT, ROTATE_CW, RIGHT, ROTATE_CW)
                .await("play");
        booth.topOut()
                .await("results")
                .tap(START)
                .expect("menu-again")
                .tap(START)
                .await("play");
        assertThat(booth.match().setup().mode()).isEqualTo(Modes.SPRINT);
        assertThat(booth.game().rules().handling().arr()).isZero();
    }

    @Test
    void playGoesOnWithAReadOnlyDisk() {
        Booth booth = new Booth().playing();
        booth.disk.setReadOnly(true);
        atInitials(booth).tap(START).expect("scores").tap(START).await("play");
        assertThat(booth.store.lastName()).isEqualTo("AAA");
    }

    @ParameterizedTest
    @CsvSource({"START, 8, NORMAL", "START, 8, PRO", "START, 25, NORMAL", "ROTATE_CW, 25, EASY", "ROTATE_CW, 55, NORMAL"
    })
    void thumpingOneButtonAtAnyPaceEntersNoName(Button button, int gap, Profile profile) {
        Booth booth = Booth.with(Scheme.STICK_FULL);
        booth.profile = profile;
        booth.playing().topOut();
        Set<String> seen = new HashSet<>();
        while (List.of("game-over", "results", "initials").contains(booth.screen())) {
            seen.add(booth.tap(button).run(gap).screen());
        }
        assertThat(seen).contains("initials");
        assertThat(booth.store.lastName()).isEmpty();
    }

    @Test
    void cursorAppearsWhenPressesBeginToCount() {
        Booth booth =
                new Booth().playing().topOut().await("results").tap(ROTATE_CW).expect("initials");
        Frame deaf = booth.picture();
        assertThat(booth.run(QUIET_TICKS - 1).picture().looksLike(deaf)).isTrue();
        assertThat(booth.run(1).picture().looksLike(deaf)).isFalse();
        assertThat(names(booth.tap(RIGHT, START))).containsExactly("BAA");
    }

    private static Booth atInitials(Booth playing) {
        return playing.topOut().await("results").tap(START).expect("initials").run(SECOND);
    }

    private static List<String> names(Booth booth) {
        return booth.run(1).savedScores("marathon", "normal").stream()
                .map(Score::name)
                .toList();
    }
}
