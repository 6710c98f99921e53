package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.cabinet.Appliance;
import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.ErrorSign;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.config.ModeName;
import dev.wallkick.firmware.config.ReplayFile;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.CoreClock;
import dev.wallkick.firmware.tool.host.SparePins;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.linux.LinuxHost;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run the cabinet until it is stopped.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Callable<Integer> {
    /** On this exit status the unit powers the machine off, so the cabinet itself needs no privilege. */
    static final int SWITCH_OFF = 80;

    @Option(names = "--config", required = true, paramLabel = "FILE", description = "The cabinet's config.")
    private Path file;

    @Mixin
    private StateOption state = new StateOption();

    @Option(
            names = "--mode",
            paramLabel = "ID",
            completionCandidates = ModeIds.class,
            description = "Start this game at once: ${COMPLETION-CANDIDATES}.")
    private @Nullable String mode;

    @Option(names = "--seed", paramLabel = "N", description = "Fix the order of the first game's pieces.")
    private @Nullable Long seed;

    @Option(names = "--replay", paramLabel = "FILE", description = "Show this replay first.")
    private @Nullable Path replay;

    private LinuxHost host = LinuxHost.current();

    /** With no other option. */
    static RunCommand of(Path config, LinuxHost host) {
        RunCommand command = new RunCommand();
        command.host = host;
        command.file = config;
        return command;
    }

    @Override
    public Integer call() throws BadInputException, HardwareException {
        Thread loading = new Thread(Store::warmUp, "sqlite");
        loading.setDaemon(true);
        loading.start();
        Launch launch = launch();
        Config config = config();
        requireBootFiles(config);
        try (LinuxPlatform platform = LinuxPlatform.open(state.folder())) {
            Cabinet cabinet = Cabinet.assemble(config, platform, launch);
            String clockFault = CoreClock.faultFor(config, host);
            if (clockFault != null) {
                cabinet.warnOf(clockFault + " " + BootChange.HOW_TO_MAKE);
            }
            Appliance appliance = new Appliance(cabinet, platform::close);
            Path folder = state.folder().toAbsolutePath().normalize();
            cabinet.serveScoreboard(name -> folder.resolve(name).toString());
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> appliance.fail(error));
            Runtime.getRuntime().addShutdownHook(new Thread(appliance::stop, "shutdown"));
            if (!appliance.run()) {
                return ExitCode.SOFTWARE;
            }
            return appliance.wasSwitchedOff() ? SWITCH_OFF : ExitCode.OK;
        }
    }

    /** These faults would not show as the devices open. */
    private void requireBootFiles(Config config) throws HardwareException {
        CoreClock.remember(config, host);
        CoreClock.require(config.display(), host);
        CoreClock.require(config.secondDisplay(), host);
        SparePins heldBack = host.isRaspberryPi() ? SparePins.heldBack(config, host) : null;
        if (heldBack != null) {
            throw new HardwareException(heldBack.fault() + " " + BootChange.HOW_TO_MAKE);
        }
    }

    private Launch launch() throws BadInputException {
        if (replay == null) {
            return Launch.of(mode == null ? null : ModeName.parse(mode), seed);
        } else if (mode != null || seed != null) {
            throw new BadInputException("--replay: a replay has its own mode and seed. Leave out --mode and --seed.");
        }
        return Launch.of(ReplayFile.readToShow(replay));
    }

    private Config config() throws BadInputException {
        ConfigReading reading = ConfigReading.of(file);
        try {
            return reading.config();
        } catch (BadInputException refusal) {
            DisplaySettings display = reading.display();
            if (display != null) {
                try {
                    CoreClock.require(display, host);
                    try (LinuxPlatform platform = LinuxPlatform.open(state.folder())) {
                        ErrorSign.show(display, platform);
                    }
                } catch (IOException cannotBeDriven) {
                    refusal.addSuppressed(cannotBeDriven);
                }
            }
            throw refusal;
        }
    }
}
