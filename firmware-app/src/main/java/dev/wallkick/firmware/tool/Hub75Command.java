package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.hub75.Gpio;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.Refresher;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import dev.wallkick.hal.linux.MappedRegisters;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(name = "hub75", description = "Refresh a HUB75 panel with the frames that the cabinet sends on loopback.")
final class Hub75Command extends Subcommand {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The cabinet's config. Default: " + Installation.CONFIG + ".")
    private @Nullable Path config;

    @Option(names = "--root", paramLabel = "DIR", description = "Take this folder for the Pi's root, to test.")
    private Path root = Path.of("/");

    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 is any free port.")
    private int port = Hub75Server.PORT;

    @Option(names = "--plan", description = "Only print which driver the service is to run, and its flags.")
    private boolean printPlan;

    @Option(names = "--planned", description = "Follow the service's plan in place of a config.")
    private boolean planned;

    @Option(names = "--dark", description = "Only turn off the row that a killed driver has left lit.")
    private boolean dark;

    @Override
    public Integer call() throws BadInputException, IOException {
        Flags.atMostOne(spec, "--plan", "--dark", "--port");
        Flags.atMostOne(spec, "--plan", "--dark", "--planned");
        Flags.atMostOne(spec, "--config", "--planned");
        if (port < 0 || port > LAST_PORT) {
            throw new BadInputException("--port: " + port + " is no port. Use 0 to " + LAST_PORT + ".");
        } else if (dark) {
            return darken();
        } else if (printPlan) {
            return printPlan();
        }
        LinuxHost host = host();
        refresh(panels(host, planned), host);
        return ExitCode.OK;
    }

    /** The config may have been edited since the driver read it, so the service's plan comes first. */
    int darken() throws BadInputException, HardwareException {
        dark = true;
        LinuxHost host = host();
        Panels panels = panels(host, config == null && Files.exists(host.path(Hub75Server.FLAGS_IN_USE)));
        Refresher.darken(panels, Gpio.of(host.generation()), MappedRegisters.open(host));
        return ExitCode.OK;
    }

    private int printPlan() throws BadInputException {
        LinuxHost host = host();
        Hub75Server server = configured(file(host));
        if (server == null) {
            err().println(file(host) + " has no [hub75] table, so it asks for no driver.");
            return ExitCode.SOFTWARE;
        }
        out().println(server.plan(host::path));
        return ExitCode.OK;
    }

    private void refresh(Panels panels, LinuxHost host) throws IOException {
        try (DatagramChannel socket = DatagramChannel.open(StandardProtocolFamily.INET);
                LinuxPlatform platform = LinuxPlatform.withoutState()) {
            // The port comes before the pins, which another driver may have.
            socket.bind(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port));
            String announcement = "Refreshing " + panels.mapping().width() + "x"
                    + panels.mapping().height() + " LEDs on " + panels.board().key() + ", with slowdown "
                    + panels.slowdown() + " and frames from " + LOOPBACK + " port "
                    + socket.socket().getLocalPort() + ".";
            Refresher refresher = new Refresher(panels, Gpio.of(host.generation()), MappedRegisters.open(host));
            Hub75Service service = new Hub75Service(refresher, socket, host);
            Runtime.getRuntime().addShutdownHook(new Thread(service::stop, "shutdown"));
            service.run(platform.watchdog(), () -> err().println(announcement));
        } catch (BindException taken) {
            throw new HardwareException(
                    "Cannot listen on port " + port + ": " + taken.getMessage() + ". If a driver is running, stop it"
                            + " with \"sudo systemctl stop " + Hub75Server.UNIT + "\".",
                    taken);
        }
    }

    private Panels panels(LinuxHost host, boolean fromPlan) throws BadInputException {
        try {
            return Panels.parse(fromPlan ? plannedFlags(host) : configuredFlags(host), host.generation());
        } catch (UnsupportedPanelException refusal) {
            throw new BadInputException((fromPlan ? host.path(Hub75Server.FLAGS_IN_USE) : file(host))
                    + ": the built-in driver cannot refresh these panels: " + refusal.getMessage()
                    + ". Install the Flaschen-Taschen server as " + Hub75Server.PROGRAM
                    + ", and set driver = \"server\".");
        }
    }

    private static String plannedFlags(LinuxHost host) throws BadInputException {
        String plan = host.read(Hub75Server.FLAGS_IN_USE);
        if (!plan.startsWith(Hub75Server.BUILT_IN)) {
            throw new BadInputException(
                    host.path(Hub75Server.FLAGS_IN_USE) + " holds no plan for the built-in driver. Use --config.");
        }
        return plan.substring(Hub75Server.BUILT_IN.length());
    }

    private String configuredFlags(LinuxHost host) throws BadInputException {
        Hub75Server server = configured(file(host));
        if (server == null) {
            throw new BadInputException(file(host) + " has no [hub75] table. Run \"sudo wallkick setup\".");
        } else if (server.driver() == Hub75Driver.SERVER && !dark) {
            throw new BadInputException(
                    file(host) + ": hub75.driver: this leaves the panels to the server. Use \"built-in\" or \"auto\".");
        }
        return server.flags();
    }

    /** A mistake in another table does not stop the driver, since the panel is where the cabinet shows its error. */
    static @Nullable Hub75Server configured(Path file) throws BadInputException {
        ConfigReading reading = ConfigReading.of(file);
        return reading.hub75Server() != null
                ? reading.hub75Server()
                : reading.config().hub75Server();
    }

    private Path file(LinuxHost host) {
        return config == null ? host.path(Installation.CONFIG) : config;
    }

    private LinuxHost host() {
        return new LinuxHost(root, System.getProperty("os.arch"));
    }
}
