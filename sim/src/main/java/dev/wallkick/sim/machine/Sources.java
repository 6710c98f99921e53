package dev.wallkick.sim.machine;

import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The files that the user last asked for. They are watched even while they are broken, so that mending one loads it. */
final class Sources {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private @Nullable Path configFile;
    private @Nullable Path drillFile;
    private FileWatch configWatch = new FileWatch(List.of());
    private FileWatch drillWatch = new FileWatch(List.of());
    private long nanosSincePoll;

    /** Reads a config, and from now on watches it and every file that it names. */
    Build readConfig(Path file) throws BadInputException {
        ConfigReading reading = ConfigReading.of(file);
        configFile = file;
        configWatch = new FileWatch(reading.files());
        return Build.of(file, reading.config());
    }

    Programme readDrill(Path file, Build build) throws BadInputException {
        drillFile = file;
        drillWatch = new FileWatch(List.of(file));
        return Programme.ofDrill(file, build);
    }

    void forgetConfig() {
        configFile = null;
        configWatch = new FileWatch(List.of());
    }

    void forgetDrill() {
        drillFile = null;
        drillWatch = new FileWatch(List.of());
    }

    /** Reads the config again, if there is one. */
    Build reread(Build running) throws BadInputException {
        return configFile == null ? running : readConfig(configFile);
    }

    /** Reads the drill again, if there is one. */
    Programme reread(Programme running, Build build) throws BadInputException {
        return drillFile == null ? running : readDrill(drillFile, build);
    }

    /** Lets real time pass, and says whether a file has been saved. */
    boolean haveChanged(long realNanos) {
        nanosSincePoll += realNanos;
        if (nanosSincePoll < POLL_NANOS) {
            return false;
        }
        nanosSincePoll = 0;
        boolean configChanged = configWatch.poll();
        return drillWatch.poll() || configChanged;
    }
}
