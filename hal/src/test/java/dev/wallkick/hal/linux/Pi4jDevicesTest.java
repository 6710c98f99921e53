package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInputProvider;
import com.pi4j.plugin.mock.provider.spi.MockSpi;
import com.pi4j.plugin.mock.provider.spi.MockSpiProvider;
import dev.wallkick.hal.Pin;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What is asked of Pi4J, on its own mocks. The emulated Pi covers its real providers. */
class Pi4jDevicesTest {
    @BeforeAll
    static void silence() {
        Pi4jContexts.silenceLog();
    }

    @Test
    void pinsArePulledAndPolledWithoutPi4jsDebounce() throws IOException {
        Context context = Pi4jContexts.of(MockDigitalInputProvider.newInstance());
        GpioPins pins = new GpioPins(context);
        Pin pin = pins.claim(5, true);
        pins.claim(6, false);
        MockDigitalInput input = context.io("wallkick-5");

        assertThat(input.config().pull()).isEqualTo(PullResistance.PULL_UP);
        assertThat(input.config().debounce()).isZero();
        assertThat(context.<MockDigitalInput>io("wallkick-6").config().pull()).isEqualTo(PullResistance.PULL_DOWN);
        input.mockState(DigitalState.HIGH);
        assertThat(pin.isHigh()).isTrue();
        input.mockState(DigitalState.LOW);
        assertThat(pin.isHigh()).isFalse();
        assertThatIOException()
                .isThrownBy(() -> pins.claim(5, true))
                .withMessageStartingWith("GPIO 5 (header pin 29) is in use");

        pins.close();
        assertThat(pin.isHigh()).as("a closed line is not read").isTrue();
    }

    @Test
    void transferIsSentWholeOrRefused() throws IOException {
        Context context = Pi4jContexts.of(MockSpiProvider.newInstance());
        SpiLink link = new SpiLink(context, 1, 0, 3_200_000, 3);
        MockSpi spi = context.io("display");

        link.send(new byte[] {1, 2, 3, 4}, 3);
        assertThatIOException().isThrownBy(() -> link.send(new byte[4], 4));

        assertThat(spi.readEntireMockBuffer()).containsExactly(1, 2, 3);
        assertThat(spi.config().baud()).isEqualTo(3_200_000);
        link.close();
        assertThatIOException().isThrownBy(() -> link.send(new byte[1], 1));
    }
}
