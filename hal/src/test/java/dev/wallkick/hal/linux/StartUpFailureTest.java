package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.HardwareException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpFailureTest {
    private final FakeRoot root;
    private final LinuxPlatform platform;

    StartUpFailureTest(@TempDir Path folder) {
        root = new FakeRoot(folder);
        platform = new LinuxPlatform(root.host(), null);
    }

    @Test
    void offAPiThereIsNoFallingBackToAMock() throws IOException {
        root.pwmChip(0, "fan");

        assertRefused(() -> platform.spi(0, 0, 1), "not a Raspberry Pi", "simulator");
        assertRefused(() -> platform.pin(5, true), "need a Raspberry Pi", "[usb]");
        assertThat(platform.buzzer(12)).isSameAs(Buzzer.SILENT);
    }

    @Test
    void missingSpiDeviceGivesTheLineForItsBus() throws IOException {
        root.board("4 Model B Rev 1.4");

        assertRefused(() -> platform.spi(0, 0, 1), "SPI is off", "\"dtparam=spi=on\"");
        assertRefused(() -> platform.spi(1, 0, 1), "/dev/spidev1.0", "\"dtoverlay=spi1-1cs\"");
        assertRefused(() -> platform.pin(5, true), "no /dev/gpiochip", "Bookworm");
        assertThat(platform.buzzer(12)).isSameAs(Buzzer.SILENT);
    }

    @Test
    void deniedDeviceNamesTheGroupToJoin() {
        assertThat(LinuxHost.refusal("/dev/spidev0.0", "spi", new AccessDeniedException("")))
                .hasMessageContainingAll("no permission to open /dev/spidev0.0", "sudo usermod -aG spi ");
    }

    @Test
    void spiBufferIsTheKernelsOrElseItsDefault() throws IOException {
        assertThat(root.host().spiBufferBytes()).isEqualTo(4096);
        root.with("/sys/module/spidev/parameters/bufsiz", "65536\n");
        assertThat(root.host().spiBufferBytes()).isEqualTo(65_536);
    }

    @Test
    void boardIsKnownWithoutTheDeviceTree() throws IOException {
        root.with("/proc/cpuinfo", "Revision\t: c04170\nModel\t\t: Raspberry Pi 5 Model B Rev 1.0\n");

        assertThat(root.host().model()).isEqualTo("Raspberry Pi 5 Model B Rev 1.0");
        assertThat(root.host().generation()).isEqualTo(5);
    }

    private static void assertRefused(ThrowingCallable opening, String cause, String fix) {
        assertThatThrownBy(opening).isInstanceOf(HardwareException.class).hasMessageContainingAll(cause, fix);
    }
}
