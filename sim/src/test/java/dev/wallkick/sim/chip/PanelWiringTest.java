package dev.wallkick.sim.chip;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.DisplayWorker;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.TestPattern;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import dev.wallkick.hal.mock.RecordingLink;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The real drivers against the chip models: every pixel must reach its own LED. */
class PanelWiringTest {
    private final SplittableRandom random = new SplittableRandom(7);

    @ParameterizedTest
    @EnumSource
    void anyWiringShowsThePicture(DisplayType type) throws IOException {
        for (int trial = 0; trial < 60; trial++) {
            DisplaySettings settings = randomSettings(type);
            DrivenPanel driven = new DrivenPanel(settings);
            driven.scatter(random);
            driven.show();

            assertThat(driven.wrongPixels()).as("%s", settings).isZero();
            assertThat(driven.panel.wirePath().size()).isEqualTo(settings.ledCount());
            assertThat(driven.panel.frames()).isOne();
        }
    }

    @Test
    void aMapShowsThePicture() throws IOException {
        List<Integer> leds = new ArrayList<>(IntStream.range(0, 230).boxed().toList());
        Collections.shuffle(leds, new Random(1));
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(DisplayType.WS2812, 10, 20)
                .withRotation(270)
                .withWiring(Wiring.ofMap(leds.subList(0, 200))));
        driven.scatter(random);
        driven.show();

        assertThat(driven.wrongPixels()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"HUB75", "DDP"})
    void theLargestPictureArrivesWhole(DisplayType type) throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(type, 256, 128));
        driven.scatter(random);
        driven.show();

        assertThat(driven.wrongPixels()).isZero();
        assertThat(driven.panel.frames()).isOne();
    }

    @Test
    void theTestPatternLooksDifferentUnderEveryWrongWiringAndColourOrder() throws IOException {
        DisplaySettings settings = DisplaySettings.of(DisplayType.WS2812, 16, 16);
        DrivenPanel driven = new DrivenPanel(settings);
        TestPattern.draw(driven.frame);
        driven.show();
        assertThat(driven.wrongPixels()).isZero();

        Set<String> looks = new HashSet<>();

        for (Route route : Route.all()) {
            for (ColourOrder order : ColourOrder.values()) {
                driven.panel.rewire(settings.withWiring(Wiring.of(route)).withOrder(order));
                looks.add(Arrays.toString(IntStream.range(0, 256)
                        .map(at -> driven.panel.rgb(at % 16, at / 16))
                        .toArray()));
            }
        }
        assertThat(looks).hasSize(16 * 6);
    }

    @Test
    void spareLedsStayDarkAndTheLastLedLights() throws IOException {
        DrivenPanel driven = new DrivenPanel(
                DisplaySettings.of(DisplayType.WS2812, 6, 4).withWiring(Wiring.DEFAULT.withSkips(0, 1)));
        driven.fill(0xFFFFFF);
        driven.show();

        assertThat(driven.panel.frameBytes()).isEqualTo(20 + 27 * 12 + 120);
        assertThat(IntStream.range(0, 27).filter(led -> driven.panel.lightOfLed(led) == 0))
                .containsExactly(6, 13, 20);
    }

    @ParameterizedTest
    @EnumSource
    void aStillPictureReturnsWithinTwoSecondsOfNoiseOrAReplug(DisplayType type) throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(type, 32, 8));
        DisplayWorker worker = new DisplayWorker("display", driven.display, driven.clock);
        driven.scatter(random);
        worker.offer(driven.frame);
        worker.step();

        driven.panel.corrupt(3);
        assertThat(driven.wrongPixels()).isPositive();
        runTwoSeconds(worker, driven);
        assertThat(driven.wrongPixels()).isZero();

        driven.panel.setPlugged(false);
        runTwoSeconds(worker, driven);
        assertThat(driven.wrongPixels()).isPositive();
        assertThat(worker.fault() != null).isEqualTo(type.isNetwork());
        driven.panel.setPlugged(true);
        runTwoSeconds(worker, driven);
        assertThat(driven.wrongPixels()).isZero();
    }

    @Test
    void settingAMax7219UpAgainNeverBlinks() throws IOException {
        DisplaySettings settings = DisplaySettings.of(DisplayType.MAX7219, 32, 8);
        DrivenPanel driven = new DrivenPanel(settings);
        driven.scatter(random);
        driven.show();
        int milliamps = driven.panel.milliamps();
        RecordingLink link = new RecordingLink(8);
        Displays.open(settings, link, driven.clock).show(driven.frame);

        assertThat(link.sent()).hasSize(13);
        for (byte[] transfer : link.sent()) {
            driven.panel.send(transfer, transfer.length);
            assertThat(driven.wrongPixels()).isZero();
            assertThat(driven.panel.milliamps()).isEqualTo(milliamps);
        }
    }

    @ParameterizedTest
    @EnumSource
    void offeringEncodingAndDecodingAllocateNothing(DisplayType type) throws IOException {
        DrivenPanel driven = new DrivenPanel(DisplaySettings.of(type, 8, 16).withMaxMilliamps(200));
        DisplayWorker worker = new DisplayWorker("display", driven.display, driven.clock);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The first round loads classes, and the compiler may allocate on this thread during any one of them.
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 70; frame++) {
                driven.scatter(random);
                driven.frame.setBrightness(30 + frame);
                worker.offer(driven.frame);
                worker.step();
                driven.clock.advance(16_666_667);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
        assertThat(driven.panel.frames()).isEqualTo(210);
    }

    private static void runTwoSeconds(DisplayWorker worker, DrivenPanel driven) {
        for (int step = 0; step < 200; step++) {
            driven.clock.advanceMillis(10);
            worker.step();
        }
    }

    private DisplaySettings randomSettings(DisplayType type) {
        int tileWidth = type.isMono() ? 8 : random.nextInt(1, 6);
        int tileHeight = type.isMono() ? 8 : random.nextInt(1, 6);
        int across = tileWidth * random.nextInt(1, 4);
        int down = tileHeight * random.nextInt(1, 4);
        int rotation = 90 * random.nextInt(4);
        Wiring wiring = Wiring.of(randomRoute())
                .withTiles(new Tiles(tileWidth, tileHeight, randomRoute(), random.nextBoolean()))
                .withSkips(random.nextInt(3), random.nextInt(3));
        return DisplaySettings.of(type, rotation % 180 == 0 ? across : down, rotation % 180 == 0 ? down : across)
                .withRotation(rotation)
                .withWiring(wiring)
                .withModules(
                        new Modules(randomRoute(), random.nextBoolean(), 90 * random.nextInt(4), random.nextBoolean()))
                .withOrder(ColourOrder.values()[random.nextInt(6)]);
    }

    private Route randomRoute() {
        return Route.all().get(random.nextInt(16));
    }
}
