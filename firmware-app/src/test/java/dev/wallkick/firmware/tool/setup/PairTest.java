package dev.wallkick.firmware.tool.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** BlueZ is a script here, which keeps each object as a folder and each property as a file. */
@EnabledOnOs(OS.LINUX)
class PairTest {
    private static final String ADAPTER = "/org/bluez/hci0";
    private static final String PAD = ADAPTER + "/dev_B";
    private static final String BUSCTL = """
            #!/bin/sh
            cd "${0%/usr/bin/busctl}"
            while [ "${1#--}" != "$1" ]; do shift; done
            verb=$1 object=.$3
            [ "$verb" = tree ] || shift 4
            if [ -e "fails-$1" ]; then cat "fails-$1" >&2; exit 1; fi
            case "$verb $1" in
            tree*) for path in org/bluez org/bluez/hci? org/bluez/hci?/dev_?; do echo "/$path"; done ;;
            get*) for name; do read -r value <"$object/$name" || exit 1; printf '{"data":%s}\\n' "$value"; done ;;
            set*) echo "$3" >"$object/$1" ;;
            *Pair)
                read -r paired <"$object/Paired"
                if $paired; then echo "Call failed: Already Paired" >&2; exit 1; fi
                echo true >"$object/Paired"
                [ -e keeps-no-key ] || echo true >"$object/Bonded" ;;
            *Connect) cp input proc/bus/input/devices ;;
            *RemoveDevice) for name in Paired Bonded Trusted; do echo false >".$3/$name"; done ;;
            esac
            """;

    private final StringWriter said = new StringWriter();
    private LinuxHost host;

    @BeforeEach
    void aPadInPairingMode(@TempDir Path root) throws IOException {
        host = new LinuxHost(root, "aarch64");
        write("/usr/bin/busctl", BUSCTL).toFile().setExecutable(true);
        write("/usr/bin/bluetoothctl", "#!/bin/sh\nexec cat").toFile().setExecutable(true);
        write("/sys/class/bluetooth/hci0", "");
        write("/proc/bus/input/devices", "");
        write(ADAPTER + "/Discovering", "true");
        device("B", "Wireless Controller", "input-gaming");
        write("/input", """
                I: Bus=0005 Vendor=054c Product=09cc Version=8100
                N: Name="Wireless Controller"
                S: Sysfs=/devices/virtual/misc/uhid/0005:054C:09CC.0001/input/input4
                U: Uniq=00:00:00:00:00:0b
                H: Handlers=event4 js0
                B: KEY=7fdb000000000000 0 0 0 0
                B: ABS=3003f""");
    }

    @Test
    void bondsAndTrustsOnlyThePadThatWasChosen() throws Exception {
        device("0", "Headphones", "audio-headset");
        device("1", "Switched off", "input-gaming");
        Files.delete(host.path(ADAPTER + "/dev_1/RSSI"));
        device("2", "In play", "input-gaming");
        write(ADAPTER + "/dev_2/Connected", "true");
        device("A", "Next door", "input-keyboard");

        pair("no\nyes");
        assertThat(said.toString())
                .contains("Is it \"Next door\", 00:00:00:00:00:0A?", "\"Wireless Controller\" is paired")
                .doesNotContain("Headphones", "Switched off", "In play");
        assertThat(state(PAD)).isEqualTo("true true");
        assertThat(state(ADAPTER + "/dev_A")).isEqualTo("false false");
        assertThat(host.read(ADAPTER + "/Powered")).isEqualTo("true");
    }

    @Test
    void aPadWithNoIconOrNameIsKnownByItsService() throws Exception {
        device("B", "00-00-00-00-00-0B", "");
        Files.delete(host.path(PAD + "/Icon"));
        write(PAD + "/UUIDs", "[\"0000180f-0000-1000-8000-00805f9b34fb\",\"00001812-0000-1000-8000-00805f9b34fb\"]");
        pair("yes");
        assertThat(state(PAD)).isEqualTo("true true");
    }

    @Test
    void aNameStaysText() throws Exception {
        device("B", "\\u001b[2J\\n$(id) Access denied", "input-gaming");
        pair("yes");
        assertThat(said.toString())
                .contains("\"\\u001B[2J\\u000A$(id) Access denied\" is paired")
                .doesNotContain("\u001b");
    }

    @Test
    void aPadThatWasPairedBeforeIsPairedAfreshAfterOneQuestion() throws Exception {
        write(PAD + "/Paired", "true");
        pair("yes");
        assertThat(state(PAD)).isEqualTo("true true");
    }

    @Test
    void aKeyIsKeptUnlessTheAnswerIsYes() throws Exception {
        write(PAD + "/Paired", "true");
        assertThatThrownBy(() -> pair("")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> pair("no")).hasMessageStartingWith("No other pad was found");
        assertThat(host.read(PAD + "/Paired")).isEqualTo("true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /usr/bin/bluetoothctl      |                                    | apt install bluez
            /sys/class/bluetooth/hci0  |                                    | no Bluetooth adapter
            /fails-tree                | Failed: Unit not found.            | systemctl enable --now bluetooth
            /fails-tree                | Failed: Access denied              | no permission
            /fails-Powered             | Failed to set: Busy                | could not be switched on (Busy)
            /org/bluez/hci0/dev_B/RSSI |                                    | No pad was found
            /fails-Pair                | Call failed: Authentication Failed | did not answer (Authentication Failed)
            /keeps-no-key              | yes                                | no key was kept
            """)
    void aFailureNamesItsCauseAndLeavesNothingTrusted(String file, String text, String cause) throws Exception {
        if (text == null) {
            Files.delete(host.path(file));
        } else {
            write(file, text);
        }
        assertFails(cause);
        assertThat(state(PAD)).isEqualTo("false false");
    }

    @Test
    void onlyBluetoothsOwnBlockIsBlamed() throws Exception {
        write("/fails-Powered", "Failed");
        write("/sys/class/rfkill/rfkill0/state", "0");
        write("/sys/class/rfkill/rfkill0/type", "wlan");
        assertFails("could not be switched on");
        write("/sys/class/rfkill/rfkill0/type", "bluetooth");
        assertFails("sudo rfkill unblock bluetooth");
    }

    @Test
    void aPadIsNotBlamedForAScanThatNeverBegan() throws Exception {
        Files.delete(host.path(PAD + "/RSSI"));
        write(ADAPTER + "/Discovering", "false");
        assertFails("would not scan");
    }

    @Test
    void anotherPadInTheKernelIsNoSuccess() throws Exception {
        write("/input", host.read("/input").replace("00:0b", "00:0c"));
        assertFails("has not connected as a gamepad");
    }

    @Test
    void theWizardOffersItAndOutlivesAFailure() throws Exception {
        Path config = write("/cabinet.toml", "[display]\ntype = 'ws2812'\nwidth = 10\nheight = 20");
        write("/fails-Pair", "Call failed: Page Timeout");
        redoButtons(config, "auto\nyes\nyes\nno\nnone");
        assertThat(said.toString()).contains("Page Timeout");
        assertThat(Files.readString(config)).contains("device = \"auto\"");

        Files.delete(host.path("/fails-Pair"));
        redoButtons(config, "auto\nyes\nyes\nnone");
        assertThat(state(PAD)).isEqualTo("true true");
    }

    private void redoButtons(Path config, String answers) throws Exception {
        Installation installation = new Installation(host, words -> false);
        new Wizard(terminal(answers), new MockPlatform(), host.path("/dev"), installation).redoButtons(config);
    }

    private void assertFails(String cause) {
        assertThatThrownBy(() -> pair("yes"))
                .isInstanceOf(HardwareException.class)
                .hasMessageContaining(cause);
    }

    private void pair(String answers) throws Exception {
        new PairInterview(terminal(answers), host, new ManualClock()).pair();
    }

    private Terminal terminal(String answers) {
        return StreamTerminal.open(new StringReader(answers), new PrintWriter(said));
    }

    private String state(String device) {
        return host.read(device + "/Bonded") + " " + host.read(device + "/Trusted");
    }

    private void device(String digit, String name, String icon) throws IOException {
        String path = ADAPTER + "/dev_" + digit;
        write(path + "/Address", "\"00:00:00:00:00:0" + digit + '"');
        write(path + "/Alias", '"' + name + '"');
        write(path + "/Icon", '"' + icon + '"');
        write(path + "/RSSI", "-60");
        write(path + "/UUIDs", "[]");
        for (String property : new String[] {"Connected", "Paired", "Bonded", "Trusted"}) {
            write(path + "/" + property, "false");
        }
    }

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(host.path(file).getParent());
        return Files.writeString(host.path(file), text + "\n");
    }
}
