package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.ui.service.Bench.picture;
import static dev.wallkick.firmware.ui.service.Bench.repeat;
import static dev.wallkick.firmware.ui.service.Bench.sketch;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.service.Bench.Entry;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Mono is the hard case, since only shape tells two pictures apart. */
class ServicePicturesTest {
    private final Bench bench = new Bench();

    static Stream<Arguments> panels() {
        return Stream.of(
                        "10x15", "12x12", "8x16", "8x32", "10x20", "16x16", "16x32", "32x32", "64x32", "32x64", "64x64",
                        "128x64", "256x16")
                .map(size -> size.split("x", 2))
                .map(size -> Arguments.of(Integer.parseInt(size[0]), Integer.parseInt(size[1])));
    }

    @Test
    void theSmallestPanelShowsALabelAndAValueAndThenArrows() {
        assertThat(sketch(bench.menuAt(Entry.VOLUME), 8, 16)).isEqualTo("""
                ........
                ........
                #...#..#
                #...#.#.
                #...#.#.
                .#.#..#.
                ..#....#
                ........
                ###..#..
                #...#.#.
                ##..#.#.
                ..#.#.#.
                ###..#..
                ........
                #.......
                ........
                """);
        assertThat(sketch(bench.opened(Entry.VOLUME), 8, 16)).isEqualTo("""
                ........
                ........
                ..#.#...
                .#...#..
                #.....#.
                .#...#..
                ..#.#...
                ........
                ###..#..
                #...#.#.
                ##..#.#.
                ..#.#.#.
                ###..#..
                ........
                ........
                ........
                """);
    }

    @ParameterizedTest
    @MethodSource("panels")
    void everyItemAndEveryPageLooksDifferent(int width, int height) {
        List<String> sketches = new ArrayList<>();
        for (Entry entry : Entry.values()) {
            sketches.add(sketch(bench.menuAt(entry), width, height));
            if (entry != Entry.EXIT && entry != Entry.TOURNAMENT) {
                sketches.add(sketch(bench.opened(entry), width, height));
            }
        }
        assertThat(sketches).doesNotHaveDuplicates().allMatch(sketch -> sketch.contains("#"));
    }

    @ParameterizedTest
    @MethodSource("panels")
    void eachOfTwentySwitchesHasALampOfItsOwn(int width, int height) {
        ServiceMenu menu = bench.opened(Entry.SWITCH_TEST);
        Set<String> sketches = new HashSet<>(Set.of(sketch(menu, width, height)));
        for (int player = 0; player < SwitchTestPage.PLAYERS; player++) {
            for (Button button : Button.values()) {
                bench.switches.setDown(player, button, true);
                assertThat(sketches.add(sketch(menu, width, height)))
                        .as("%s of %d", button, player)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("panels")
    void eachAuditShowsItsOwnCounter(int width, int height) {
        ServiceMenu menu = bench.opened(Entry.AUDITS);
        List<Runnable> changes =
                List.of(() -> bench.store.countGame(60), bench.coins::pulse, () -> bench.store.countGame(60 * 599));
        for (Runnable change : changes) {
            String before = sketch(menu, width, height);
            change.run();
            assertThat(sketch(menu, width, height)).isNotEqualTo(before);
            menu.key(MenuKey.NEXT);
        }
    }

    @Test
    void theEndOfALongFaultComesIntoView() {
        String path = "/a/very/long/path/with/no/space/in/it/to/wrap/at: No space left on ";
        for (int[] panel : new int[][] {{10, 20}, {64, 32}}) {
            assertThat(film(path + "device", panel)).isNotEqualTo(film(path + "devicx", panel));
        }
    }

    @Test
    void thePixelTestLightsEveryLedInEachColourAlone() {
        ServiceMenu menu = bench.opened(Entry.PIXEL_TEST);
        for (int colour : new int[] {0xFF0000, 0x00FF00, 0x0000FF}) {
            menu.key(MenuKey.NEXT);
            repeat(120, menu::tick);
            Frame flooded = new Frame(10, 20);
            flooded.fill(0, 0, 10, 20, colour);
            assertThat(picture(menu, 10, 20, false).looksLike(flooded)).isTrue();
        }
    }

    @Test
    void thePixelTestSweepsOverEveryRow() {
        ServiceMenu menu = bench.opened(Entry.PIXEL_TEST);
        repeat(2, () -> menu.key(MenuKey.PREVIOUS));
        BitSet rows = new BitSet();
        repeat(PixelTestPage.SHORTEST_SHOW_TICKS, menu::tick);
        repeat(240, () -> {
            rows.set(sketch(menu, 8, 128).indexOf("########") / 9);
            menu.tick();
        });
        assertThat(rows.cardinality()).isEqualTo(128);
    }

    @Test
    void mashingThePixelTestChangesItsPatternOnlyTwiceASecond() {
        ServiceMenu menu = bench.opened(Entry.PIXEL_TEST);
        int changes = 0;
        for (int tick = 0; tick < 600; tick++) {
            int before = picture(menu, 10, 20, false).get(9, 18);
            menu.key(MenuKey.NEXT);
            menu.tick();
            changes += picture(menu, 10, 20, false).get(9, 18) == before ? 0 : 1;
        }
        assertThat(changes).isBetween(10, 20);
    }

    @Test
    void mashingNeverThrowsOnAnyPanelAndAlwaysTimesOut() {
        Random random = new Random(5);
        for (int visit = 0; visit < 60; visit++) {
            Frame frame = new Frame(8 + random.nextInt(249), 16 + random.nextInt(113));
            Page page = new Page(frame.width(), frame.height(), random.nextBoolean(), Themes.STANDARD);
            page.begin(frame);
            bench.switches.setUnpluggedDevices(random.nextInt(3));
            ServiceMenu menu = bench.menuAt(Entry.values()[random.nextInt(Entry.values().length)]);
            List<Runnable> actions = List.of(
                    () -> menu.key(MenuKey.PREVIOUS),
                    () -> menu.key(MenuKey.NEXT),
                    () -> menu.key(MenuKey.ACCEPT),
                    () -> repeat(random.nextInt(200), menu::tick),
                    () -> menu.edge(
                            Edge.of(random.nextInt(2), Button.values()[random.nextInt(9)], random.nextBoolean())));
            for (int action = 0; action < 40; action++) {
                actions.get(random.nextInt(actions.size())).run();
                menu.top.front().draw(page);
            }
            repeat(ServiceMenu.TIMEOUT_TICKS, menu::tick);
            assertThat(menu.top.isFinished()).isTrue();
        }
    }

    @Test
    void whatTheFrameLoopReadsAllocatesNothing() {
        bench.opened(Entry.BRIGHTNESS).key(MenuKey.NEXT);
        ServiceMenu menu = bench.menu();
        Page page = new Page(32, 32, false, Themes.STANDARD);
        page.begin(new Frame(32, 32));
        TableId table = new TableId("marathon", "normal", 10, 20, "");
        bench.store.add(new Result(table, Ranking.HIGHEST_SCORE, 1, 1, 1), new byte[] {1});
        Runnable frame = () -> {
            page.canvas()
                    .frame()
                    .setBrightness(bench.adjustments.brightness.number()
                            + bench.adjustments.theme.value().length());
            bench.coins.canPay(bench.coins.pulsesPerCredit());
            bench.store.bestReplay(table);
            bench.store.worker().step();
            menu.top.front().draw(page);
        };
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewest = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            repeat(100, frame);
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(fewest).isZero();
    }

    /** Every picture of a fault's page for half a minute. */
    private static Set<String> film(String fault, int[] panel) {
        Bench faulty = new Bench();
        faulty.faults.watch(() -> List.of(fault));
        ServiceMenu menu = faulty.menu();
        menu.key(MenuKey.ACCEPT);
        Set<String> pictures = new HashSet<>();
        repeat(120, () -> {
            pictures.add(sketch(menu, panel[0], panel[1]));
            repeat(15, menu::tick);
        });
        return pictures;
    }

    @Test
    void panelOfOneLineLetsAValueFollowItsLabelAndShowsItAloneWhileItIsTurned() {
        ServiceMenu list = bench.menuAt(Entry.VOLUME);
        ServiceMenu opened = bench.opened(Entry.VOLUME);
        repeat(170, list::tick);
        List<String> before = List.of(sketch(list, 8, 10), sketch(opened, 8, 10));
        opened.key(MenuKey.NEXT);
        assertThat(List.of(sketch(list, 8, 10), sketch(opened, 8, 10))).doesNotContainAnyElementsOf(before);
    }
}
