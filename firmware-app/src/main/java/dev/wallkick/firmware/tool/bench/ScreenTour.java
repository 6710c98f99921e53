package dev.wallkick.firmware.tool.bench;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Rehearsal;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.input.GpioSettings;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Visitors who press buttons at random on a simulated clock, and so owe nothing to the {@link Rehearsal}'s route. */
final class ScreenTour {
    static final String FRAME_LOADED = "A frame loaded ";

    private static final int VISITS = 400;
    private static final int MOVES_PER_VISIT = 50;
    private static final int MOST_CARDS = 20;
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
    private final SteppedClock clock = new SteppedClock();
    private final BenchPlatform platform = new BenchPlatform(clock);
    private final Set<String> screens = new TreeSet<>();
    private final List<GpioSettings> controls;
    private final Cabinet cabinet;
    private long slowestNanos;
    private String slowestScreen = "";

    private ScreenTour(Config config) throws BadInputException, HardwareException {
        controls = config.inputs().gpio();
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

    /** The service switch ends the last visit. Each begins on a card of its own, in one menu or the other. */
    private void visit(int number) {
        tap(0, Button.SERVICE);
        if (number % 3 != 0) {
            tap(0, Button.SERVICE);
            pass(number % 100 == 1 ? LONG_REST_FRAMES : 0);
            List.of(Button.COIN, Button.COIN, Button.RIGHT).forEach(button -> tap(0, button));
        }
        for (int card = random.nextInt(MOST_CARDS); card > 0; card--) {
            tap(0, Button.RIGHT);
        }
        tap(0, Button.ROTATE_CW);
        for (int move = 0; move < MOVES_PER_VISIT; move++) {
            if (isInPlay() && oneIn(40)) {
                playLikeTheBot(Objects.requireNonNull(cabinet.match()));
            } else if (isInPlay() && !oneIn(10)) {
                tap(0, Button.HARD_DROP);
            } else {
                tap(oneIn(5) ? controls.size() - 1 : 0, PRESSED.get(random.nextInt(PRESSED.size())));
                pass(oneIn(4) ? SHORT_REST_FRAMES : 0);
            }
        }
        if (cabinet.screenName().equals("service")) {
            tap(0, Button.SERVICE);
        }
    }

    /** Well enough to earn a name in the table. */
    private void playLikeTheBot(Match match) {
        Bot bot = new Bot(match, 0, Pace.MEDIUM);
        for (int frame = 0;
                frame < LONG_REST_FRAMES && isInPlay() && match.game(0).stats().lines() == 0;
                frame++) {
            int input = bot.nextInput();
            if (input != Input.NONE && Input.isPress(input)) {
                tap(0, Button.values()[Input.action(input)]);
            }
            pass(1);
        }
    }

    private boolean isInPlay() {
        return cabinet.screenName().equals("play");
    }

    private void tap(int seat, Button button) {
        Integer pin = controls.get(seat).pins().get(button);
        if (pin != null) {
            platform.setClosed(pin, true);
            pass(FRAMES_PER_EDGE);
            platform.setClosed(pin, false);
            pass(FRAMES_PER_EDGE);
        }
    }

    private void pass(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            clock.advance((long) Math.ceil(BenchReport.FRAME_NANOS));
            long before = ThreadMeter.cpuNanos();
            long classesBefore = classes.getTotalLoadedClassCount();
            cabinet.step();
            long loaded = classes.getTotalLoadedClassCount() - classesBefore;
            long nanos = ThreadMeter.cpuNanos() - before;
            if (loaded > 0) {
                System.out.println(FRAME_LOADED + loaded);
            }
            if (nanos > slowestNanos) {
                slowestNanos = nanos;
                slowestScreen = cabinet.screenName();
            }
            screens.add(cabinet.screenName());
        }
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
