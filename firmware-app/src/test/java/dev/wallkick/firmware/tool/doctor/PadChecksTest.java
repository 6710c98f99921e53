package dev.wallkick.firmware.tool.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.input.Teaching;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PadChecksTest {
    private static final String HAT = "/dev/input/by-path/platform-gpio_keys-event";

    @TempDir
    Path root;

    @BeforeEach
    void plugIn() throws IOException {
        Files.createDirectories(root.resolve("proc/bus/input"));
        Files.writeString(
                root.resolve("proc/bus/input/devices"),
                device(0, "0001", "0001", "gpio_keys", "gpio-keys/input0", "10168000000000 300340031800002")
                        + device(1, "289b", "0080", "Wii Classic", "usb-1", "ffff000000000000 0 0 0 0")
                        + device(2, "046d", "c31c", "Keyboard", "usb-2", "febeffdfffefffff fffffffffffffffe"));
        link(HAT, 0);
        link("/dev/input/by-path/platform-usb-2-event-kbd", 2);
        link("/dev/input/by-id/usb-keyboard-event-kbd", 2);
    }

    @Test
    void eachPadIsKnownTaughtOrGuessedAndEveryDeviceHasItsLastingPath() throws IOException {
        assertThat(check("auto"))
                .contains("gpio_keys (" + HAT + ") can be read", "gpio_keys (0001:0001) is known")
                .contains("Keyboard (/dev/input/by-id/usb-keyboard-event-kbd) is not used")
                .containsPattern("warn +pad +Wii Classic .289b:0080. is guessed");
        assertThat(root.resolve("state")).doesNotExist();

        try (FolderStorage state = FolderStorage.open(root.resolve("state"))) {
            Store store = Store.open(state, new ManualClock());
            store.keepNote(Teaching.TOPIC, "289b:0080 Wii Classic", "1,318,319,317,316,305,308,310,307,,,304");
            store.worker().flush();
            assertThat(check("auto"))
                    .contains("Wii Classic (289b:0080) is taught")
                    .doesNotContain("warn");
        }
    }

    @Test
    void aWrongPathGetsTheHatsThoughItHasNoLinkById() {
        assertThat(check("/dev/input/by-id/picade"))
                .contains("FAIL", "one of these: /dev/input/by-id/usb-keyboard-event-kbd " + HAT)
                .contains("Wii Classic (/dev/input/event1) is not used, and has no path that lasts");
    }

    private String check(String device) {
        StringWriter text = new StringWriter();
        LinuxHost host = LinuxHost.filesIn(root);
        Findings findings = new Findings(host, new PrintWriter(text));
        new PadChecks(host, findings, PadChecks.taughtIn(root.resolve("state"), new ManualClock()))
                .check(List.of(UsbSettings.of(0, device)));
        return text.toString();
    }

    private void link(String path, int node) throws IOException {
        Path link = root.resolve(path.substring(1));
        Files.createDirectories(link.getParent());
        Files.createSymbolicLink(link, Path.of("../event" + node));
    }

    private String device(int node, String vendor, String product, String name, String port, String keys)
            throws IOException {
        Files.createFile(Files.createDirectories(root.resolve("dev/input")).resolve("event" + node));
        return """
                I: Bus=0003 Vendor=%2$s Product=%3$s Version=0100
                N: Name="%4$s"
                P: Phys=%5$s
                S: Sysfs=/devices/input/input%1$d
                H: Handlers=event%1$d\s
                B: KEY=%6$s

                """.formatted(node, vendor, product, name, port, keys);
    }
}
