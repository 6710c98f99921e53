package dev.wallkick.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import dev.wallkick.sim.rig.Rig;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Watches the simulated LEDs of a whole cabinet, at full brightness and with no current limit to soften them. */
class CabinetFlashTest {
    private static final int SECOND = 60;
    private static final long TICK_NANOS = 1_000_000_000L / SECOND + 1;
    private static final int ITEMS_BEFORE_PIXEL_TEST = 8;
    private static final Set<String> ATTRACT = Set.of("title", "demo", "controls", "scores", "best-replay");
    private static final Button[] PLAY_BUTTONS = {
        Button.LEFT, Button.RIGHT, Button.ROTATE_CW, Button.ROTATE_CCW, Button.HARD_DROP, Button.HOLD, Button.START
    };

    private final FlashMeter luminance = new FlashMeter();
    private final FlashMeter red = new FlashMeter();
    private final Set<String> screens = new HashSet<>();
    private Rig rig;
    private Cabinet cabinet;
    private Frame seen;
    private double brightest;

    @ParameterizedTest
    @CsvSource({"ws2812,10,20,colour-blind", "max7219,8,32,standard"})
    void smallCabinetNeverFlashesMoreThanThreeTimesASecond(String type, int width, int height, String theme)
            throws Exception {
        tour(type, width, height, theme);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "ws2812,10,20,two-tone",
        "ws2812,16,16,holiday",
        "max7219,16,32,standard",
        "apa102,32,32,two-tone",
        "apa102,64,32,colour-blind",
        "apa102,64,64,standard"
    })
    void norDoesAnyOther(String type, int width, int height, String theme) throws Exception {
        tour(type, width, height, theme);
    }

    private void tour(String type, int width, int height, String theme) throws Exception {
        boot(type, width, height, theme);
        mash(40 * SECOND);
        assertThat(screens).contains("play", "pause", "game-over", "results");

        // Left alone, the cabinet goes back to attract, which now has a score and a replay to show.
        screens.clear();
        for (int second = 0; second < 400 && !screens.containsAll(ATTRACT); second++) {
            run(SECOND);
        }
        assertThat(screens).containsAll(ATTRACT);
        run(10 * SECOND);

        brightest = 0;
        tap(Button.SERVICE);
        for (int item = 0; item < ITEMS_BEFORE_PIXEL_TEST; item++) {
            tap(Button.RIGHT);
        }
        tap(Button.ROTATE_CW);
        for (int press = 0; press < 70; press++) {
            tap(Button.RIGHT);
        }
        assertThat(brightest).as("the pixel test floods the panel").isGreaterThan(0.6);
        assertThat(Math.max(luminance.worst(), red.worst())).isGreaterThanOrEqualTo(1);
        cabinet.close();
    }

    private void boot(String type, int width, int height, String theme) throws Exception {
        Config config = Config.parse("flash.toml", """
                display = {type = "%s", width = %d, height = %d, brightness = 100, max_milliamps = 0}
                look = {theme = "%s"}
                game = {profile = "pro"}
                [gpio]
                left = 5
                right = 6
                soft_drop = 16
                hard_drop = 26
                rotate_cw = 17
                rotate_ccw = 27
                hold = 22
                start = 23
                service = 25
                """.formatted(type, width, height, theme));
        rig = new Rig(config.display(), config.inputs());
        cabinet = Cabinet.assemble(config, rig, Launch.ATTRACT);
        seen = new Frame(width, height);
    }

    /** Ten presses a second. Start pauses and resumes, so it is pressed in the second half only. */
    private void mash(int ticks) {
        Random random = new Random(5);
        for (long start = cabinet.ticks(); cabinet.ticks() < start + ticks; ) {
            boolean withStart =
                    cabinet.ticks() > start + ticks / 2 || !cabinet.screenName().equals("play");
            tap(PLAY_BUTTONS[random.nextInt(PLAY_BUTTONS.length - (withStart ? 0 : 1))]);
        }
    }

    private void tap(Button button) {
        rig.press(0, button);
        run(3);
        rig.release(0, button);
        run(3);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            rig.clock().advance(TICK_NANOS);
            cabinet.step();
            screens.add(cabinet.screenName());
            for (int y = 0; y < seen.height(); y++) {
                for (int x = 0; x < seen.width(); x++) {
                    seen.set(x, y, rig.panel().rgb(x, y));
                }
            }
            double mean = FlashMeter.mean(seen, FlashMeter::luminance);
            double redness = FlashMeter.mean(seen, FlashMeter::redness);
            brightest = Math.max(brightest, Math.max(mean, redness));
            luminance.add(mean);
            red.add(redness);
            if (Math.max(luminance.worst(), red.worst()) > FlashMeter.ALLOWED) {
                fail("too many flashes on %s at tick %d", cabinet.screenName(), cabinet.ticks());
            }
        }
    }
}
