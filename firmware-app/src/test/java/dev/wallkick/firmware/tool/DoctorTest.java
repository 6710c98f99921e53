package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.doctor.Doctor;
import dev.wallkick.firmware.tool.host.CoreClock;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.hub75.Figures;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test breaks one thing on a healthy Pi 4, which a folder stands for. */
class DoctorTest {
    private static final String BOOT = "boot/firmware/config.txt";
    private static final String MODEL = "proc/device-tree/model";
    private static final String HEALTHY_BOOT = "dtparam=spi=on\ncore_freq=500\ncore_freq_min=500\n";
    private static final String WALL = """
            [display]
            type = "ws2812"
            width = 10
            height = 20
            [gpio]
            left = 5
            right = 6
            soft_drop = 16
            rotate_cw = 4
            """;
    private static final String HUB75 = """
            [display]
            type = "hub75"
            width = 64
            height = 64
            host = "127.0.0.1"
            """;

    private static final String OUR_PANEL = HUB75 + "board = 'regular'\n[hub75]\npanel_width = 64\npanel_height = 64\n";

    @TempDir
    Path root;

    private MockPlatform platform = new MockPlatform();
    private String architecture = "aarch64";
    private Duration liveTime = Duration.ZERO;
    private Path state = Path.of("/srv/state");
    private boolean healthy;

    @BeforeEach
    void buildHealthyPi() throws IOException {
        write(MODEL, "Raspberry Pi 4 Model B Rev 1.4\0");
        write(BOOT, HEALTHY_BOOT);
        write("dev/spidev0.0", "");
        write("dev/gpiochip0", "");
        write("sys/module/spidev/parameters/bufsiz", "4096");
        write("etc/passwd", "wallkick:x:999:999::/var/lib/wallkick:/usr/sbin/nologin\n");
        write("etc/group", "spi:x:989:pi,wallkick\ngpio:x:993:wallkick\ninput:x:102:pi\n");
        write("proc/mounts", "/dev/mmcblk0p2 / ext4 rw,errors=remount-ro 0 0\ntmpfs /srv/s tmpfs ro 0 0\n");
    }

    @Test
    void healthyPiHasNothingToMendAndIsNotChanged() throws BadInputException {
        assertThat(examineAtHand(WALL)).isEqualToNormalizingNewlines("""
                ok    board        Raspberry Pi 4 Model B Rev 1.4
                ok    Java         %d for aarch64
                ok    SPI          /dev/spidev0.0 opens
                ok    SPI buffer   spidev.bufsiz is 4096, and the display needs 2540
                ok    core clock   config.txt has it held at 500 MHz
                ok    pins         no line of config.txt takes a pin that the cabinet uses; the kernel would not say
                ok    permissions  the service's user is in the groups that it needs
                ok    state        /srv/state can be written by %s
                ok    buttons      every pin is free, and no switch is closed

                Nothing to mend.
                For the test pattern and the buttons, run this in a terminal or add --live 30.
                """.formatted(
                        Runtime.version().feature(), System.getProperty("user.name")));
        assertThat(healthy).isTrue();
        assertThat(root.resolve("srv")).doesNotExist();
        assertThat(platform.spiLink(0, 0).count()).isZero();
    }

    @Test
    void cabinetWithOnlyPhonesHasNothingToMend() throws BadInputException {
        String bare = WALL.substring(0, WALL.indexOf("[gpio]"));

        assertThat(examineAtHand(bare + "[scoreboard]\nlisten = '127.0.0.1:8080'\nphones = true"))
                .contains("visitors play on their phones", "Nothing to mend.")
                .doesNotContain("nobody can play");
    }

    @Test
    void rootOpensNothingSendsNothingAndSaysSo() throws IOException {
        // A folder cannot be opened as a bus is.
        Files.delete(root.resolve("dev/spidev0.0"));
        Files.createDirectory(root.resolve("dev/spidev0.0"));
        assertThat(examine(WALL)).contains("/dev/spidev0.0 is there", "?     start-up", "could not be checked");
        assertThat(healthy).isTrue();

        try (DatagramChannel server =
                DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            server.configureBlocking(false);
            assertThat(examine(HUB75 + "port = " + server.socket().getLocalPort()))
                    .contains("?     HUB75        not checked");
            assertThat(server.receive(ByteBuffer.allocate(1))).isNull();
        }
        assertThat(examine(WALL, "--live", "5")).contains("do not go together");
        write("config.txt", "");
        assertThat(examine(WALL)).contains("is no root folder");
    }

    @Test
    void whatCouldNotBeReadEarnsNoOk() throws IOException {
        for (String file : List.of(BOOT, "etc/group", "proc/mounts", "sys/module/spidev/parameters/bufsiz")) {
            Files.delete(root.resolve(file));
        }
        assertThat(examine(WALL).lines().filter(line -> line.startsWith("ok")))
                .containsExactly(
                        "ok    board        Raspberry Pi 4 Model B Rev 1.4",
                        "ok    SPI          /dev/spidev0.0 is there");
        assertThat(examine(HUB75.replace("hub75", "ddp"))).contains("?     display");

        write(BOOT, HEALTHY_BOOT + "[gpio2=0]\n[pi4]\ndtoverlay=w1-gpio\n");
        assertThat(examine(WALL)).contains("warn  pins         dtoverlay=w1-gpio may take pins");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCardIsJudgedAndMendedByItsOwnFilesWhereverItsLinksPoint() throws IOException {
        Files.delete(root.resolve(MODEL));
        Files.delete(root.resolve("dev/spidev0.0"));
        Files.delete(root.resolve(BOOT));
        Files.delete(root.resolve("proc/mounts"));
        write("etc/group", "spi:x:989:wallkick\ngpio:x:993:wallkick\ninput:x:102:wallkick\n");
        write("boot/own.txt", "");
        Files.createSymbolicLink(root.resolve(BOOT), Path.of("/boot/own.txt"));
        write("boot/firmware/cmdline.txt", "rootwait");
        write("srv/themes/mine.theme", "wall = #FF00FF");
        String config =
                WALL.replace("10", "32") + "[look]\nthemes = '/srv/themes'\n[usb2]\ndevice = '/dev/input/event3'";

        assertThat(examine(config))
                .contains("?     board", "FAIL  SPI  ", "FAIL  SPI buffer", "warn  core clock", "2 faults");
        assertThat(examine(config, "--fix"))
                .contains("the boot files have dtparam=spi=on", "spidev.bufsiz is 65536", "0 faults");
        assertThat(root.resolve("boot/own.txt")).content().contains("dtparam=spi=on");
        assertThat(root.resolve("run")).doesNotExist();
    }

    @Test
    void openingHoursNeedTheTime() throws BadInputException {
        String config = WALL + "[operator]\nopening_hours = '10-20'";
        assertThat(examine(config)).contains("?     time");
        assertThat(examineAtHand(config)).contains("warn  time", "opening_hours is ignored");
        platform = new MockPlatform();
        platform.clock().setDate(1_800_000_000, 0);
        assertThat(examineAtHand(config)).contains("ok    time");
    }

    @ParameterizedTest
    @CsvSource({"9, 0, spi0-1cs", "7, 0, spi0-1cs", "9, 1, spi0-2cs"})
    void aSwitchOnASparePinOfSpi0NeedsTheOverlayThatFixAdds(int pin, int select, String overlay) throws IOException {
        String config = WALL.replace("[gpio]", "spi_chip_select = " + select + "\n[gpio]") + "hold = " + pin;
        String line = "dtoverlay=" + overlay + ",no_miso";
        write("dev/spidev0.1", "");

        assertThat(examine(config)).contains("FAIL  pins", "Add \"" + line, "1 fault and");
        assertThatThrownBy(this::run).hasMessageContainingAll(line, "doctor --fix");
        examine(config, "--fix");
        Files.delete(root.resolve("run/wallkick-reboot-needed"));
        assertThat(examine(config)).contains("ok    pins", "Nothing to mend");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ws2812", "ws2812b-v5", "sk6812", "sk6812-rgb"})
    void nothingIsSentOnAMovingCoreClockUnlessTheOwnerKnows(String type) throws IOException, BadInputException {
        String config = WALL.replace("ws2812", type);
        write(BOOT, "dtparam=spi=on\n");
        liveTime = Duration.ofSeconds(1);

        assertThat(examineAtHand(config)).contains("FAIL  core clock");
        examine(config);
        assertThatThrownBy(this::run).hasMessageContainingAll("core clock moves", "doctor --fix", "ignore_core_clock");
        assertThatThrownBy(this::blank).hasMessageContaining("core clock moves");
        examine(HUB75 + config.replace("[display]", "[second_display]"));
        assertThatThrownBy(this::run).hasMessageContaining("core clock moves");
        assertThatThrownBy(this::blank).hasMessageContaining("core clock moves");
        examine(config + "no_such_key = 1");
        assertThatThrownBy(this::run)
                .hasMessageContaining("no_such_key")
                .satisfies(refusal -> assertThat(refusal.getSuppressed()[0]).hasMessageContaining("core clock moves"));
        assertThat(platform.spiLink(0, 0).count()).isZero();

        assertThat(examine(config.replace("[gpio]", "ignore_core_clock = true\n[gpio]")))
                .contains("warn  core clock");
        assertThat(healthy).isTrue();
        blank();
        assertThat(platform.spiLink(0, 0).count()).isOne();
    }

    @Test
    void allFaultsComeAtOnceEachWithItsLine() throws IOException, BadInputException {
        architecture = "arm";
        Files.delete(root.resolve("dev/spidev0.0"));
        write(BOOT, "#dtparam=spi=on\n");
        write("etc/group", "spi:x:989:wallkicker\ngpio:x:993:\n");

        assertThat(examineAtHand(WALL.replace("width = 10", "width = 32").replace("20", "32")))
                .containsSubsequence(
                        "ok    Java ",
                        " for arm\n",
                        "FAIL  SPI ",
                        "\"dtparam=spi=on\"",
                        "FAIL  SPI buffer",
                        "\"spidev.bufsiz=65536\"",
                        "FAIL  core clock",
                        "\"core_freq=500\" and \"core_freq_min=500\"",
                        "FAIL  permissions",
                        "\"sudo usermod -aG spi,gpio wallkick\"",
                        "4 faults and 0 warnings.");
        assertThat(healthy).isFalse();
    }

    @Test
    void pcFailsOnlyAConfigThatNeedsTheHeader() throws IOException, BadInputException {
        Files.delete(root.resolve(MODEL));

        assertThat(examine(WALL)).contains("FAIL  board        This is not a Raspberry Pi", "1 fault and");
        assertThat(examineAtHand(HUB75)).doesNotContain("FAIL").contains("so nobody can play");
    }

    @ParameterizedTest(name = "{0} with {1}")
    @CsvSource(delimiter = '|', textBlock = """
            4 Model B         | core_freq=500                              | "core_freq=500"
            4 Model B         | core_freq_min=500 # for the LEDs           | held at 500
            4 Model B         | core_freq=250;core_freq_min=500            | (500 MHz) is above its most
            4 Model B         | core_freq=250;core_freq_min=500;force_turbo=1 | (500 MHz) is above its most
            4 Model B         | core_freq_fixed=1                          | held at 500
            4 Model B         | core_freq_min=500;gpu_freq=750             | between 500 and 750
            4 Model B         | core_freq_min=500;hdmi_enable_4kp60=1      | between 500 and 550
            4 Model B         | force_turbo=1                              | held at 500
            4 Model B         | [cm4];core_freq_min=500                    | "core_freq=500"
            4 Model B         | [pi5];[all];core_freq_min=500              | held at 500
            4 Model B         | include leds.txt                           | held at 500
            4 Model B         | include config.txt                         | "core_freq=500"
            Compute Module 4  | [cm4];core_freq_min=500                    | held at 500
            400 Rev 1.0       | [pi400];core_freq_min=500                  | held at 500
            3 Model B Plus    | [pi3+];core_freq=250                       | held at 250
            3 Model B         | core_freq=250;core_freq=400                | "core_freq=250"
            Zero 2 W          | [pi3];core_freq=250                        | "core_freq=250"
            Zero 2 W          | [pi02];core_freq=250                       | held at 250
            2 Model B         | arm_freq=900                               | held at 250
            4 Model B         | [EDID=DEL-X];[pi4];core_freq_min=500       | between 200 and 500
            4 Model B         | [pi4];[gpio4=1];force_turbo=1              | between 200 and 500
            4 Model B         | [none];[pi4];core_freq_min=500             | between 200 and 500
            4 Model B         | [pi3];[pi4];core_freq_min=500              | held at 500
            4 Model B         | [EDID=DEL-X];[all];[pi4];core_freq_min=500 | held at 500
            4 Model B         | core_freq_min=500;[gpio4=1];core_freq=600  | between 500 and 600
            4 Model B         | core_freq_min=500;[pi3];[gpio4=1];core_freq=600 | held at 500
            4 Model B         | [0x1234ABCD];[pi4];core_freq_min=500       | held at 500
            4 Model B         | [0x1234ABCE];[pi4];core_freq_min=500       | between 200 and 500
            Compute Module 4S | [cm4s];core_freq_min=500                   | held at 500
            Compute Module 5  | core_freq=fast                             | needs no setting
            """)
    void coreClockGoesByTheLinesThatApplyToTheBoard(String board, String lines, String verdict)
            throws IOException, BadInputException {
        write(MODEL, "Raspberry Pi " + board);
        write(BOOT, lines.replace(";", "\r\n"));
        write("proc/device-tree/serial-number", "100000001234abcd\0");
        write("boot/firmware/leds.txt", "core_freq_min=500");

        assertThat(examine(WALL)).contains(verdict);
        assertThat(healthy).isEqualTo(verdict.matches("(held|needs) .*"));
    }

    @Test
    void overlayOnAPinOfTheCabinetIsNamed() throws IOException, BadInputException {
        write(BOOT, HEALTHY_BOOT + "dtoverlay=w1-gpio\ndtoverlay=gpio-shutdown,gpio_pin=10\ndtparam=i2c_arm=on\n");

        assertThat(examine(WALL))
                .containsSubsequence(
                        "GPIO 4 (header pin 7) is for the rotate_cw button",
                        "Remove \"dtoverlay=w1-gpio\"",
                        "GPIO 10 (header pin 19) is for the display's SPI0 data",
                        "2 faults");
        assertThat(examine(HUB75 + "board = \"regular\"")).contains("Remove \"dtparam=spi=on\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s (GPIO UNCLAIMED) function alt0", "device %s function alt0"})
    void theKernelIsAskedAboutPinsAndAnUnknownOverlayEarnsNoAllClear(String held)
            throws IOException, BadInputException {
        String config = WALL + "hold = 19";
        write(BOOT, HEALTHY_BOOT + "dtoverlay=hifiberry-dac\n");
        assertThat(examine(config)).contains("FAIL  pins", "Remove \"dtoverlay=hifiberry-dac\"");

        write(BOOT, HEALTHY_BOOT + "dtoverlay=vc4-kms-v3d\ndtoverlay=some-dac\n");
        assertThat(examine(config)).contains("warn  pins         dtoverlay=some-dac may take pins");

        write(
                "sys/kernel/debug/pinctrl/fe200000.gpio-pinctrl-bcm2711/pinmux-pins",
                "pin 4 (gpio4): UNCLAIMED\npin 5 (gpio5): (MUX UNCLAIMED) pinctrl-bcm2711:517\n"
                        + "pin 6 (gpio6): GPIO pinctrl-bcm2711:518\n"
                        + "pin 10 (gpio10): " + held.formatted("fe204000.spi")
                        + "\npin 19 (gpio19): " + held.formatted("fe203000.i2s"));
        assertThat(examine(config)).contains("the kernel has given it to fe203000.i2s", "some-dac?", "1 fault and");
        assertThat(examine(WALL)).contains("ok    pins         the kernel has given none");
    }

    @Test
    void oneWireLedsOnSpi1FailUpToThePi4() throws IOException, BadInputException {
        String config = WALL.replace("[gpio]", "spi_bus = 1\n[gpio]");
        write("dev/spidev1.0", "");
        assertThat(examine(config)).contains("FAIL  SPI          On this Pi, SPI1 pauses", "(header pin 19)");

        write(MODEL, "Raspberry Pi 5 Model B");
        examine(config);
        assertThat(healthy).isTrue();
    }

    @Test
    void hub75FailsWithTheNextStepUntilAServerListensWithTheRightFlags() throws IOException, BadInputException {
        int port;
        try (DatagramSocket server = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = server.getLocalPort();
            assertThat(examineOnLoopback(HUB75 + "port = " + port)).contains("ok    HUB75        a server listens");
        }
        assertThat(examineOnLoopback(HUB75 + "port = " + port))
                .contains("FAIL  HUB75        Nothing listens", "add a [hub75] table");

        write("run/wallkick-hub75/flags", "--led-rows=32");
        assertThat(examine(HUB75 + "board = 'adafruit-hat'\n[hub75]\npanel_width = 64\npanel_height = 64"))
                .contains(
                        "FAIL  HUB75        The panel runs with another driver or other flags",
                        "restart wallkick-hub75");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0   | 0   | true  | rootwait   | ?     refresh      not checked
            100 | 499 | true  | rootwait   | ok    refresh      100 Hz
            100 | 499 | true  | rootwait   | ok    overrun      at most 499 microseconds
            99  | 10  | true  | rootwait   | warn  refresh      99 Hz
            180 | 500 | false | rootwait   | lacks the real-time priority
            180 | 500 | true  | rootwait   | Add "isolcpus=3"
            180 | 500 | true  | isolcpus=3 | use the Flaschen-Taschen server
            """)
    void ourDriversFiguresTellTheCauseOfFlicker(int hertz, int overrun, boolean realTime, String boot, String verdict)
            throws IOException, BadInputException {
        write(BOOT, "");
        write("boot/firmware/cmdline.txt", boot);
        write(Figures.FILE.substring(1), new Figures(hertz, overrun, realTime, 3).text());

        assertThat(examine(OUR_PANEL)).contains(verdict);
        assertThat(healthy).isTrue();
    }

    @Test
    void eachHub75DriverIsAskedOnlyForWhatItNeeds() throws IOException, BadInputException {
        write("proc/modules", "snd_bcm2835 24576 0 - Live 0x0\n");
        write("etc/group", "gpio:x:993:\n");
        String multiplexed = OUR_PANEL + "flags = '--led-multiplexing=3'";
        assertThat(examine(OUR_PANEL + "slowdown = 6"))
                .contains("-aG gpio wallkick")
                .doesNotContain("snd_bcm2835", "above 5");
        assertThat(examine(multiplexed)).containsSubsequence("FAIL  HUB75", "--led-multiplexing=3", "ft-server");

        write("usr/local/bin/ft-server", "");
        root.resolve("usr/local/bin/ft-server").toFile().setExecutable(true);
        assertThat(examineAtHand(multiplexed))
                .contains("a server listens", "snd_bcm2835")
                .doesNotContain("-aG gpio", "FAIL  HUB75");
        assertThat(examine(OUR_PANEL + "slowdown = 6")).containsSubsequence("warn  HUB75", "above 5");
        assertThat(examine(OUR_PANEL + "slowdown = 5")).doesNotContain("warn  HUB75");
    }

    @Test
    void fixMakesTheAdvisedChangesAndTheFaultLastsUntilTheReboot() throws IOException, BadInputException {
        Config config = Config.parse("cabinet.toml", WALL);
        LinuxHost host = new LinuxHost(root, architecture);
        Files.createDirectory(root.resolve("run"));
        write(BOOT, "dtparam=spi=on\n");
        assertThat(examine(WALL)).contains("run this with sudo and --fix");

        examine(WALL, "--fix");
        assertThat(examine(WALL)).contains("FAIL  reboot", "already, so reboot").doesNotContain("--fix", "buttons");
        assertThat(CoreClock.faultFor(config, host)).contains("until the reboot");

        Files.delete(root.resolve("run/wallkick-reboot-needed"));
        assertThat(examine(WALL)).contains("Nothing to mend");
        assertThat(CoreClock.faultFor(config, host)).isNull();
    }

    @Test
    void aClockThatIsPinnedByHandAfterARefusalStillNeedsTheReboot() throws IOException {
        Files.createDirectories(root.resolve("run/wallkick"));
        write(BOOT, "dtparam=spi=on\n");
        examine(WALL);
        assertThatThrownBy(this::run).hasMessageContaining("core clock moves");

        write(BOOT, HEALTHY_BOOT);
        assertThatThrownBy(this::run).hasMessageContaining("until the reboot");
        assertThat(examine(WALL)).containsSubsequence("FAIL  core clock", "until the reboot");

        Files.delete(root.resolve("run/wallkick/core-clock"));
        assertThat(examine(WALL)).contains("ok    core clock");
    }

    @Test
    void anEditSinceTheBootCountsIfTheDateIsRightAndNoRunHasSeenTheClockHeld() throws IOException, BadInputException {
        long boot = System.currentTimeMillis() / 1000 - 600;
        write("proc/stat", "cpu 1 2\nbtime " + boot + "\nprocesses 9\n");
        assertThat(examine(WALL)).contains("ok    core clock");

        write("run/systemd/timesync/synchronized", "");
        assertThatThrownBy(this::run).hasMessageContaining("until the reboot");
        for (long changed : new long[] {boot - 5, boot + 36_000}) {
            Files.setLastModifiedTime(root.resolve(BOOT), FileTime.fromMillis(changed * 1000));
            assertThat(examine(WALL)).contains("ok    core clock");
        }

        Files.createDirectories(root.resolve("run/wallkick"));
        CoreClock.remember(Config.parse("cabinet.toml", WALL), LinuxHost.filesIn(root));
        write(BOOT, HEALTHY_BOOT + "disable_splash=1\n");
        assertThat(examine(WALL)).contains("ok    core clock");
    }

    @Test
    void busyPinAndClosedSwitchAreFoundByClaimingThem() throws IOException, BadInputException {
        platform.scriptedPin(6).press();
        assertThat(examineAtHand(WALL)).contains("right on GPIO 6 (header pin 31) reads as pressed");

        platform = new MockPlatform();
        platform.pin(16, true);
        assertThat(examineAtHand(WALL)).contains("FAIL  start-up     GPIO 16 is in use.");
    }

    @Test
    void onBoardSoundClashesWithHub75() throws IOException, BadInputException {
        assertThat(examine(HUB75)).doesNotContain("snd_bcm2835");

        write("proc/modules", "spidev 16384 0 - Live 0x0\nsnd_bcm2835 24576 0 - Live 0x0\n");

        for (String board : List.of("regular", "adafruit-hat-pwm")) {
            assertThat(examine(HUB75 + "board = '" + board + "'"))
                    .containsSubsequence("FAIL  sound", "dtparam=audio=off", "modprobe.blacklist=snd_bcm2835");
        }
        assertThat(examine(HUB75)).contains("warn  sound", "Name the board");
        assertThat(examine(HUB75 + "board = 'adafruit-hat'")).doesNotContain("snd_bcm2835");
        assertThat(examine(WALL)).doesNotContain("snd_bcm2835");
    }

    @Test
    void buzzerNeedsTheOverlayOnItsOwnPinAndNoOnBoardSound() throws IOException, BadInputException {
        String config = WALL + "[sound]\nbuzzer = 12\n";
        write("sys/class/pwm/pwmchip0/npwm", "2");
        write(BOOT, HEALTHY_BOOT + "dtoverlay=pwm\n");
        assertThat(examine(config)).contains("the game is silent", "\"dtoverlay=pwm,pin=12,func=4\"");

        write(BOOT, HEALTHY_BOOT + "dtoverlay=pwm,pin=12\n");
        assertThat(examine(config)).contains("the game is silent");

        write(BOOT, HEALTHY_BOOT + "dtoverlay=gpio-fan\n");
        assertThat(examine(config)).contains("is for the buzzer", "Remove \"dtoverlay=gpio-fan\"");

        write(BOOT, HEALTHY_BOOT + "dtoverlay=pwm,pin=12,func=4\n");
        assertThat(examine(config)).contains("the buzzer has PWM on GPIO 12", "Nothing to mend");

        write("proc/modules", "snd_bcm2835 24576 0 - Live 0x0\n");
        assertThat(examine(config)).contains("Nothing to mend");

        write("proc/asound/cards", " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n");
        assertThat(examine(config)).contains("\"dtparam=audio=off\"");
        assertThat(examine(config + "output = 'plughw:CARD=Headphones'"))
                .contains("there is a sound card", "or remove buzzer")
                .doesNotContain("audio=off");
        assertThat(examine(config + "output = 'plughw:CARD=Device'")).contains("There is no sound card for");
    }

    @Test
    void wrongUsbDeviceGetsTheListOfRightOnes() throws IOException, BadInputException {
        write("dev/input/js0", "");
        write("dev/input/by-id/usb-pad-event-joystick", "");
        write("dev/input/by-id/usb-pad-joystick", "");
        String config = HUB75 + "[usb]\ndevice = \"/dev/input/";
        String list = "one of these: /dev/input/by-id/usb-pad-event-joystick" + System.lineSeparator();

        assertThat(examine(config + "event9\"")).contains("There is no /dev/input/event9.", list, "-aG input wallkick");
        assertThat(examine(config + "by-id\"")).contains("does not give evdev records", list);
        assertThat(examine(config + "by-id/usb-pad-event-joystick\"")).contains("ok    USB");
    }

    @Test
    void autoListsThePadsThatItWouldTake() throws IOException, BadInputException {
        String config = HUB75 + "[usb]\ndevice = \"auto\"";
        assertThat(examine(config)).contains("No pad or encoder is connected.").doesNotContain("FAIL  USB");

        write("dev/input/event4", "");
        write("proc/bus/input/devices", """
                I: Bus=0005 Vendor=054c Product=09cc Version=8100
                N: Name="Wireless Controller"
                S: Sysfs=/devices/virtual/input/input7
                H: Handlers=event4 js0
                B: KEY=7fdb000000000000 0 0 0 0
                """);
        assertThat(examine(config)).contains("ok    USB", "Wireless Controller (/dev/input/event4)");
    }

    @Test
    void stateThatWouldLoseScoresIsReported() throws IOException, BadInputException {
        write("proc/mounts", "overlayroot / overlay rw,lowerdir=/media/root-ro 0 0\n");
        assertThat(examine(WALL)).contains("lost at each reboot", "overlayroot=tmpfs:recurse=0");

        write("proc/mounts", "/dev/mmcblk0p3 /srv ext4 ro,noatime 0 0\n/dev/mmcblk0p2 / ext4 rw 0 0\n");
        assertThat(examine(WALL)).contains("FAIL  state", "sudo mount -o remount,rw /srv");

        write("srv", "");
        assertThat(examine(WALL)).contains("A file stands where /srv/state should be");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anInstalledStateFolderThatIsNotTheServicesOwnIsAFault() throws IOException, BadInputException {
        state = Path.of("/var/lib/wallkick");
        assertThat(examine(WALL)).contains("?     state        not checked: the service will make");

        write("var/lib/wallkick/scores-a.db", "");
        assertThat(examine(WALL))
                .contains("FAIL  state", "wallkick cannot write to /var/lib/wallkick", "chown -R wallkick:");

        write("etc/passwd", "wallkick:x:" + Files.getAttribute(root, "unix:uid") + ":999::/:/bin/false");
        assertThat(examine(WALL)).contains("can be written by wallkick");
        Files.setPosixFilePermissions(
                root.resolve("var/lib/wallkick/scores-a.db"), Set.of(PosixFilePermission.OWNER_READ));
        assertThat(examine(WALL)).contains("FAIL  state");
    }

    @Test
    void savedScoresAreReadAndTheirDamageIsNamed() throws IOException, BadInputException {
        try (FolderStorage folder = FolderStorage.open(root.resolve("srv/state"))) {
            Store store = Store.open(folder, new ManualClock());
            store.add(new Result(new TableId("ultra", "pro", 10, 20, ""), Ranking.HIGHEST_SCORE, 1, 1, 1), new byte[0]);
            store.worker().flush();
        }
        write("srv/state/scores-a.db", "rubbish");
        assertThat(examine(WALL)).contains("warn  scores", "scores-a.db: the file is damaged", "can be read: 1");

        write("srv/state/scores-b.db", "rubbish");
        assertThat(examine(WALL)).contains("FAIL  scores", "Restore a sound backup");
    }

    @Test
    void anOversightInTheConfigIsSomethingToMend() throws BadInputException {
        assertThat(examine(WALL + "[operator]\nfree_play = false"))
                .containsSubsequence(
                        "warn  config", "no coin switch", "  Add coin to [gpio]", "0 faults and 1 warning.");
        assertThat(healthy).isTrue();
    }

    @Test
    void liveTestSaysWhyNoPatternCouldBeSent() throws BadInputException {
        liveTime = Duration.ofSeconds(1);
        platform.spiLink(0, 0).setFailing(true);
        assertThat(examineAtHand(WALL)).contains("The pattern did not reach the display: ");
    }

    @Test
    void runningCabinetIsLeftItsHardware() throws IOException, BadInputException {
        liveTime = Duration.ofSeconds(1);
        FolderStorage running = FolderStorage.open(root.resolve("srv/state"));
        try (running) {
            assertThat(examineAtHand(WALL)).contains("A cabinet is running", "sudo systemctl stop wallkick");
        }
        assertThat(platform.spiHertz(0, 0)).isZero();
    }

    @Test
    void liveTestShowsThePatternAndTheButtonsAndEndsDark() throws BadInputException {
        liveTime = Duration.ofSeconds(1);
        platform.scriptedPin(5).pressAt(100).releaseAt(200);
        platform.scriptedPin(4).pressAt(150);

        assertThat(examineAtHand(WALL))
                .containsSubsequence(
                        "you should see a solid red line",
                        "left down",
                        "rotate_cw down",
                        "left up",
                        "Not pressed: right, soft_drop.");
        List<byte[]> sent = platform.spiLink(0, 0).sent();
        byte[] last = sent.get(sent.size() - 1);
        int twoZeroPulses = 0x88;
        assertThat(last).containsOnly(0, twoZeroPulses).isNotEqualTo(sent.get(0));
    }

    private void run() throws BadInputException, IOException {
        RunCommand.of(root.resolve("etc/wallkick/cabinet.toml"), LinuxHost.filesIn(root))
                .call();
    }

    private void blank() throws BadInputException, IOException {
        BlankCommand.blank(
                ConfigReading.of(root.resolve("etc/wallkick/cabinet.toml")), platform, LinuxHost.filesIn(root));
    }

    private String examineOnLoopback(String toml) throws BadInputException {
        return examineAtHand(toml, LinuxPlatform.withoutState());
    }

    private String examine(String toml, String... flags) {
        try {
            write("etc/wallkick/cabinet.toml", toml);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        StringWriter report = new StringWriter();
        String[] line = Stream.concat(
                        Stream.of("doctor", "--root", root.toString(), "--state", state.toString()), Stream.of(flags))
                .toArray(String[]::new);
        PrintWriter out = new PrintWriter(report);
        healthy = Main.commandLine(line).setOut(out).setErr(out).execute(line) == 0;
        return report.toString();
    }

    /** As the wizard asks, for what only the machine itself can tell. */
    private String examineAtHand(String toml) throws BadInputException {
        return examineAtHand(toml, platform);
    }

    private String examineAtHand(String toml, Platform platform) throws BadInputException {
        StringWriter report = new StringWriter();
        Config config = Config.parse("cabinet.toml", toml);
        healthy = new Doctor(config, new LinuxHost(root, architecture), new PrintWriter(report))
                .examine(state, platform, liveTime);
        platform.close();
        return report.toString();
    }

    private void write(String path, String text) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
