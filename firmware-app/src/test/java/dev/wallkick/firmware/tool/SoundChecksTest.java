package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.tool.doctor.Doctor;
import dev.wallkick.hal.Underruns;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundChecksTest {
    private static final String BOOT = "/boot/firmware/config.txt";
    private static final String PANEL = "[display]\ntype = 'apa102'\nwidth = 10\nheight = 20\n";
    private static final String AMPLIFIER = "[sound]\noutput = 'plughw:CARD=MAX98357A'\n";

    @TempDir
    Path root;

    @BeforeEach
    void plugInThreeCards() throws IOException {
        write("/proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4");
        write(BOOT, "dtparam=spi=on\n");
        write(
                "/proc/asound/cards",
                " 0 [Headphones     ]: jack\n 1 [vc4hdmi0       ]: hdmi\n 2 [Mic            ]: usb\n");
        write("/proc/asound/pcm", "00-00: a : a : playback 8\n01-00: b : b : playback 1\n02-00: c : c : capture 1\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            plughw:3,0                    | There is no sound card for
            hw:CARD=3                     | There is no sound card for
            plug:'dmix:3'                 | There is no sound card for
            plughw:Device,0               | There is no sound card for
            sysdefault:Device             | There is no sound card for
            hw:DEV=0,CARD="Device"        | There is no sound card for
            plug:{SLAVE "hw:Device"}      | There is no sound card for
            hw:{ CARD Device DEV 0 }      | There is no sound card for
            plughw:0,0                    | Write output = "plughw:CARD=Headphones"
            default:1                     | Write output = "sysdefault:CARD=vc4hdmi0"
            plughw:Headphones,1           | Headphones has no device 1 that plays
            plughw:CARD=Mic               | Mic has no device 0 that plays
            bluealsa:DEV=0:1:2:3:4:5      | names no card
            plughw:Headphones             | there is a sound card
            plughw:CARD=Headphones,DEV=0  | there is a sound card
            default                       | there is a sound card
            """)
    void everySpellingOfACardIsResolved(String output, String verdict) throws Exception {
        String report = examine("[sound]\noutput = \"" + output.replace("\"", "\\\"") + "\"");
        assertThat(report).contains(verdict);
        assertThat(report.contains("ok    sound")).isEqualTo(verdict.startsWith("there is"));
    }

    @Test
    void theJackByItsNumberIsNotSwitchedOffForABuzzer() throws Exception {
        assertThat(examine("[sound]\nbuzzer = 12\noutput = 'hw:0'"))
                .contains("or remove buzzer")
                .doesNotContain("audio=off");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default | 20  | 0  | 0 | ok    underruns    0 with a buffer of 20 ms
            default | 50  | 4  | 0 | ok    underruns    0 with a buffer of 50 ms, which grew to that after 4
            default | 200 | 21 | 9 | warn  underruns    The speaker has run dry 9 times
            another | 20  | 0  | 0 | ?     underruns    not checked
            """)
    void underrunsAreShown(String device, int buffer, int count, int lately, String verdict) throws Exception {
        write(Underruns.FILE, new Underruns(device, buffer, count, lately).text());
        assertThat(examine("[sound]\noutput = 'default'")).contains(verdict);
    }

    @Test
    void anAmplifierIsGivenItsOverlayUnlessItHasOneWhichMayTakeGpio4() throws Exception {
        assertThat(examine(AMPLIFIER)).contains("Add \"dtoverlay=max98357a,no-sdmode\"");

        write(BOOT, "dtoverlay=max98357a\n");
        assertThat(examine(AMPLIFIER + "[gpio]\nleft = 4"))
                .contains("GPIO 4 (header pin 7) is for the left button", "There is no sound card")
                .doesNotContain("no-sdmode");
        write(BOOT, "dtoverlay=max98357a,no-sdmode\n");
        assertThat(examine(AMPLIFIER + "[gpio]\nleft = 4")).doesNotContain("GPIO 4");
        write(BOOT, "dtoverlay=hifiberry-dacplus\n");
        assertThat(examine("[sound]\noutput = 'hw:sndrpihifiberry'")).doesNotContain("has no overlay");
    }

    @Test
    void nothingElseMayHaveTheI2sPins() {
        for (String rival : new String[] {"buzzer = 18", "[gpio]\nleft = 21"}) {
            assertThatThrownBy(() -> examine(AMPLIFIER + rival)).hasMessageContaining("taken by the I2S board");
        }
        for (String board : new String[] {"adafruit-hat", "adafruit-hat-pwm", "regular"}) {
            String hub75 = "[display]\ntype = 'hub75'\nwidth = 64\nheight = 32\nboard = '" + board + "'\n";
            assertThatThrownBy(() -> Config.parse("cabinet.toml", hub75 + AMPLIFIER))
                    .hasMessageContainingAll("sound.output", "is taken by", "play through USB or HDMI");
        }
    }

    private String examine(String toml) throws Exception {
        StringWriter report = new StringWriter();
        new Doctor(Config.parse("cabinet.toml", PANEL + toml), LinuxHost.filesIn(root), new PrintWriter(report))
                .diagnose(root.resolve("state"), new MockPlatform());
        return report.toString();
    }

    private void write(String file, String text) throws IOException {
        Path path = root.resolve(file.substring(1));
        Files.createDirectories(path.getParent());
        Files.writeString(path, text);
    }
}
