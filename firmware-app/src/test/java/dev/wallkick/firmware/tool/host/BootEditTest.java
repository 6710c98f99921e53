package dev.wallkick.firmware.tool.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BootEditTest {
    private static final BootChange SPI = BootChange.set("dtparam=spi=on");
    private static final BootChange QUIET = BootChange.set("dtparam=audio=off");
    private static final BootChange PWM = BootChange.set("dtoverlay=pwm,pin=12,func=4");

    @TempDir
    Path root;

    private LinuxHost host;

    @BeforeEach
    void buildPi4() throws IOException {
        host = new LinuxHost(root, "aarch64");
        Files.createDirectories(root.resolve("boot/firmware"));
        Files.createDirectories(root.resolve("run"));
        Files.writeString(
                Files.createDirectories(root.resolve("proc/device-tree")).resolve("model"), "Raspberry Pi 4");
    }

    @Test
    void eachChangeGoesWhereItTakesEffectAndTheOldFilesAreKept() throws IOException {
        String old = "#dtparam=spi=on\ndtparam=audio=on\ndtoverlay=vc4-kms-v3d\ncore_freq=250\n[pi3]\ncore_freq=300";
        write("config.txt", old);
        write("cmdline.txt", "console=tty1 spidev.bufsiz=8192 rootwait\n");
        List<BootChange> changes = new ArrayList<>(List.of(PWM, SPI, QUIET, BootChange.spiBuffer(9000)));
        changes.addAll(new CoreClock(host).cure());

        BootEdit edit = new BootEdit(host, changes);
        assertThat(edit.describe()).contains("  - dtparam=audio=on\n  + dtparam=audio=off", "  + core_freq=500");
        assertThat(read("config.txt")).as("before the yes").isEqualTo(old);
        assertThat(edit.apply()).contains("config.txt.bak and ", "cmdline.txt.bak.");

        assertThat(read("config.txt")).isEqualTo("""
                #dtparam=spi=on
                dtparam=audio=off
                dtoverlay=vc4-kms-v3d
                #core_freq=250
                [pi3]
                core_freq=300

                # Added by Wallkick
                [all]
                dtoverlay=
                dtparam=spi=on
                dtoverlay=pwm,pin=12,func=4
                [pi4]
                core_freq=500
                core_freq_min=500
                [all]
                """);
        assertThat(read("cmdline.txt")).isEqualTo("console=tty1 rootwait spidev.bufsiz=65536\n");
        assertThat(read("config.txt.bak")).isEqualTo(old);
        assertThat(new BootEdit(host, changes).isEmpty()).isTrue();
    }

    @Test
    void whatIsNotChangedStaysByteForByte() throws IOException {
        String old = "\u00EF\u00BB\u00BFdtparam=i2c_arm=on, audio,spi=off\r\n# caf\u00E9\r\ninclude more.txt\r\n";
        write("config.txt", old);
        write("more.txt", "dtoverlay=w1-gpio\n");

        new BootEdit(host, List.of(QUIET, BootChange.remove("dtoverlay=w1-gpio"))).apply();
        assertThat(read("config.txt")).isEqualTo(old.replace("audio", "audio=off"));
        assertThat(read("more.txt")).isEqualTo("#dtoverlay=w1-gpio\n");
    }

    @Test
    void anyFileEndsUpSayingWhatWasAskedAndASecondRunChangesNothing() throws IOException {
        List<String> lines = new ArrayList<>(List.of("""
                [EDID=X] core_freq=600 [pi5] [pi4] [all] [none] dtparam=spi=off dtparam=spi dtparam=audio=on dtparam=audio=off,spi=no
                dtoverlay=vc4-kms-v3d dtoverlay= dtoverlay=pwm dtoverlay=pwm,pin=12,func=4 dtoverlay=w1-gpio
                core_freq=250 core_freq=500 core_freq_min=500 core_freq_min=200 gpu_freq=600""".split("\\s", -1)));
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            Collections.shuffle(lines, random);
            String old = String.join("\n", lines.subList(0, random.nextInt(lines.size())));
            write("config.txt", old);
            List<BootChange> changes =
                    new ArrayList<>(List.of(SPI, QUIET, PWM, BootChange.remove("dtoverlay=w1-gpio")));
            changes.addAll(new CoreClock(host).cure());
            new BootEdit(host, changes).apply();
            Files.delete(root.resolve("run/wallkick-reboot-needed"));

            BootConfig boot = new BootConfig(host);
            assertThat(OverlayPins.of(boot)).as(old).containsOnlyKeys(7, 8, 9, 10, 11, 12);
            assertThat(boot.isOn("audio")).as(old).isFalse();
            assertThat(new CoreClock(host).fault()).as(old).isNull();
            assertThat(new BootEdit(host, changes).isEmpty()).as(old).isTrue();
        }
    }

    @Test
    void aMissingFileStopsAllWriting() throws IOException {
        write("config.txt", "");

        assertThatThrownBy(new BootEdit(host, List.of(SPI, BootChange.spiBuffer(1)))::apply)
                .hasMessageStartingWith("There is no /boot/firmware/cmdline.txt.");
        assertThat(root.resolve("boot/firmware").toFile().list()).containsExactly("config.txt");
        assertThat(read("config.txt")).isEmpty();
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(root.resolve("boot/firmware/" + name), text, ISO_8859_1);
    }

    private String read(String name) throws IOException {
        return Files.readString(root.resolve("boot/firmware/" + name), ISO_8859_1);
    }
}
