package dev.wallkick.firmware.config;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.Watchdog;
import dev.wallkick.sim.rig.Rig;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Runs a cabinet on a rig's buttons, and sums up every byte and tone that leaves it, with where it went. */
final class Witness implements Platform {
    private static final long NOON = 1_800_014_400;

    private final Rig rig;
    private final CRC32 outputs = new CRC32();
    private final Cabinet cabinet;

    Witness(Config hardware, Config firmware, Launch launch) throws Exception {
        rig = new Rig(hardware.display(), hardware.inputs());
        rig.clock().setDate(NOON, 0);
        cabinet = Cabinet.assemble(firmware, this, launch);
        idle(50);
    }

    Witness idle(int millis) {
        for (int elapsed = 0; elapsed < millis; elapsed++) {
            rig.clock().advanceMillis(1);
            cabinet.step();
        }
        return this;
    }

    Witness hold(int player, int millis, Button... buttons) {
        for (Button button : buttons) {
            rig.press(player, button);
        }
        idle(millis);
        for (Button button : buttons) {
            rig.release(player, button);
        }
        return idle(30);
    }

    Witness tap(int player, Button button) {
        return hold(player, 30, button);
    }

    /** The bot goes round the buttons, since only its result is wanted. */
    void clearALine() {
        Match match = cabinet.match();
        Bot bot = new Bot(match, 0, Pace.FULL);
        while (match.game(0).stats().lines() == 0 && !match.isOver()) {
            InputFeed.drain(bot, match::apply);
            idle(17);
        }
    }

    long outputs() {
        return outputs.getValue();
    }

    private void note(String event) {
        outputs.update(event.getBytes(StandardCharsets.UTF_8));
    }

    private Link link(String destination) {
        return new Link() {
            @Override
            public int maxBytes() {
                return 65_000;
            }

            @Override
            public void send(byte[] data, int length) {
                note(destination);
                outputs.update(data, 0, length);
            }
        };
    }

    @Override
    public Link spi(int bus, int chipSelect, int hertz) {
        return link("spi " + bus + "." + chipSelect + " at " + hertz);
    }

    @Override
    public Link udp(String host, int port) {
        return link(host + ":" + port);
    }

    @Override
    public Buzzer buzzer(int bcm) {
        return (hertz, volume) -> note(hertz == 0 ? "" : hertz + " Hz at " + volume + " on " + bcm);
    }

    @Override
    public Speaker speaker(String device) {
        return source -> note(device);
    }

    @Override
    public Pin pin(int bcm, boolean pullUp) {
        return rig.pin(bcm, pullUp);
    }

    @Override
    public EventStream connect(String device, boolean grab) throws IOException {
        note("grab " + grab);
        return rig.connect(device, grab);
    }

    @Override
    public Clock clock() {
        return rig.clock();
    }

    @Override
    public Storage storage() {
        return rig.storage();
    }

    @Override
    public Watchdog watchdog() {
        return rig.watchdog();
    }

    @Override
    public void close() {
        cabinet.close();
    }

    @Override
    public List<Controller> controllers(List<String> exceptPaths) {
        return List.of();
    }

    @Override
    public @Nullable AxisRange axisRange(String device, int axis) {
        return null;
    }
}
