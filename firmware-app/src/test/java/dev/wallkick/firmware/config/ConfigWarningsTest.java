package dev.wallkick.firmware.config;

import static dev.wallkick.firmware.config.Configs.WALL;
import static dev.wallkick.firmware.config.Configs.display;
import static dev.wallkick.firmware.config.Configs.errors;
import static dev.wallkick.firmware.config.Configs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.text.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigWarningsTest {
    private static final String FOUR_BUTTONS = "[gpio]\nleft = 5\nright = 6\nrotate_cw = 17\nsoft_drop = 16\n";
    private static final String HUB75 = display("hub75", 64, 64) + "host = '127.0.0.1'\n";

    @Test
    void theExamplesAndTheSmallestConfigHaveNone() throws BadInputException {
        for (String name : Examples.NAMES) {
            assertThat(Examples.load(name).warnings()).as(name).isEmpty();
        }
        assertThat(warnings(WALL)).isEmpty();
    }

    @Test
    void paidPlayNeedsACoinSwitch() throws BadInputException {
        String paid = WALL + "[operator]\nfree_play = false\n";
        assertThat(warnings(paid + FOUR_BUTTONS))
                .singleElement()
                .asString()
                .startsWith("c.toml:6: operator.free_play: games cost a credit, and no coin switch is wired.");
        assertThat(warnings(paid + FOUR_BUTTONS + "[gpio2]\ncoin = 24")).isEmpty();
        assertThat(warnings(paid + "[usb]\ndevice = 'encoder'")).isEmpty();
        assertThat(warnings(paid + "[usb]\ndevice = 'auto'"))
                .singleElement()
                .asString()
                .contains("btn_base3");
        assertThat(warnings(paid + "[usb]\ndevice = 'auto'\ncoin = 'btn_base3'"))
                .isEmpty();
    }

    @Test
    void aPlayerNeedsToMoveTurnAndDrop() throws BadInputException {
        assertThat(warnings(WALL + FOUR_BUTTONS + "[gpio2]\nleft = 4\nhard_drop = 26"))
                .singleElement()
                .asString()
                .startsWith("c.toml:10: gpio2.right: player 2 has no right or rotate_cw button.");
        assertThat(warnings(WALL + "[usb]\ndevice = 'encoder'\nleft = []"))
                .singleElement()
                .asString()
                .startsWith("c.toml:7: usb.left: player 1 has no left button.");
    }

    @Test
    void whatIsSaidOfWhoCanOpenTheServiceMenuIsTrue() throws BadInputException {
        String usb = WALL + "[usb]\ndevice = 'encoder'\nservice = []\n";
        String code = "[operator]\nservice_code = 'left right left right'\n";
        assertThat(warnings(usb))
                .singleElement()
                .asString()
                .startsWith("c.toml:7: usb.service: anyone who holds rotate_cw and rotate_ccw just after the start");
        assertThat(warnings(usb + code)).isEmpty();
        assertThat(warnings(usb + "rotate_ccw = []\n"))
                .singleElement()
                .asString()
                .contains("nothing opens");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/input/js0", "/dev/input/by-id/usb-pad-joystick"})
    void anOldJoystickDeviceIsNamed(String device) throws BadInputException {
        assertThat(warnings(WALL + "[usb]\ndevice = '" + device + "'"))
                .singleElement()
                .asString()
                .startsWith("c.toml:6: usb.device: a js device");
    }

    @Test
    void buttonsBesideALocalHub75ServerNeedItsBoardNamed() throws BadInputException {
        assertThat(warnings(HUB75 + FOUR_BUTTONS)).singleElement().asString().startsWith("c.toml:1: display.board: ");
        assertThat(warnings(HUB75 + "board = 'none'\n" + FOUR_BUTTONS)).isEmpty();
        assertThat(warnings(HUB75.replace("127.0.0.1", "panel") + FOUR_BUTTONS)).isEmpty();
    }

    @Test
    void aStripsDefaultWiringMayStayWhenTheTypeChangesButNoOtherWiring() throws BadInputException {
        for (String panel : List.of(HUB75, display("max7219", 8, 32))) {
            Config config = parse(panel + "start = 'Top-Left'\nlines = 'rows'\nserpentine = false");
            assertThat(config.warnings()).hasSize(3).allMatch(line -> line.contains("this does nothing for type"));
            assertThat(config.toml()).isEqualTo(parse(panel).toml());
            assertThat(errors(panel + "serpentine = true")).hasSize(1);
        }
    }

    private static List<String> warnings(String text) throws BadInputException {
        return parse(text).warnings();
    }
}
