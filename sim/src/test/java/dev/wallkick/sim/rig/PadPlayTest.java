package dev.wallkick.sim.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pads under a whole cabinet. */
class PadPlayTest {
    private static final String WALL = "[display]\ntype = 'ws2812'\nwidth = 10\nheight = 20\n";
    private static final int HAT_X = 0x10;
    private static final int HAT_Y = 0x11;
    private static final int KEY_SPACE = 57;

    private final MockPlatform platform = new MockPlatform();
    private ManualClock clock = platform.clock();
    private Cabinet cabinet;

    @Test
    void theRigsPadPlaysUnderAutoPausesTheGameAsItGoesAndResumesIt() throws Exception {
        Config config = Config.parse("c.toml", WALL + "[usb]\ndevice = 'auto'");
        Rig rig = new Rig(config.display(), config.inputs());
        clock = rig.clock();
        cabinet = Cabinet.assemble(config, rig, Launch.of(Modes.MARATHON, 1L));
        tap(rig, Button.HARD_DROP);
        assertThat(pieces()).isOne();

        rig.setUsbPlugged(false);
        run(20);
        assertThat(cabinet.screenName()).isEqualTo("pause");

        rig.setUsbPlugged(true);
        run(600);
        tap(rig, Button.START);
        run(4000);
        assertThat(cabinet.screenName()).isEqualTo("play");
    }

    @Test
    void thePadOfSomeoneWhoIsNotPlayingPausesNothing() throws Exception {
        play("[usb]\ndevice = '/one'\n[usb2]\ndevice = '/two'");
        platform.eventDevice("/two").unplug();
        run(100);
        assertThat(cabinet.screenName()).isEqualTo("play");

        platform.eventDevice("/one").unplug();
        run(20);
        assertThat(cabinet.screenName()).isEqualTo("pause");
    }

    @ParameterizedTest
    @CsvSource({"/dev/input/event3", "/dev/input/by-id/usb-pad-event-joystick"})
    void whileSteeringABrushedUpDropsNothingAndAButtonDropsAtOnce(String path) throws Exception {
        play("[usb]\ndevice = '" + path + "'");
        MockEventDevice pad = platform.eventDevice(path);
        pad.axis(HAT_X, -1);
        run(100);
        pad.axis(HAT_Y, -1);
        run(50);
        pad.axis(HAT_Y, 0);
        run(100);
        assertThat(pieces()).isZero();

        pad.key(KEY_SPACE, true);
        run(1);
        assertThat(pieces()).isOne();
    }

    @Test
    void aHardDropThatOpensForAMomentLocksOnePiece() throws Exception {
        play("[usb]\ndevice = '/one'\n[game]\nentry_delay = 0");
        MockEventDevice pad = platform.eventDevice("/one");
        for (int millis : new int[] {40, 3}) {
            pad.key(KEY_SPACE, millis > 3);
            run(millis);
        }
        pad.key(KEY_SPACE, true);
        run(200);

        assertThat(pieces()).isOne();
    }

    private void play(String tables) throws Exception {
        cabinet = Cabinet.assemble(Config.parse("c.toml", WALL + tables), platform, Launch.of(Modes.MARATHON, 1L));
        run(100);
    }

    private int pieces() {
        return cabinet.match().game(0).stats().pieces();
    }

    private void tap(Rig rig, Button button) {
        rig.press(0, button);
        run(50);
        rig.release(0, button);
        run(50);
    }

    private void run(int millis) {
        for (int step = 0; step < millis; step++) {
            clock.advanceMillis(1);
            cabinet.step();
        }
    }
}
