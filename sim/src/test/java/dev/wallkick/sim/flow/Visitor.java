package dev.wallkick.sim.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.rig.Rig;
import java.util.List;

/** Someone at a whole cabinet, who closes its contacts and looks at its LEDs. */
final class Visitor {
    /** A display of each layout, as its type and size. */
    static final List<String> LAYOUTS = List.of(
            "ws2812 8 16",
            "max7219 8 32",
            "ws2812 10 20",
            "apa102 16 16",
            "max7219 16 32",
            "sk6812 32 32",
            "hub75 64 32",
            "hub75 32 64",
            "hub75 64 64",
            "hub75 256 128");

    /** Four ticks, the most that the frame loop catches up, so that waiting draws few frames. */
    private static final int STRIDE_MILLIS = 64;

    private static final int[] FIRST_PINS = {5, 6, 16, 26, 17, 27, 22, 23, 24, 25};
    private static final int[] SECOND_PINS = {4, 12, 13, 19, 20, 21};

    final Rig rig;
    final Cabinet cabinet;
    private final Config config;

    /** The tables after {@code [display]} are given whole. */
    Visitor(String layout, String tables, Launch launch) throws BadInputException, HardwareException {
        this(configOf(layout, tables), new MockStorage(), launch);
    }

    private Visitor(Config config, Storage card, Launch launch) throws BadInputException, HardwareException {
        this.config = config;
        rig = new Rig(config.display(), null, config.inputs(), card, Buzzer.SILENT);
        cabinet = Cabinet.assemble(config, rig, launch);
    }

    private static Config configOf(String layout, String tables) throws BadInputException {
        String[] words = layout.split(" ", 0);
        String host = words[0].equals("hub75") ? "host = \"127.0.0.1\"\n" : "";
        String display = "[display]\ntype = \"%s\"\nwidth = %s\nheight = %s\n".formatted(words[0], words[1], words[2]);
        return Config.parse("cabinet.toml", display + host + tables);
    }

    /** Pulls the plug, and starts another cabinet on the same card. */
    Visitor afterPowerCut() throws BadInputException, HardwareException {
        return new Visitor(config, rig.storage(), Launch.ATTRACT).pass(100);
    }

    /** A {@code [gpio]} table with a scheme's buttons and no others. */
    static String wiring(Scheme scheme) {
        return table("gpio", scheme, FIRST_PINS);
    }

    static String secondStick() {
        return table("gpio2", Scheme.STICK_AB, SECOND_PINS);
    }

    private static String table(String name, Scheme scheme, int[] pins) {
        StringBuilder table = new StringBuilder("[" + name + "]\n");
        for (Button button : scheme.buttons()) {
            table.append(button.key())
                    .append(" = ")
                    .append(pins[button.ordinal()])
                    .append('\n');
        }
        return table.toString();
    }

    Visitor pass(int millis) {
        for (int left = millis; left > 0; left -= STRIDE_MILLIS) {
            rig.clock().advanceMillis(Math.min(left, STRIDE_MILLIS));
            cabinet.step();
        }
        return this;
    }

    /** Moves a contact, and polls it every millisecond until it has settled. */
    Visitor set(int player, Button button, boolean down) {
        rig.set(player, button, down);
        for (int millis = 0; millis < 12; millis++) {
            rig.clock().advanceMillis(1);
            cabinet.stepInputs();
        }
        cabinet.step();
        return this;
    }

    Visitor tap(Button... buttons) {
        return tap(0, buttons);
    }

    Visitor tap(int seat, Button... buttons) {
        for (Button button : buttons) {
            set(seat, button, true).pass(30).set(seat, button, false).pass(60);
        }
        return this;
    }

    /** Turns to each of those cards, and accepts it. */
    Visitor pick(String... labels) {
        for (String label : labels) {
            assertThat(offer().cards()).contains(label);
            while (!offer().cards().get(offer().chosen()).equals(label)) {
                tap(Button.RIGHT);
            }
            tap(Button.ROTATE_CW);
        }
        return this;
    }

    private Offer offer() {
        return cabinet.flow().offer();
    }

    /** Keeps hands off until that screen shows, for five minutes at most. */
    Visitor await(String screen) {
        for (int millis = 0; millis < 300_000 && !screen().equals(screen); millis += STRIDE_MILLIS) {
            pass(STRIDE_MILLIS);
        }
        return sees(screen);
    }

    Visitor sees(String screen) {
        assertThat(screen()).isEqualTo(screen);
        assertThat(litLeds()).as("LEDs lit on %s", screen).isPositive();
        return this;
    }

    String screen() {
        return cabinet.screenName();
    }

    int litLeds() {
        int lit = 0;
        for (int y = 0; y < rig.panel().height(); y++) {
            for (int x = 0; x < rig.panel().width(); x++) {
                lit += rig.panel().light(x, y) == 0 ? 0 : 1;
            }
        }
        return lit;
    }

    /** What would be found if the plug were pulled now. */
    Store onDisk() {
        return Store.open(rig.storage(), rig.clock());
    }
}
