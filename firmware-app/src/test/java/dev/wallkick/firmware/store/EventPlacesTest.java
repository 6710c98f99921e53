package dev.wallkick.firmware.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EventPlacesTest {
    private static final TableId TABLE = new TableId("marathon", "normal", 10, 20, "");

    private final MockStorage disk = new MockStorage();
    private final Store store = Store.open(disk, new ManualClock());

    @BeforeEach
    void begin() {
        store.beginEvent();
    }

    private void add(String name, int score) {
        store.add(name, new Result(TABLE, Ranking.HIGHEST_SCORE, score, 1, 1), new byte[] {(byte) score});
    }

    private static List<String> entries(Store any) {
        return any.eventScores(TABLE).stream()
                .map(game -> game.name() + game.score())
                .toList();
    }

    private void expectSaved(String entries) {
        store.worker().flush();
        assertThat(String.join(" ", entries(store))).isEqualTo(entries);
        assertThat(entries(Store.open(disk, new ManualClock()))).isEqualTo(entries(store));
    }

    @Test
    void aNameHoldsItsBestPlaceAndUnnamedGamesOneEach() {
        for (int score = 100; score < 125; score++) {
            add("ACE", score);
        }
        add(Score.UNNAMED, 9);
        add("BOB", 7);
        add(Score.UNNAMED, 8);
        add("BOB", 6);
        assertThat(entries(store)).containsExactly("ACE124", "---9", "---8", "BOB7");
        expectSaved("ACE124 ---9 ---8 BOB7");
        assertThat(store.scores(TABLE)).hasSize(10).allMatch(game -> game.name().equals("ACE"));
    }

    @Test
    void namingAndRemovingUncoverTheNextGame() {
        for (int score = 0; score < 10; score++) {
            add("P" + score + " ", score);
        }
        add(Score.UNNAMED, 20);
        store.worker().flush();
        store.nameLatest("P9 ");
        assertThat(entries(store)).doesNotContain("P9 9");
        expectSaved("P9 20 P8 8 P7 7 P6 6 P5 5 P4 4 P3 3 P2 2 P1 1 P0 0");
        store.remove(store.latestGame());
        expectSaved("P9 9 P8 8 P7 7 P6 6 P5 5 P4 4 P3 3 P2 2 P1 1 P0 0");
    }

    @Test
    void aGuestBelowOnePlayersManyGamesKeepsTheReplay() {
        add("BOB", 1);
        Score bobs = store.latestGame();
        for (int score = 2; score < 560; score++) {
            add("ACE", score);
            if (score % 100 == 0) {
                store.worker().flush();
            }
        }
        expectSaved("ACE559 BOB1");
        assertThat(disk.files()).containsKey("game-" + bobs.hexId() + ".wkr");
        assertThat(disk.files().size()).as("others were tidied away").isLessThan(550);
    }
}
