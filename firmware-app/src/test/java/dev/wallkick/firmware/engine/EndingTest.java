package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import org.junit.jupiter.api.Test;

class EndingTest {
    private static Play drill(String board, String queue, Goal... goals) {
        return new Play(new MatchSetup(Modes.DRILL, Play.INSTANT, 1, Play.scenario(board, queue, goals)));
    }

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

    @Test
    void drillIsWonByMeetingItsGoalsInOrderWithoutHold() {
        Play play = drill(
                SpinTest.DOUBLE_SLOT,
                "OTI",
                new Goal(2, Spin.FULL, false, false),
                new Goal(Goal.ANY, Goal.ANY, true, false));
        play.play("hold right right right right drop");
        assertThat(play.game.queue().previewCount()).isEqualTo(1);
        assertThat(play.play("cw down cw drop").game.goalsMet()).isEqualTo(1);
        assertThat(play.match.isOver()).isFalse();
        assertThat(play.play("right drop").game.ending()).isEqualTo(Ending.GOAL_MISSED);

        play = drill("###....###", "I", new Goal(1, Spin.NONE, true, false)).play("drop");
        assertThat(play.game.ending()).isEqualTo(Ending.GOALS_MET);
        assertThat(play.match.isCompleted()).isTrue();
    }

    @Test
    void drillIsLostByTheWrongClearOrAnEmptyQueue() {
        Goal spinDouble = new Goal(2, Spin.FULL, false, false);
        Play play = drill(SpinTest.DOUBLE_SLOT, "TT", spinDouble).play("cw drop");
        assertThat(play.game.ending()).isEqualTo(Ending.GOAL_MISSED);
        assertThat(play.match.isCompleted()).isFalse();
        assertThat(play.game.isToppedOut()).isFalse();
        assertThat(drill(SpinTest.DOUBLE_SLOT, "T", spinDouble)
                        .play("drop")
                        .match
                        .isOver())
                .isTrue();
    }

    @Test
    void drillIsLostAsSoonAsThePiecesLeftCannotMeetItsGoals() {
        Goal spin = new Goal(Goal.ANY, Spin.MINI, false, false);
        Goal plain = new Goal(1, Spin.NONE, false, false);
        assertThat(drill("", "TOOO", spin).play("drop").match.isOver()).isTrue();
        assertThat(drill("", "TOTO", spin, plain).play("drop").match.isOver()).isFalse();
        assertThat(drill("", "TOOT", spin, plain).play("drop").match.isOver()).isTrue();
        assertThat(drill("", "OOO", plain, plain).play("drop").match.isOver()).isFalse();
    }

    @Test
    void perfectClearMayTakeSeveralClears() {
        Play play = drill("###....###\n".repeat(2), "II", new Goal(Goal.ANY, Goal.ANY, true, false));
        assertThat(play.play("drop").match.isOver()).isFalse();
        assertThat(play.play("drop").match.isCompleted()).isTrue();
    }

    @Test
    void goalAsksForEachOfItsParts() {
        Goal strict = new Goal(2, Spin.MINI, true, true);
        assertThat(strict.isMetBy(2, Spin.MINI, true, true)).isTrue();
        assertThat(strict.isMetBy(1, Spin.MINI, true, true)).isFalse();
        assertThat(strict.isMetBy(2, Spin.FULL, true, true)).isFalse();
        assertThat(strict.isMetBy(2, Spin.MINI, false, true)).isFalse();
        assertThat(strict.isMetBy(2, Spin.MINI, true, false)).isFalse();
        Goal anyClear = new Goal(Goal.ANY, Goal.ANY, false, false);
        assertThat(anyClear.isMetBy(1, Spin.FULL, false, false)).isTrue();
        assertThat(anyClear.isMetBy(0, Spin.FULL, false, false)).isFalse();
    }
}
