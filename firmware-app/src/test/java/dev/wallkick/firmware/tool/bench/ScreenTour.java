package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Rehearsal;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.ui.Robot;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.mock.MockPlatform;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Visitors on a simulated clock who mix the robot's moves with random presses, and so owe nothing to the {@link Rehearsal}'s route. */
final class ScreenTour implements Robot.Hands {
    static final String FRAME_LOADED = "A frame loaded ";

    private static final int VISITS = 400;
    private static final int MOVES_PER_VISIT = 16;
    private static final int FRAMES_PER_EDGE = 2;
    private static final int LONG_REST_FRAMES = 6000;
    private static final int SHORT_REST_FRAMES = 100;
    private static final List<Button> PRESSED =
            List.of(Button.LEFT, Button.RIGHT, Button.ROTATE_CW, Button.ROTATE_CW, Button.ROTATE_CCW, Button.START);
    private static final String PINS = """
            sound = { buzzer = 18 }
            operator = { free_play = false }
            [gpio]
            left = 5
            right = 6
            soft_drop = 16
            hard_drop = 26
            rotate_cw = 17
            rotate_ccw = 27
            hold = 22
            start = 23
            coin = 24
            service = 25
            """;

    enum Panel {
        WALL("display = { type = 'ws2812', width = 10, height = 20 }\n"),
        VERSUS("""
                display = { type = 'ddp', width = 64, height = 32, host = '127.0.0.1' }
                gpio2 = { left = 4, right = 7, soft_drop = 8, hard_drop = 12, rotate_cw = 13, rotate_ccw = 20 }
                """);

        private final String tables;

        Panel(String tables) {
            this.tables = tables;
        }
    }

    private final ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    private final Random random = new Random(1);
    private final MockPlatform platform = new MockPlatform();
    private final Set<String> screens = new TreeSet<>();
    private final List<GpioSettings> controls;
    private final Robot robot = new Robot(this);
    private final Cabinet cabinet;
    private long slowestNanos;
    private String slowestScreen = "";

    private ScreenTour(Config config) throws BadInputException, HardwareException {
        controls = config.inputs().gpio();
        platform.spiLink(0, 0).keepOnlyLast();
        platform.udpLink("127.0.0.1", 4048).keepOnlyLast();
        cabinet = Cabinet.assemble(config, platform);
        cabinet.step();
    }

    /** Takes a {@link Panel}, and whether to rehearse. */
    public static void main(String[] args) throws BadInputException, HardwareException {
        Config config = Config.parse("the benchmark's config", Panel.valueOf(args[0]).tables + PINS);
        ScreenTour tour = new ScreenTour(config);
        if (Boolean.parseBoolean(args[1])) {
            Rehearsal.run(config);
        }
        // Printing loads classes too, which must not be taken for a frame's.
        System.out.println("The tour begins");
        for (int visit = 0; visit < VISITS; visit++) {
            tour.visit(visit);
        }
        System.out.println(String.format(
                Locale.ROOT,
                "%d frames of %d screens; the slowest took %.1f ms, on %s",
                tour.cabinet.ticks(),
                tour.screens.size(),
                tour.slowestNanos / 1e6,
                tour.slowestScreen));
    }

    /** A third of the visits are the owner's. */
    private void visit(int number) {
        cabinet.flow().shutdown();
        if (number % 3 == 0) {
            tap(0, Button.SERVICE);
        } else {
            pass(number % 100 == 1 ? LONG_REST_FRAMES : 0);
            tap(0, Button.COIN);
            tap(0, Button.COIN);
            if (number % 10 == 0) {
                robot.playInTournament();
            }
        }
        for (int move = 0; move < MOVES_PER_VISIT; move++) {
            if (robot.offer().kind() == Offer.Kind.GAME && oneIn(10)) {
                robot.earnScore();
            } else if (oneIn(2)) {
                robot.wander(random);
            } else {
                tap(oneIn(5) ? 1 : 0, PRESSED.get(random.nextInt(PRESSED.size())));
                pass(oneIn(4) ? SHORT_REST_FRAMES : 0);
            }
        }
    }

    @Override
    public Flow flow() {
        return cabinet.flow();
    }

    @Override
    public void tap(int seat, Button button) {
        Integer pin = controls.get(seat % controls.size()).pins().get(button);
        if (pin != null) {
            platform.scriptedPin(pin).press();
            pass(FRAMES_PER_EDGE);
            platform.scriptedPin(pin).release();
            pass(FRAMES_PER_EDGE);
        }
    }

    @Override
    public void pass(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            platform.clock().advance((long) Math.ceil(BenchReport.FRAME_NANOS));
            long before = ThreadMeter.cpuNanos();
            long classesBefore = classes.getTotalLoadedClassCount();
            cabinet.stepFrame();
            long loaded = classes.getTotalLoadedClassCount() - classesBefore;
            long nanos = ThreadMeter.cpuNanos() - before;
            if (loaded > 0) {
                System.out.println(FRAME_LOADED + loaded);
            }
            if (nanos > slowestNanos) {
                slowestNanos = nanos;
                slowestScreen = cabinet.screenName();
            }
            cabinet.store().worker().step();
            screens.add(cabinet.screenName());
        }
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
