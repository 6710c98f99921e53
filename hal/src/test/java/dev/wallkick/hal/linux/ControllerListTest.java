package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Controller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControllerListTest {
    private static final String LIST = "/proc/bus/input/devices";
    private static final String TYPING = "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe";
    private static final String PAD = "7fdb000000000000 0 0 0 0";

    private final FakeRoot root;

    ControllerListTest(@TempDir Path folder) {
        root = new FakeRoot(folder);
    }

    @Test
    void padsAndEncodersAreToldFromAllElse() throws IOException {
        root.with(
                LIST,
                entry(0, "046d", "USB Keyboard", TYPING, "")
                        + entry(1, "054c", "Wireless Controller", PAD, "3003f")
                        + entry(2, "054c", "Wireless Controller Touchpad", "2420 10000 0 0 0 0", "260800000000003")
                        + entry(3, "054c", "Wireless Controller Motion Sensors", "", "3f")
                        + entry(4, "d209", "Ultimarc IPAC 2", TYPING, "")
                        + entry(5, "d209", "Ultimarc IPAC 2 Mouse", "70000 0 0 0 0", "")
                        + entry(6, "045e", "Xbox Elite Wireless Controller", "7fff000000000000 " + TYPING, "30627")
                        + entry(7, "0000", "garbled", "zz", "")
                        + entry(18, "0079", "USB Joystick  ", "fff00000000 0 0 0 0", "3002f"));

        List<Controller> all = root.host().controllers();

        assertThat(all).hasSize(8);
        assertThat(all)
                .filteredOn(Controller::isForPlay)
                .extracting(Controller::serial)
                .containsExactly(1, 4, 6, 18);
        assertThat(all.get(7))
                .extracting(Controller::node, Controller::name, Controller::model, Controller::port)
                .containsExactly("/dev/input/event18", "USB Joystick", 0x0079_0006, "usb-1.18/input0");
        assertThat(all.get(7).keys().stream()).hasSize(12).startsWith(0x120);
    }

    @Test
    void theListIsReadAgainWhenANodeOrALinkAppears() throws IOException {
        root.with(LIST, "").with("/dev/input/event1", "");
        ControllerList list = new ControllerList(root.host());
        List<String> named = List.of("/dev/input/by-id/pad");
        list.apartFrom(named);
        assertThat(list.apartFrom(named)).isEmpty();

        root.with(LIST, entry(1, "054c", "Wireless Controller", PAD, "3"));
        assertThat(list.apartFrom(named)).isEmpty();
        Files.setLastModifiedTime(root.host().path("/dev/input"), FileTime.fromMillis(1000));
        assertThat(list.apartFrom(named)).hasSize(1);

        Path links = Files.createDirectory(root.host().path("/dev/input/by-id"));
        Files.createSymbolicLink(links.resolve("pad"), Path.of("../event1"));
        assertThat(list.apartFrom(named)).isEmpty();
    }

    private static String entry(int number, String vendor, String name, String keys, String axes) {
        return """
                I: Bus=0003 Vendor=%2$s Product=0006 Version=0110
                N: Name="%3$s"
                P: Phys=usb-1.%1$d/input0
                S: Sysfs=/devices/platform/soc/usb1/input/input%1$d
                U: Uniq=
                H: Handlers=js0 event%1$d\s
                B: PROP=0
                """.formatted(number, vendor, name)
                + (keys.isEmpty() ? "" : "B: KEY=" + keys + "\n")
                + (axes.isEmpty() ? "" : "B: ABS=" + axes + "\n")
                + "\n";
    }
}
