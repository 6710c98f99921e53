package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import org.junit.jupiter.api.Test;

class GoalTest {
    private static Play drill(String board, String queue, Goal... goals) {
        return new Play(new MatchSetup(Modes.DRILL, Play.INSTANT, 1, Play.scenario(board, queue, goals)));
    }

    private static Play drillWithHold(String board, String queue, Goal... goals) {
        return new Play(new MatchSetup(
                Modes.DRILL, Play.INSTANT, 1, Play.scenario(board, queue, goals).withHold()));
    }

    private static Goal building(String shape) {
        return Goal.building(Play.terrain(shape));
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

    @Test
    void shapeIsMetWhenItsLastCellIsFilled() {
        Goal tower = building("....##....\n".repeat(4));
        Play play = drill("", "OOO", tower).play("drop");
        assertThat(play.match.isOver()).isFalse();
        assertThat(play.play("drop").game.ending()).isEqualTo(Ending.GOALS_MET);
        assertThat(tower.shape()).containsExactly(0b110000, 0b110000, 0b110000, 0b110000);
        assertThat(tower.isMetBy(0, Spin.NONE, false, false)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> Goal.building(new int[0]));
    }

    @Test
    void shapeIsLostByAPieceBesideOrAboveItOrByAClear() {
        Goal slab = building("....####..\n".repeat(3));
        assertThat(drill("", "OOO", slab).play("left drop").game.ending()).isEqualTo(Ending.GOAL_MISSED);
        assertThat(drill("", "OOO", slab).play("drop drop").game.ending()).isEqualTo(Ending.GOAL_MISSED);
        assertThat(drill("####..####", "OOO", slab).play("drop").game.ending()).isEqualTo(Ending.GOAL_MISSED);
    }

    @Test
    void heldPieceComesLastWhenTheQueueRunsOut() {
        Play play = drillWithHold(SpinTest.DOUBLE_SLOT, "TO", new Goal(2, Spin.FULL, false, false));
        play.play("hold right right right right drop");
        assertThat(play.game.heldPiece()).isNull();
        assertThat(play.game.canHold()).isFalse();
        assertThat(play.play("cw down cw drop").game.ending()).isEqualTo(Ending.GOALS_MET);
    }

    @Test
    void withHoldADrillIsLostOnlyWhenTooFewPiecesOrTsAreLeft() {
        Goal spin = new Goal(Goal.ANY, Spin.MINI, false, false);
        Goal plain = new Goal(1, Spin.NONE, false, false);
        assertThat(drillWithHold("", "TOOO", spin).play("drop").match.isOver()).isTrue();
        assertThat(drillWithHold("", "TOOT", spin, plain).play("drop").match.isOver())
                .isFalse();
        assertThat(drillWithHold("", "TOOT", spin, spin).play("drop").match.isOver())
                .isTrue();
        assertThat(drillWithHold("", "OOO", plain, plain).play("drop").match.isOver())
                .isFalse();
        assertThat(drillWithHold("", "OO", plain, plain).play("drop").match.isOver())
                .isTrue();
        assertThat(drillWithHold("###....###", "IO", plain, plain)
                        .play("drop")
                        .match
                        .isOver())
                .isFalse();
    }
}
