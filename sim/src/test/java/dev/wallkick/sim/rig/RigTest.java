package dev.wallkick.sim.rig;

import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.LEFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigTest {
    private static final DisplaySettings WALL = DisplaySettings.of(DisplayType.WS2812, 10, 20);

    static List<InputSettings> waysToWireLeft() {
        return List.of(
                InputSettings.DEFAULT,
                new InputSettings(List.of(new GpioSettings(0, Map.of(LEFT, 4), true, 20)), List.of()),
                usb("key_left"),
                usb("abs_x-"),
                usb("abs_hat0y+"));
    }

    private static InputSettings usb(String control) {
        UsbSettings device = UsbSettings.of(0, "pad").withControls(Map.of(LEFT, List.of(UsbControl.named(control))));
        return new InputSettings(List.of(), List.of(device));
    }

    @ParameterizedTest
    @MethodSource("waysToWireLeft")
    void buttonWorksAndSticksHoweverItIsWired(InputSettings settings) throws IOException {
        Rig rig = new Rig(WALL, settings);
        Inputs inputs = Inputs.open(settings, rig);

        rig.press(0, LEFT);
        rig.press(0, LEFT);
        rig.press(1, LEFT);
        assertThat(edges(rig, inputs, 1, 1)).isEqualTo("+left");

        rig.setStuck(0, LEFT, true);
        rig.release(0, LEFT);
        assertThat(edges(rig, inputs, 50, 1)).isEmpty();

        rig.setStuck(0, LEFT, false);
        assertThat(edges(rig, inputs, 50, 1)).isEqualTo("-left");
        assertThat(rig.isWired(1, LEFT)).isFalse();
    }

    @ParameterizedTest(name = "{0} ms steps")
    @ValueSource(ints = {1, 3, 17})
    void bouncingTapsThatTakeNoTimeAllArrive(int stepMillis) throws IOException {
        Rig rig = new Rig(WALL, InputSettings.DEFAULT);
        Inputs inputs = Inputs.open(InputSettings.DEFAULT, rig);
        rig.setBouncing(true);
        for (Button button : List.of(LEFT, COIN)) {
            for (int tap = 0; tap < 15; tap++) {
                rig.press(0, button);
                rig.release(0, button);
            }
            String oneTap = "+" + button.key() + "-" + button.key();
            assertThat(edges(rig, inputs, 1000, stepMillis)).isEqualTo(oneTap.repeat(15));
        }
    }

    @Test
    void bounceReachesThePin() {
        assertThat(levelChangesInTenTaps(false)).isEqualTo(20);
        assertThat(levelChangesInTenTaps(true)).isGreaterThan(20);
    }

    @Test
    void unpluggedUsbDeviceLetsGo() throws IOException {
        Rig rig = new Rig(WALL, usb("key_left"));
        Inputs inputs = Inputs.open(usb("key_left"), rig);
        rig.press(0, LEFT);
        assertThat(edges(rig, inputs, 1, 1)).isEqualTo("+left");

        rig.setUsbPlugged(false);

        assertThat(edges(rig, inputs, 1, 1)).isEqualTo("-left");
    }

    @ParameterizedTest
    @EnumSource(DisplayType.class)
    void bothDisplaysLightAndMiswiringMovesThePixel(DisplayType type) throws IOException {
        DisplaySettings main = DisplaySettings.of(type, 8, 16);
        DisplaySettings second = DisplaySettings.of(DisplayType.MAX7219, 32, 8).withSpi(1, 0);
        Rig rig = new Rig(main, second, InputSettings.NONE, new MockStorage(), Buzzer.SILENT);
        showDot(rig, main, 0);
        showDot(rig, second, 5);
        assertThat(rig.panel().light(0, 1)).isNotZero();
        assertThat(rig.panels().get(1).light(5, 1)).isNotZero();

        rig.setMiswired(true);
        assertThat(rig.panel().light(0, 1)).isZero();
        rig.setMiswired(false);
        assertThat(rig.panel().light(0, 1)).isNotZero();

        rig.setDisplayPlugged(false);
        assertThat(rig.panel().light(0, 1)).isZero();
    }

    @Test
    void powerCutTearsOneSaveAndStopsTheRest() throws IOException {
        MockStorage card = new MockStorage();
        Rig rig = new Rig(WALL, null, InputSettings.NONE, card, Buzzer.SILENT);
        showDot(rig, WALL, 0);

        rig.cutPower();

        assertThatIOException().isThrownBy(() -> rig.storage().write("first", new byte[] {1, 2, 3, 4}));
        assertThatIOException().isThrownBy(() -> rig.storage().write("second", new byte[4]));
        assertThat(card.files()).containsOnlyKeys("first");
        assertThat(card.read("first")).containsExactly(1, 2);
        assertThat(rig.panel().light(0, 1)).isZero();
    }

    private static void showDot(Rig rig, DisplaySettings display, int x) throws IOException {
        Frame frame = new Frame(display.width(), display.height());
        frame.set(x, 1, 0xFFFFFF);
        Displays.open(display, rig).show(frame);
    }

    private static int levelChangesInTenTaps(boolean bouncing) {
        Rig rig = new Rig(WALL, InputSettings.DEFAULT);
        rig.setBouncing(bouncing);
        Pin pin = rig.pin(5, true);
        boolean level = true;
        int changes = 0;
        for (int millis = 0; millis < 1000; millis++) {
            rig.set(0, LEFT, millis % 100 < 50);
            if (pin.isHigh() != level) {
                level = !level;
                changes++;
            }
            rig.clock().advanceMillis(1);
        }
        return changes;
    }

    private static String edges(Rig rig, Inputs inputs, int steps, int stepMillis) {
        for (int step = 0; step < steps; step++) {
            rig.clock().advanceMillis(stepMillis);
            inputs.step();
        }
        StringBuilder edges = new StringBuilder();
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            edges.append(Edge.isPress(edge) ? '+' : '-')
                    .append(Edge.button(edge).key());
        }
        return edges.toString();
    }
}
