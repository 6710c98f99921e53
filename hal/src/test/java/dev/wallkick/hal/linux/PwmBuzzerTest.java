package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Pi4J's real PWM provider, on a folder that stands for sysfs. */
class PwmBuzzerTest {
    private static final String CHANNEL = "/sys/class/pwm/pwmchip0/pwm0/";

    private final FakeRoot root;

    PwmBuzzerTest(@TempDir Path folder) {
        root = new FakeRoot(folder);
    }

    @Test
    void newestToneIsPlayedWithItsVolumeAsDuty() throws IOException {
        PwmBuzzer buzzer = new PwmBuzzer(piFour(), 18);

        buzzer.tone(880, 100);
        buzzer.tone(440, 100);
        assertThat(signal()).containsExactly("0", "0", "0");
        buzzer.step();
        assertThat(signal()).containsExactly("1", "2272727", "1136364");

        buzzer.tone(1000, 50);
        buzzer.step();
        assertThat(signal()).containsExactly("1", "1000000", "125000");

        buzzer.tone(1000, 0);
        buzzer.step();
        assertThat(signal()).startsWith("0");
    }

    @Test
    void toneLeftByAKilledProcessIsEnded() throws IOException {
        PwmBuzzer buzzer = new PwmBuzzer(piFour(), 18);
        root.with(CHANNEL + "enable", "1");

        buzzer.step();

        assertThat(signal()).startsWith("0");
    }

    @Test
    void channelThatIsNotReadyIsTriedAgain() throws IOException {
        PwmBuzzer buzzer = new PwmBuzzer(piFour(), 18);
        Files.delete(root.host().path(CHANNEL + "duty_cycle"));
        buzzer.tone(1000, 100);
        assertThat(buzzer.step()).isFalse();

        root.with(CHANNEL + "duty_cycle", "0");

        assertThat(buzzer.step()).isTrue();
        assertThat(signal()).containsExactly("1", "1000000", "500000");
    }

    @Test
    @Timeout(60)
    void threadPlaysAndClosingSilences() throws IOException, InterruptedException {
        PwmBuzzer buzzer = PwmBuzzer.start(piFour(), 18);
        buzzer.tone(440, 100);
        awaitEnable("1");
        assertThat(signal()).containsExactly("1", "2272727", "1136364");

        buzzer.close();

        awaitEnable("0");
    }

    @Test
    void piFivesChipIsFoundByItsLinkAndIsNeverTheFans() throws IOException {
        root.board("5 Model B Rev 1.0").pwmChip(0, "1f0009c000.pwm");
        assertThat(PwmChannel.find(root.host(), 12)).isNull();

        root.pwmChip(2, "1f00098000.pwm");

        assertThat(PwmChannel.find(root.host(), 18))
                .isEqualTo(new PwmChannel(root.host().path("/sys/class/pwm"), 2, 2));
        assertThat(PwmChannel.find(root.host(), 5)).isNull();
    }

    @Test
    void driverThatLoadsLateIsFound() throws IOException {
        PwmBuzzer buzzer = new PwmBuzzer(root.board("4 Model B").host(), 18);
        buzzer.tone(1000, 100);
        assertThat(buzzer.step()).isFalse();

        piFour();

        assertThat(buzzer.step()).isTrue();
        assertThat(signal()).containsExactly("1", "1000000", "500000");
    }

    @Test
    void closingEndsAKilledProcessesToneAndSparesThePiFivesFan() throws IOException {
        String header = "/sys/class/pwm/pwmchip2/pwm0/enable";
        root.board("5 Model B Rev 1.0").pwmChip(0, "1f0009c000.pwm").pwmChip(2, "1f00098000.pwm");
        root.with(CHANNEL + "enable", "1").with(header, "1");

        new PwmBuzzer(root.host(), 12).close();

        assertThat(root.host().read(header)).isEqualTo("0");
        assertThat(signal()).startsWith("1");
    }

    private LinuxHost piFour() throws IOException {
        return root.board("4 Model B").pwmChip(0, "fe20c000.pwm").host();
    }

    /** The test's timeout ends this wait by interrupting it. */
    private void awaitEnable(String value) throws InterruptedException {
        while (!signal().get(0).equals(value)) {
            if (Thread.interrupted()) {
                throw new InterruptedException("enable never became " + value);
            }
        }
    }

    private List<String> signal() {
        return Stream.of("enable", "period", "duty_cycle")
                .map(file -> root.host().read(CHANNEL + file))
                .toList();
    }
}
