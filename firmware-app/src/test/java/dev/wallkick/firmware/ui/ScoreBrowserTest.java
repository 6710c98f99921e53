package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreBrowserTest {
    private static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");

    @Test
    void anyEntrysWholeGameCanBeWatchedAfterARestart() {
        Booth booth = new Booth();
        Match lesser = booth.playing().tap(HARD_DROP).run(40 * SECOND).match();
        booth.tap(SERVICE, SERVICE, START).await("play").scoreAndTopOut().run(1);
        Match shown = booth.on()
                .menu("SCORES", "MARATHON")
                .tap(RIGHT, ROTATE_CW)
                .await("replay")
                .match();
        booth.await("top-ten");
        assertThat(shown.hash()).isEqualTo(lesser.hash());
        booth.tap(ROTATE_CW)
                .await("replay")
                .tap(ROTATE_CW)
                .expect("top-ten")
                .tap(ROTATE_CCW)
                .expect("menu-scores");
    }

    @Test
    void entryWithNoReplaySaysSo() {
        Booth booth = new Booth().on();
        booth.store.add(new Result(MARATHON, Ranking.HIGHEST_SCORE, 100, 1, 1), new byte[] {1, 2, 3});
        Frame table = booth.menu("SCORES", "MARATHON").picture();
        Frame loading = booth.tap(ROTATE_CW).run(1).picture();
        Frame refusal = booth.run(3 * SECOND).expect("top-ten").picture();
        assertThat(loading.looksLike(table) || refusal.looksLike(table) || refusal.looksLike(loading))
                .isFalse();
        assertThat(booth.run(5 * SECOND).picture().looksLike(table)).isTrue();
    }

    @Test
    void menuIsFreeToBrowseAndAChosenGameStartsOnceItIsPaidFor() {
        Booth booth = new Booth();
        booth.operator = Owners.charging(1);
        booth.on()
                .menu("SCORES", "NONE YET")
                .tap(Button.ROTATE_CCW)
                .pick("SPRINT")
                .pick("PRO")
                .expect("coin")
                .tap(COIN)
                .run(1)
                .expect("countdown");
        assertThat(booth.match().setup().mode()).isEqualTo(Modes.SPRINT);
    }

    @ParameterizedTest
    @CsvSource({"8, 10", "8, 32", "10, 15", "10, 20", "16, 16", "32, 16", "32, 32", "64, 32", "64, 64", "128, 64"})
    void everyLetterAndDigitOfAnEntryComesIntoView(int width, int height) {
        Set<Long> plain = film(width, height, "WMW", 48_035_692);
        assertThat(film(width, height, "WMW", 48_035_692)).isEqualTo(plain);
        assertThat(film(width, height, "WMW", 48_035_693)).isNotEqualTo(plain);
        assertThat(film(width, height, "WMW", 58_035_692)).isNotEqualTo(plain);
        assertThat(film(width, height, "WMN", 48_035_692)).isNotEqualTo(plain);
    }

    /** A fingerprint of each picture of a table. */
    private static Set<Long> film(int width, int height, String name, long score) {
        Booth booth = new Booth().sized(width, height).on();
        Layout layout = Layout.of(width, height, false, 1, false);
        booth.store.add(
                new Result(
                        new TableId("marathon", "normal", layout.columns(), layout.rows(), ""),
                        Ranking.HIGHEST_SCORE,
                        score,
                        1,
                        1),
                new byte[0]);
        booth.store.nameLatest(name);
        Set<Long> pictures = new HashSet<>();
        for (booth.menu("SCORES", "MARATHON"); booth.flow.screen().age() < 7 * SECOND; booth.run(10)) {
            Frame picture = booth.picture();
            long print = 0;
            for (int index = 0; index < width * height; index++) {
                print = print * 31 + picture.get(index);
            }
            pictures.add(print);
        }
        return pictures;
    }
}
