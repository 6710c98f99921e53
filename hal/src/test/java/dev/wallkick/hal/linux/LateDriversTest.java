package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.HardwareException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LateDriversTest {
    private final FakeRoot root;
    private final AtomicInteger looks = new AtomicInteger();

    LateDriversTest(@TempDir Path folder) throws IOException {
        root = new FakeRoot(folder).board("4 Model B").with("/proc/uptime", "500.12 1900.00\n");
    }

    @ParameterizedTest
    @CsvSource({"/run/udev/queue, ''", "/proc/uptime, 9.50 30.00"})
    void deviceIsAwaitedWhileUdevIsBusyOrJustAfterBoot(String file, String text) throws IOException {
        root.with(file, text);

        LateDrivers.await(root.host(), () -> {
            if (looks.incrementAndGet() < 3) {
                throw new HardwareException("SPI is off");
            }
        });

        assertThat(looks).hasValueGreaterThanOrEqualTo(3);
    }

    @Test
    void deviceThatIsStillMissingWhenUdevIsDoneIsReported() throws IOException {
        LinuxHost host = root.with("/run/udev/queue", "").host();

        assertThatThrownBy(() -> LateDrivers.await(host, () -> {
                    if (looks.incrementAndGet() == 3) {
                        host.path("/run/udev/queue").toFile().delete();
                    }
                    host.requireSpi(0, 0);
                }))
                .hasMessageContaining("SPI is off");
        assertThat(looks).hasValue(4);
    }
}
