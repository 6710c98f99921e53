package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.ui.service.Bench.repeat;
import static dev.wallkick.hal.Button.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.service.Bench.Entry;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Edge;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScoreMenusTest {
    private static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");
    private static final TableId ULTRA = new TableId("ultra", "normal", 10, 20, "");

    private final Bench bench = new Bench();

    @BeforeEach
    void playSomeGames() {
        play(MARATHON, 200, "ADA");
        play(MARATHON, 100, "UGH");
        play(ULTRA, 50, "BOB");
    }

    private void play(TableId table, int score, String name) {
        bench.store.add(new Result(table, Ranking.HIGHEST_SCORE, score, 1, 60), new byte[0]);
        bench.store.nameLatest(name);
    }

    /** Opens an item and presses keys: {@code <} and {@code >} to choose, {@code A} to accept, {@code B} for back. */
    private ServiceMenu work(Entry entry, String keys) {
        ServiceMenu menu = bench.opened(entry);
        keys.chars()
                .forEach(key -> List.<Runnable>of(
                                () -> menu.key(MenuKey.PREVIOUS),
                                () -> menu.key(MenuKey.NEXT),
                                () -> menu.key(MenuKey.ACCEPT),
                                () -> menu.key(MenuKey.BACK),
                                menu::tick)
                        .get("<>AB ".indexOf(key))
                        .run());
        return menu;
    }

    private List<String> saved(TableId table) {
        return bench.restarted().store.scores(table).stream().map(Score::name).toList();
    }

    @Test
    void oneScoreIsRenamedUnlessBackIsPressed() {
        work(Entry.EDIT_SCORES, "A >A A >A >A B");
        assertThat(saved(MARATHON)).containsExactly("ADA", "UGH");
        work(Entry.EDIT_SCORES, "A >A A >A <A A");
        assertThat(saved(MARATHON)).containsExactly("ADA", "VFH");
    }

    @Test
    void oneScoreIsRemovedAndOneTableClearedAndBothAreUndone() {
        work(Entry.EDIT_SCORES, "A >A >A A");
        assertThat(saved(MARATHON)).hasSize(2);
        work(Entry.EDIT_SCORES, "A >A >A >A");
        work(Entry.EDIT_SCORES, ">A <A >A");
        assertThat(saved(MARATHON)).containsExactly("ADA");
        assertThat(saved(ULTRA)).isEmpty();

        work(Entry.UNDO, ">A");
        assertThat(saved(ULTRA)).containsExactly("BOB");
        work(Entry.UNDO, ">A");
        assertThat(saved(MARATHON)).containsExactly("ADA", "UGH");
    }

    @Test
    void aResetCanBeUndoneAfterARestart() {
        work(Entry.RESET_SCORES, ">A");
        Bench later = bench.restarted();
        ServiceMenu menu = later.opened(Entry.UNDO);
        menu.key(MenuKey.NEXT);
        menu.key(MenuKey.ACCEPT);
        later.store.worker().step();
        assertThat(later.store.scores(MARATHON)).hasSize(2);
    }

    @Test
    void aGameThatIsOnlyInTheEventsTableCanBeRemovedToo() {
        work(Entry.EVENT, ">A");
        repeat(9, () -> play(ULTRA, 900, "TOP"));
        play(ULTRA, 1, "UGH");
        assertThat(bench.store.eventScores(ULTRA)).extracting(Score::name).containsExactly("TOP", "UGH");
        work(Entry.EDIT_SCORES, ">A <<A >A >A");
        assertThat(bench.store.eventScores(ULTRA)).extracting(Score::name).containsExactly("TOP");

        work(Entry.EVENT, ">A");
        assertThat(bench.store.hasEvent()).isFalse();
    }

    @Test
    void switchingOffNeedsAYesAndThenCannotBeMissedByAStrayPress() {
        ServiceMenu menu = work(Entry.SWITCH_OFF, "AAA");
        repeat(GoodbyePage.SHOWN_TICKS, menu::tick);
        assertThat(menu.wantsPowerOff()).isFalse();

        menu = work(Entry.SWITCH_OFF, ">AB");
        menu.edge(Edge.of(0, SERVICE, true));
        repeat(GoodbyePage.SHOWN_TICKS, menu::tick);
        assertThat(menu.top.isFinished()).isFalse();
        assertThat(menu.wantsPowerOff()).isTrue();
    }

    @Test
    void refusedInitialsAreKnownThroughDigitsAndSpaces() {
        assertThat(List.of("ASS", "A55", "4SS", "T1T")).allMatch(bench.adjustments::refuses);
        assertThat(List.of("ADA", "AS ", "---", "")).noneMatch(bench.adjustments::refuses);
        Bench own = new Bench(new OperatorSettings(true, 1, 0, 0, List.of(), List.of("FU"), List.of()));
        assertThat(List.of("FU ", "F U", " FU")).allMatch(own.adjustments::refuses);
        assertThat(own.adjustments.refuses("ASS")).isFalse();
    }
}
