package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.SeededRandom;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PieceQueueTest {
    private static String deal(PieceQueue queue, int count) {
        StringBuilder letters = new StringBuilder();
        for (int piece = 0; piece < count; piece++) {
            letters.append(queue.take());
        }
        return letters.toString();
    }

    private static String deal(long seed, int count) {
        return deal(new PieceQueue(Scenario.EMPTY, Rules.STANDARD.withPreviews(3), seed), count);
    }

    @Test
    void everyBagHoldsAllSevenAndTheShuffleIsEven() {
        PieceQueue queue = new PieceQueue(Scenario.EMPTY, Rules.STANDARD.withPreviews(3), 7);
        int[][] seen = new int[7][7];
        for (int bag = 0; bag < 14_000; bag++) {
            int pieces = 0;
            for (int place = 0; place < 7; place++) {
                int index = queue.take().index();
                pieces |= 1 << index;
                seen[place][index]++;
            }
            assertThat(pieces).isEqualTo(0b111_1111);
        }
        // 2000 are expected in each place, give or take 41.
        assertThat(Arrays.stream(seen).flatMapToInt(Arrays::stream)).allMatch(count -> Math.abs(count - 2000) < 170);
    }

    @Test
    void theSeedDecidesTheOrder() {
        assertThat(deal(1, 70)).isEqualTo(deal(1, 70)).isNotEqualTo(deal(2, 70));
    }

    @Test
    void generatorIsSplitMix64() {
        assertThat(SeededRandom.mix(0, 0)).isEqualTo(0xE220A8397B1DCDAFL);
    }

    @Test
    void diceRollAgainRatherThanFavourLowFaces() {
        // The first byte from each of these seeds is 252, the least that would be unfair to a seven-sided die.
        long seed = 0;
        while (SeededRandom.mix(seed, 0) >>> 56 != 252
                || (SeededRandom.mix(seed + 0x9E3779B97F4A7C15L, 0) >>> 56) != 3) {
            seed++;
        }
        assertThat(new SeededRandom(seed).roll(7)).isEqualTo(3);
    }

    @Test
    void previewShowsWhatComesAcrossScenarioAndBags() {
        PieceQueue queue = new PieceQueue(Play.scenario("", "TTO"), Rules.STANDARD.withPreviews(5), 3);
        String coming = "TTO" + deal(3, 40);
        for (int dealt = 0; dealt < 30; dealt++) {
            for (int index = 0; index < queue.previewCount(); index++) {
                assertThat(queue.preview(index).letter()).isEqualTo(coming.charAt(dealt + index));
            }
            queue.take();
        }
        assertThat(queue.previewCount()).isEqualTo(5);
        assertThatIllegalArgumentException().isThrownBy(() -> queue.preview(5));
        assertThatIllegalArgumentException().isThrownBy(() -> queue.preview(-1));
    }

    @Test
    void bagKnowsWhatItStillHolds() {
        PieceQueue queue = new PieceQueue(Scenario.EMPTY, Rules.STANDARD.withPreviews(3), 5);
        String dealt = deal(queue, 10).substring(7);
        for (int index = 0; index < 7; index++) {
            assertThat(queue.isInBag(Piece.of(index)))
                    .isEqualTo(!dealt.contains(Piece.of(index).toString()));
        }
    }
}
