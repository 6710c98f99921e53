package dev.wallkick.sim.soak;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;

/** The cabinets that are simulated. Each takes coins, two pulses to a credit, is locked, and sleeps after two minutes. */
enum Build {
    /** Slow to simulate, since each frame is decoded pulse by pulse. */
    WALL("type = 'ws2812'\nwidth = 10\nheight = 20", Controls.GPIO),
    TOWER("type = 'max7219'\nwidth = 16\nheight = 32", Controls.USB),
    WLED("type = 'ddp'\nwidth = 10\nheight = 20\nhost = '127.0.0.1'", Controls.GPIO),
    LOUNGE("type = 'ddp'\nwidth = 10\nheight = 20\nhost = '127.0.0.1'", Controls.GPIO + Controls.PHONES),
    TWINS("type = 'ddp'\nwidth = 32\nheight = 20\nhost = '127.0.0.1'", Controls.GPIO + Controls.SECOND_USB);

    static final String CODE = "hold left left rotate_ccw";
    static final int PULSES_PER_CREDIT = 2;
    static final int SLEEP_AFTER_SECONDS = 120;

    private final String toml;

    Build(String display, String controls) {
        toml =
                "[display]\n%s\n%s\n[operator]\nfree_play = false\npulses_per_credit = %d\ndim_after = 60\nsleep_after = %d\n"
                                .formatted(display, controls, PULSES_PER_CREDIT, SLEEP_AFTER_SECONDS)
                        + "service_code = ['" + CODE.replace(" ", "', '") + "']\n";
    }

    Config config() throws BadInputException {
        return Config.parse(name(), toml);
    }

    private static final class Controls {
        static final String USB = "[usb]\ndevice = '/simulated-encoder'\nservice = ['key_f2']";
        static final String PHONES = "[scoreboard]\nlisten = '127.0.0.1:8080'\nphones = true";
        static final String SECOND_USB = "[usb2]\ndevice = '/simulated-encoder'";
        static final String GPIO = """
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

        private Controls() {}
    }
}
