package dev.wallkick.firmware.config;

import static dev.wallkick.firmware.config.Configs.WALL;
import static dev.wallkick.firmware.config.Configs.errors;
import static dev.wallkick.firmware.config.Configs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputTablesTest {
    private static final String USB = WALL + "[usb]\ndevice = \"/dev/input/encoder\"\n";
    private static final String STICK =
            "[gpio]\nleft = 5\nright = 6\nsoft_drop = 16\nhard_drop = 26\nrotate_cw = 17\nrotate_ccw = 27\n";

    private static List<String> controls(String text, int player, Button button) throws Exception {
        return parse(text).inputs().usb().get(player).controlsOf(button).stream()
                .map(UsbControl::name)
                .toList();
    }

    @Test
    void whatIsLeftOutIsNotWired() throws Exception {
        assertThat(parse(WALL + "[gpio]\n").inputs()).isEqualTo(InputSettings.NONE);
        assertThat(parse(WALL + "[gpio2]\nhold = 4\nactive_high = true\ndebounce_ms = 3")
                        .inputs()
                        .gpio())
                .containsExactly(new GpioSettings(1, Map.of(Button.HOLD, 4), true, 3));
    }

    @Test
    void theUpKeyDropsOnlyWhenTheSchemeNamesAStick() throws Exception {
        assertThat(controls(USB + STICK, 0, Button.ROTATE_CW)).contains("key_up");
        assertThat(parse(USB + STICK).toml()).contains("scheme = \"auto\" # stick-ab,");
        assertThat(controls(USB + "[controls]\nscheme = \"Stick AB\"", 0, Button.HARD_DROP))
                .contains("key_up");
    }

    @Test
    void aButtonTakesOneControlOrSeveralOrNone() throws Exception {
        String text = USB + "left = \"KEY_A\"\nright = [\"key_d\", \"key_left\"]\nhold = []";
        assertThat(controls(text, 0, Button.LEFT)).containsExactly("key_a");
        assertThat(controls(text, 0, Button.RIGHT)).containsExactly("key_d", "key_left");
        assertThat(controls(text, 0, Button.HOLD)).isEmpty();
    }

    @Test
    void twoPlayersOnOneEncoderGetDifferentKeys() throws Exception {
        String shared = USB + "[usb2]\ndevice = \"/dev/input/encoder\"\n";
        assertThat(controls(shared, 1, Button.LEFT)).containsExactly("key_d");
        assertThat(controls(USB + "[usb2]\ndevice = \"/dev/input/other\"", 1, Button.LEFT))
                .contains("key_left");
        assertThat(errors(shared + "left = \"key_z\"").get(0)).contains("key_z is the first player's rotate_ccw");
    }

    @Test
    void theHalfTurnsUsualKeysGiveWayToTheOtherPlayers() throws Exception {
        String shared = USB + "hold = \"key_w\"\n[usb2]\ndevice = \"/dev/input/encoder\"\nhold = \"key_v\"";
        assertThat(controls(USB, 0, Button.ROTATE_HALF)).contains("key_v");
        assertThat(controls(shared, 0, Button.ROTATE_HALF)).doesNotContain("key_v");
        assertThat(controls(shared, 1, Button.ROTATE_HALF)).isEmpty();
    }

    @Test
    void autoKeepsApartWhatIsNamedAndCheckPrintsAConfigThatMeansTheSame() throws Exception {
        Config config = parse(WALL + "[usb]\ndevice = \" Auto\"\nhold = \"BTN_A\"\n[usb2]\ndevice = \"auto\"");

        assertThat(config.inputs().usb()).allMatch(UsbSettings::isAuto);
        assertThat(config.inputs().usb().get(0).namedControls())
                .isEqualTo(Map.of(Button.HOLD, List.of(UsbControl.named("btn_south"))));
        assertThat(config.flow().players()).isEqualTo(2);
        assertThat(config.flow().scheme()).isEqualTo(Scheme.STICK_FULL);
        assertThat(config.warnings()).isEmpty();
        assertThat(parse(config.toml()).inputs()).isEqualTo(config.inputs());
    }

    @Test
    void anOrdinaryFileAsTheDeviceIsWarnedOf(@TempDir Path folder) throws Exception {
        Path file = Files.createFile(folder.resolve("presses"));

        assertThat(parse(WALL + "[usb]\ndevice = '" + file + "'").warnings())
                .singleElement()
                .asString()
                .contains("usb.device", "played again at every start");
    }

    @Test
    void thereAreTwoPlayersOnlyIfTheSecondCanSteer() throws Exception {
        assertThat(parse(USB + "[gpio2]\ncoin = 4").flow().players()).isEqualTo(1);
        assertThat(parse(USB + "[gpio2]\nleft = 4\nright = 5").flow().players()).isEqualTo(2);
    }

    @Test
    void badControlsAreRefused() {
        assertThat(errors(USB + "left = \"key_lfet\"").get(0)).endsWith("Did you mean \"key_left\"?");
        assertThat(errors(USB + "left = \"key_a\"\nhold = \"key_a\"").get(0)).contains("key_a is taken by usb.left");
        assertThat(errors(USB + "left = \"ABS_X\"").get(0)).contains("Use \"ABS_X-\" for left or up");
        assertThat(errors(WALL + "[usb]\n").get(0)).startsWith("c.toml:5: usb.device: this key is required.");
    }

    @Test
    void anAxisRangeNeedsBothEndsInOrder() throws Exception {
        assertThat(parse(USB + "axis_min = 0\naxis_max = 255")
                        .inputs()
                        .usb()
                        .get(0)
                        .axisRange())
                .isEqualTo(new AxisRange(0, 255));
        assertThat(errors(USB + "axis_min = 0").get(0)).contains("usb.axis_max: this key is required");
        assertThat(errors(USB + "axis_min = 9\naxis_max = 9").get(0)).contains("Use a whole number from 10 to");
    }

    @Test
    void aUsbJoystickIsAStickUnlessGpioButtonsSayOtherwise() throws Exception {
        String pad = WALL + "[usb]\ndevice = \"/dev/input/by-id/usb-pad-event-joystick\"\n";
        assertThat(parse(pad).flow().scheme()).isEqualTo(Scheme.STICK_FULL);
        assertThat(parse(pad + STICK).flow().scheme()).isEqualTo(Scheme.STICK_AB);
        assertThat(parse(USB).flow().scheme()).isEqualTo(Scheme.KEYBOARD);
    }
}
