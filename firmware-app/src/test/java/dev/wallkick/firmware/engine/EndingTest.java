package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
    /** In a field four wide, each I clears a line. */
    private static Play clearLines(Mode mode, int lines) {
        Scenario onlyI = Play.scenario("", "I".repeat(200));
        return new Play(new MatchSetup(mode, Play.INSTANT.withField(4, 20, 1), 1, onlyI))
                .play("drop ".repeat(lines).strip());
    }

    @Test
    void blockedSpawnEndsTheGameAndIsNotNudgedUp() {
        Play play = Play.on("....#.....\n".repeat(19), "OO").play("+drop");
        assertThat(play.game.ending()).isEqualTo(Ending.BLOCK_OUT);
        assertThat(play.game.report().has(Report.ENDED)).isTrue();
        assertThat(play.game.isToppedOut()).isTrue();
        assertThat(play.game.hasPiece()).isFalse();
        assertThat(play.match.isOver()).isTrue();
        assertThat(play.match.isCompleted()).isFalse();
        assertThat(play.match.winner()).isEqualTo(Match.NOBODY);

        long hash = play.match.hash();
        assertThat(play.play("-drop hold 100").match.hash()).isEqualTo(hash);
        assertThat(play.game.report().isEmpty()).isTrue();
        assertThat(Play.on("....#.....\n".repeat(21), "O").match.isOver()).isTrue();
    }

    @Test
    void holdCanBlockOut() {
        Play play = Play.on("......#...\n".repeat(21), "OI").play("hold");
        assertThat(play.match.isOver()).isTrue();
    }

    @Test
    void lockingWhollyAboveTheFieldEndsTheGame() {
        String shelf = "####.#....\n";
        Play play = Play.on(shelf.repeat(20), "O").play("left left left left drop");
        assertThat(play.game.ending()).isEqualTo(Ending.LOCK_OUT);
        assertThat(play.game.isToppedOut()).isTrue();
        assertThat(play.game.hasPiece()).isFalse();
        assertThat(Play.on(shelf.repeat(19), "O")
                        .play("left left left left drop")
                        .match
                        .isOver())
                .isFalse();
    }

    @Test
    void marathonEndsAt150LinesAndEndlessDoesNot() {
        Play marathon = clearLines(Modes.MARATHON, 149);
        assertThat(marathon.match.isOver()).isFalse();
        assertThat(marathon.game.stats().level()).isEqualTo(15);
        assertThat(marathon.play("drop").match.isCompleted()).isTrue();
        assertThat(marathon.match.isOver()).isTrue();
        assertThat(marathon.game.isToppedOut()).isFalse();
        assertThat(clearLines(Modes.ENDLESS, 200).match.isOver()).isFalse();
    }

    @Test
    void sprintEndsAt40LinesOnLevelOne() {
        Play sprint = clearLines(Modes.SPRINT, 39);
        assertThat(sprint.match.isOver()).isFalse();
        assertThat(sprint.play("+soft 200").match.isCompleted()).isTrue();
        assertThat(sprint.game.stats().level()).isEqualTo(1);
    }

    @Test
    void ultraEndsAfterTwoMinutesOnLevelOne() {
        Play ultra = clearLines(Modes.ULTRA, 20).play("7199");
        assertThat(ultra.match.isOver()).isFalse();
        assertThat(ultra.play("5").match.ticks()).isEqualTo(7200);
        assertThat(ultra.match.isCompleted()).isTrue();
        assertThat(ultra.game.stats().level()).isEqualTo(1);
    }

    @Test
    void modesHaveTheirIdsAndRankings() {
        assertThat(Modes.all())
                .extracting(mode -> mode.id() + " " + mode.ranking())
                .containsExactly(
                        "marathon 1",
                        "endless 1",
                        "sprint 2",
                        "ultra 1",
                        "drill 0",
                        "versus 0",
                        "classic 1",
                        "arcade 1",
                        "dig 2",
                        "practice 0");
        assertThat(Modes.byId("ultra")).isSameAs(Modes.ULTRA);
        assertThat(Modes.byId("zen")).isNull();
        assertThat(Modes.DRILL.levelsUp()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "marathon, 4, 4, true",
        "classic, 8, 16, true",
        "classic, 10, 15, false",
        "dig, 16, 16, true",
        "dig, 10, 15, false",
        "arcade, 10, 16, true",
        "arcade, 10, 15, false",
        "arcade, 8, 20, false"
    })
    void modeSuitsOnlyFieldsWhereItMakesSense(String id, int width, int height, boolean suits) {
        assertThat(Modes.byId(id).suits(width, height)).isEqualTo(suits);
    }

    @Test
    void onlyClassicTakesItsColoursFromTheLevel() {
        assertThat(Modes.all()).filteredOn(Mode::coloursByLevel).containsExactly(Modes.CLASSIC);
    }

    @Test
    void practiceAndDigKeepOneSpeed() {
        assertThat(clearLines(Modes.PRACTICE, 10).game.stats().level()).isEqualTo(1);
        assertThat(clearLines(Modes.DIG, 10).game.stats().level()).isEqualTo(1);
    }
}
