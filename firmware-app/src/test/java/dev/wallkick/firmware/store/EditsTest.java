package dev.wallkick.firmware.store;

import static dev.wallkick.firmware.store.Stores.MARATHON;
import static dev.wallkick.firmware.store.Stores.SPRINT;
import static dev.wallkick.firmware.store.Stores.boot;
import static dev.wallkick.firmware.store.Stores.cardWith;
import static dev.wallkick.firmware.store.Stores.duplicate;
import static dev.wallkick.firmware.store.Stores.play;
import static dev.wallkick.firmware.store.Stores.replaysMatch;
import static dev.wallkick.firmware.store.Stores.scoresIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditsTest {
    /** 23:30 on 2027-01-15, two hours east of Greenwich. */
    private static final long LATE_EVENING = 1_800_048_600;

    private final MockStorage card = new MockStorage();
    private final ManualClock clock = new ManualClock();
    private final Store store = Store.open(card, clock);

    private void play(long score, String name) {
        Stores.play(store, score);
        store.nameLatest(name);
        store.worker().step();
    }

    private Store restarted() {
        store.worker().step();
        Store restarted = Store.open(card, clock);
        restarted.worker().step();
        return restarted;
    }

    private void waitMinutes(int minutes) {
        clock.advanceMillis(60_000L * minutes);
        store.worker().step();
    }

    private static List<String> names(List<Score> scores) {
        return scores.stream().map(Score::name).toList();
    }

    @Test
    void aRemovedOrRenamedNameIsNotOfferedAndNoBackupBringsItBack() throws IOException, BadInputException {
        play(100, "BAD");
        play(200, "ADA");
        play(300, "UGH");
        store.keepRecentPlayers(List.of("UGH", "ADA", "BAD"));
        store.worker().step();
        MockStorage backup = duplicate(card);
        store.remove(store.scores(MARATHON).get(0));
        assertThat(store.lastName()).isEmpty();
        store.rename(store.scores(MARATHON).get(1), "BOB");
        assertThat(store.recentPlayers()).containsExactly("ADA");
        store.resetScores();

        Store later = restarted();
        Stores.restore(later, backup);
        assertThat(names(later.scores(MARATHON))).containsExactly("ADA", "BOB");
        assertThat(later.lastName()).isEmpty();
        assertThat(later.recentPlayers()).isEmpty();
    }

    @Test
    void undoGoesBackAStepAtATimeAndKeepsNewerGamesAndEveryReplay() {
        play(100, "ADA");
        play(200, "BOB");
        store.add(new Result(SPRINT, Ranking.SHORTEST_TIME, 1, 40, 5000), new byte[0]);
        store.remove(store.scores(MARATHON).get(0));
        store.clear(SPRINT);
        store.resetScores();
        store.resetScores();
        play(150, "CY ");

        Store later = restarted();
        assertThat(later.undoable()).isEqualTo("reset");
        later.undo();
        later.worker().step();
        assertThat(names(later.scores(MARATHON))).containsExactly("CY ", "ADA");
        assertThat(later.scores(SPRINT)).isEmpty();
        later.undo();
        later.worker().step();
        assertThat(later.scores(SPRINT)).hasSize(1);
        later.undo();
        later.worker().step();
        assertThat(names(later.scores(MARATHON))).containsExactly("BOB", "CY ", "ADA");
        assertThat(later.undoable()).isEmpty();
        assertThat(replaysMatch(later, card)).isTrue();
    }

    @Test
    void aRestoreOntoANewCardBringsEverythingOnceHoweverOftenItIsRun() throws IOException, BadInputException {
        store.beginEvent();
        store.countPaidPulse(1);
        store.keepNote("drill", "Tuck", "passed");
        play(100, "ADA");
        MockStorage fresh = cardWith(50);
        for (int run = 0; run < 2; run++) {
            Store visitor = Store.visit(fresh, clock);
            Stores.restore(visitor, card);
            visitor.worker().flush();
        }
        Store moved = boot(fresh);
        assertThat(scoresIn(moved)).containsExactly(100L, 50L);
        assertThat(replaysMatch(moved, fresh)).isTrue();
        assertThat(names(moved.eventScores(MARATHON))).containsExactly("ADA");
        assertThat(moved.ledger()).isEqualTo(store.ledger());
        assertThat(moved.note("drill", "Tuck")).isEqualTo("passed");
    }

    @Test
    void aScoreHasADateAndAPlaceTodayOnlyOnceTheClockIsSet() {
        play(100, "ADA");
        assertThat(store.latestPlacing().eventPlace()).isEqualTo(Store.NO_PLACE);
        assertThat(store.minuteOfDay()).isEqualTo(-1);
        clock.setDate(LATE_EVENING, 120);
        waitMinutes(1);
        play(50, "BOB");

        assertThat(store.minuteOfDay()).isEqualTo(23 * 60 + 31);
        assertThat(restarted().scores(MARATHON))
                .extracting(score -> score.ended().text())
                .containsExactly(null, "2027-01-15T23:31:00+02:00");
        assertThat(names(restarted().eventScores(MARATHON))).containsExactly("BOB");

        waitMinutes(30);
        assertThat(store.eventScores(MARATHON)).isEmpty();
        play(20, "CY ");
        assertThat(names(store.eventScores(MARATHON))).containsExactly("CY ");
    }

    @Test
    void anEventNeedsNoClockTakesGamesThatMissTheTopTenAndCanBeResumed() {
        for (long score = 101; score <= 110; score++) {
            play(score, "OLD");
        }
        store.beginEvent();
        assertThat(Stores.play(store, 5)).isEqualTo(Store.NO_PLACE);
        assertThat(store.latestPlacing().eventPlace()).isZero();
        store.nameLatest("NEW");
        waitMinutes(3 * 24 * 60);
        assertThat(names(restarted().eventScores(MARATHON))).containsExactly("NEW");

        store.endEvent();
        assertThat(store.eventScores(MARATHON)).isEmpty();
        Store later = restarted();
        later.undo();
        later.worker().step();
        assertThat(later.hasEvent()).isTrue();
        assertThat(new ReplayFiles(card).load(later.eventScores(MARATHON).get(0)))
                .isEqualTo(Stores.replayOf(5));
    }
}
