package dev.wallkick.firmware.web;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.hal.mock.MockPlatform;

/** Serves the page of a cabinet out of hours on a port. The real program believes only a clock that is kept right. */
public final class ClosedCabinet {
    private static final long EIGHT_IN_THE_MORNING = 1_750_060_800;

    private ClosedCabinet() {}

    public static void main(String[] args) throws Exception {
        MockPlatform pi = new MockPlatform();
        pi.clock().setDate(EIGHT_IN_THE_MORNING, 0);
        Config config = Config.parse("c.toml", """
                display = { type = 'ddp', host = '127.0.0.1', width = 10, height = 20 }
                operator = { opening_hours = '10:00-22:00' }
                scoreboard = { listen = '127.0.0.1:%s', phones = true }
                """.formatted(args[0]));
        try (Cabinet cabinet = Cabinet.assemble(config, pi)) {
            cabinet.serveScoreboard(name -> name);
            while (true) {
                pi.clock().advanceMillis(500);
                cabinet.step();
                Thread.sleep(20);
            }
        }
    }
}
