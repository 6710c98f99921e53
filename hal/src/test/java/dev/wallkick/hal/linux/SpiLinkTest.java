package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is asked of spidev. The emulated Pis cover the real calls. */
class SpiLinkTest {
    private final Spidev spidev = new Spidev();

    @Test
    void transferIsSentWholeOrRefused() throws IOException {
        SpiLink link = new SpiLink(spidev, "/dev/spidev1.0", 3_200_000, 3);

        link.send(new byte[] {1, 2, 3, 4}, 3);
        link.send(new byte[] {5}, 1);
        assertThatIOException().isThrownBy(() -> link.send(new byte[4], 4));
        spidev.refusing = true;
        assertThatIOException().isThrownBy(() -> link.send(new byte[2], 2));
        spidev.refusing = false;
        link.close();
        link.close();
        assertThatIOException().isThrownBy(() -> link.send(new byte[1], 1));

        assertThat(spidev.calls)
                .containsExactly("5 = 4", "4 = 3200000", "[1, 2, 3] at 3200000", "[5] at 3200000", "close");
    }

    @Test
    void aDeviceThatRefusesItsSettingsIsClosedAgain() {
        spidev.refusing = true;

        assertThatIOException()
                .isThrownBy(() -> new SpiLink(spidev, "/dev/spidev0.0", 1000, 3))
                .withMessageStartingWith("/dev/spidev0.0 does not accept mode 0 at 1000 Hz");
        assertThat(spidev.calls).containsExactly("close");
    }

    /** Left in mode 3, lowest bit first, and with a chip select that is active high, as its overlay may have said. */
    private static final class Spidev implements SpiLink.Node {
        final List<String> calls = new ArrayList<>();
        boolean refusing;

        @Override
        public int ioctl(int request, Pointer argument) {
            if (refusing) {
                return -1;
            }
            if ((request & 0xFF) == 0) {
                byte[] data = new Pointer(argument.getLong(0)).getByteArray(0, argument.getInt(16));
                calls.add(Arrays.toString(data) + " at " + argument.getInt(20));
                return data.length;
            }
            if (request < 0) {
                argument.setInt(0, 0b1111);
            } else {
                calls.add((request & 0xFF) + " = " + argument.getInt(0));
            }
            return 0;
        }

        @Override
        public void close() {
            calls.add("close");
        }
    }
}
