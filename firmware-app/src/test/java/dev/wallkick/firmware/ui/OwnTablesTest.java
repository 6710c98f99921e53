package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The tables of house rules and of events, as a player meets them. */
class OwnTablesTest {
    private static final TableId USUAL = new TableId("marathon", "normal", 10, 20, "");
    private static final TableId FAST = new TableId("marathon", "normal", 10, 20, "level 9");

    private static Booth withScore(Booth booth, TableId table, int score) {
        booth.store.add(new Result(table, Ranking.HIGHEST_SCORE, score, 1, 60), new byte[0]);
        return booth;
    }

    /** How each table in one round of the attract show begins. */
    private static List<Frame> tablesShown(Booth booth) {
        List<Frame> tables = new ArrayList<>();
        booth.await("scores");
        for (Object last = null; booth.screen().equals("scores"); booth.run(1)) {
            if (!booth.flow.screen().equals(last)) {
                last = booth.flow.screen();
                tables.add(booth.run(SECOND).picture());
            }
        }
        return tables;
    }

    @Test
    void aGameUnderHouseRulesGoesToATableThatThePanelLabels() {
        Booth fast = new Booth();
        fast.rules = Rules.STANDARD.withStartLevel(9);
        assertThat(fast.playing().topOut().store.tables()).containsExactly(FAST);

        fast.store.resetScores();
        fast.store.worker().step();
        Frame labelled = tablesShown(withScore(fast.on(), FAST, 500)).get(0);
        Frame plain = tablesShown(withScore(new Booth().on(), USUAL, 500)).get(0);
        assertThat(labelled.looksLike(plain)).isFalse();
    }

    @Test
    void kicksThatDifferOnlyInHalfTurnsHaveATableOfTheirOwn() {
        int[][] inPlace = {{0, 0}, {0, 0}, {0, 0}, {0, 0}};
        assertThat(List.of(
                        KickTable.SRS,
                        KickTable.SRS_PLUS,
                        KickTable.NONE,
                        KickTable.SRS.withHalfTurns(inPlace, inPlace),
                        KickTable.SRS_PLUS.withHalfTurns(inPlace, inPlace)))
                .map(kicks -> TableId.of("marathon", "normal", Rules.STANDARD.withKicks(kicks))
                        .rules())
                .containsExactly("", "kicks srs-plus", "kicks a28d05a7", "kicks 1db5ea6b", "kicks d87550c4");
    }

    @Test
    void anEventsTableFollowsTheAllTimeOneUnlessItOnlyRepeatsIt() {
        Booth same = new Booth().on();
        same.store.beginEvent();
        assertThat(tablesShown(withScore(same, USUAL, 100))).hasSize(1);

        Booth other = withScore(new Booth().on(), USUAL, 500);
        other.store.beginEvent();
        assertThat(tablesShown(withScore(other, USUAL, 100))).hasSize(2);
    }
}
