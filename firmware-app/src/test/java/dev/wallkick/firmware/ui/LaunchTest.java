package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.owner.Owners;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LaunchTest {
    private static final Drill PRACTICE =
            new Drill("Board", "", 10, new Scenario(new int[] {1}, new Piece[] {Piece.T}), List.of());

    @Test
    void modeStartsAtOnceOnNormalWithoutCoinsAndRunsToItsEndUnattended() throws BadInputException {
        Booth booth = new Booth();
        booth.profile = Profile.EASY;
        booth.operator = Owners.of(false, 1, 5, 10);
        booth.on().flow.seedNextGame(7);
        booth.flow.start(Modes.ULTRA);

        assertThat(booth.expect("play").match().setup().seed()).isEqualTo(7);
        booth.await("game-over").run(1);
        assertThat(booth.savedScores("ultra", "normal")).hasSize(1);
    }

    @Test
    void seedOutlastsTheDemonstrationAndServesOneGame() {
        Booth booth = new Booth().on();
        booth.flow.seedNextGame(7);
        assertThat(booth.await("demo").tap(START).match().setup().seed()).isEqualTo(7);
        assertThat(booth.await("play")
                        .press(START)
                        .await("countdown")
                        .match()
                        .setup()
                        .seed())
                .isNotEqualTo(7);
    }

    @Test
    void versusIsAgainstTheBotUnlessThereAreTwoPanels() throws BadInputException {
        for (int players = 1; players <= 2; players++) {
            Booth booth = new Booth();
            booth.players = players;
            booth.on().flow.start(Modes.VERSUS);
            assertThat(booth.run(5 * SECOND).match().game(1).stats().pieces() > 0)
                    .isEqualTo(players == 1);
        }
    }

    @Test
    void replayIgnoresButtonsStaysOnItsEndAndSavesNothing() throws BadInputException {
        Booth original = new Booth().playing().playWell(10 * SECOND);
        Replay replay = original.flow.replaySoFar();
        Booth booth = new Booth().sized(10, 20).on();
        booth.flow.show(replay);

        booth.press(RIGHT).tap(START).run(replay.ticks() + 60 * SECOND).expect("replay");
        assertThat(booth.match().hash()).isEqualTo(original.match().hash());
        assertThat(booth.disk.bytesWritten()).isZero();
        booth.tap(START).expect("title");
    }

    @Test
    void whatDoesNotFitIsRefusedWithTheSizeThatItNeeds() {
        Replay replay = new Booth().playing().flow.replaySoFar();
        Booth small = new Booth().sized(8, 16).on();
        assertThatThrownBy(() -> small.flow.show(replay))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("at least 10x20");
        assertThatThrownBy(() -> small.flow.start(PRACTICE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("at least 10x");
        small.expect("title");
    }

    @Test
    void boardWithNoGoalRestartsAndIsNeverDemonstrated() throws BadInputException {
        Booth booth = new Booth().on();
        booth.flow.start(PRACTICE);
        for (int tries = 0; tries < 4; tries++) {
            assertThat(booth.game().piece().piece()).isEqualTo(Piece.T);
            booth.topOut().run(SECOND / 3).expect("play");
        }
    }

    @Test
    void drillThatOnlyBigCellsKeepOutNamesThatSetting() {
        Booth booth = new Booth();
        booth.bigCells = true;
        int[] tower = new int[13];
        Arrays.fill(tower, 1);
        Drill tall = new Drill("Tower", "", 10, new Scenario(tower, new Piece[] {Piece.T}), List.of());
        assertThatThrownBy(() -> booth.on().flow.start(tall)).hasMessageEndingWith("Set big_cells = false in [look].");
    }
}
