package dev.wallkick.sim.setup;

import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.setup.Wizard;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder that stands for a Pi 4 with a fresh card and the package installed. It boots as its boot files say. */
final class StockPi {
    static final String BOOT = "/boot/firmware/config.txt";
    static final String COMMAND_LINE = "/boot/firmware/cmdline.txt";
    static final String STOCK_BOOT = "#dtparam=spi=on\ndtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1\n";

    /** What systemd was told to do, with the HUB75 server's trial flags at each of its starts. */
    final List<String> orders = new ArrayList<>();

    final LinuxHost host;
    private String verdict = "";
    private boolean gameRuns;

    StockPi(Path root) throws IOException {
        this(root, "4 Model B Rev 1.4", "aarch64");
    }

    StockPi(Path root, String model, String architecture) throws IOException {
        host = new LinuxHost(root, architecture);
        write("/proc/device-tree/model", "Raspberry Pi " + model);
        write(BOOT, STOCK_BOOT);
        write(COMMAND_LINE, "console=tty1 rootwait\n");
        write("/dev/gpiochip0", "");
        write("/run/systemd/system/empty", "");
        write("/usr/lib/systemd/system/wallkick.service", "");
        write(Installation.CONFIG, Files.readString(Path.of("../firmware-app/src/deb/cabinet.toml")));
        boot();
    }

    void installServer() throws IOException {
        write("/usr/local/bin/ft-server", "");
        host.path("/usr/local/bin/ft-server").toFile().setExecutable(true);
    }

    void boot() throws IOException {
        List<String> lines = host.read(BOOT).lines().toList();
        String commandLine = host.read(COMMAND_LINE);
        Files.deleteIfExists(host.path("/run/wallkick-reboot-needed"));
        writeIf(lines.contains("dtparam=spi=on"), "/dev/spidev0.0", "");
        writeIf(lines.contains("dtoverlay=spi1-1cs"), "/dev/spidev1.0", "");
        writeIf(lines.stream().anyMatch(line -> line.startsWith("dtoverlay=pwm")), "/sys/class/pwm/pwmchip0/npwm", "2");
        write(
                "/proc/asound/cards",
                (lines.contains("dtparam=audio=on") ? " 0 [Headphones     ]: bcm2835_headpho\n" : "")
                        + (lines.contains("dtoverlay=max98357a,no-sdmode")
                                ? " 1 [MAX98357A      ]: simple-card\n"
                                : ""));
        writeIf(!commandLine.contains("blacklist=snd_bcm2835"), "/proc/modules", "snd_bcm2835 24576 0");
        writeIf(commandLine.contains("bufsiz=65536"), "/sys/module/spidev/parameters/bufsiz", "65536");
    }

    /** Does as {@code wallkick setup} does. Returns whether it wrote the config, and any service started. */
    boolean setup(Maker maker, Platform rig) throws BadInputException, IOException {
        try (Installation installation = installation()) {
            boolean written = new Wizard(maker, rig, host.path("/dev/input/by-id"), installation).run(config());
            if (written) {
                StringWriter report = new StringWriter();
                written = Wizard.finish(
                        installation, config(), Path.of("/srv/state"), new MockPlatform(), new PrintWriter(report));
                verdict = report.toString();
            }
            return written;
        }
    }

    Installation installation() {
        return new Installation(host, this::obey);
    }

    String verdict() {
        return verdict;
    }

    boolean gameRuns() {
        return gameRuns;
    }

    Path config() {
        return host.path(Installation.CONFIG);
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(host.path(file).getParent());
        Files.writeString(host.path(file), text);
    }

    private void writeIf(boolean so, String file, String text) throws IOException {
        if (so) {
            write(file, text);
        } else {
            Files.deleteIfExists(host.path(file));
        }
    }

    boolean obey(String... words) {
        String order = String.join(" ", words);
        if (order.startsWith("is-")) {
            return gameRuns && order.equals("is-active wallkick");
        }
        orders.add((order + " " + host.read("/run/wallkick-hub75.trial")).strip());
        if (order.matches("(stop|start|restart) .*wallkick")) {
            gameRuns = !order.startsWith("stop");
        } else if (order.equals("restart " + Hub75Server.UNIT)) {
            notePlan();
        }
        return true;
    }

    /** As the unit does when it starts. */
    private void notePlan() {
        Hub75Server server = ConfigReading.of(config()).hub75Server();
        try {
            writeIf(server != null, Hub75Server.FLAGS_IN_USE, server == null ? "" : server.plan(host::path));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
