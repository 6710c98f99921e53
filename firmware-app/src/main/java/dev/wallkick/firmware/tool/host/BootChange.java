package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.List;
import java.util.stream.Collectors;

/** One thing that the boot files should say, or stop saying. */
public record BootChange(Kind kind, String text) {
    static final String COMMAND_LINE = BootConfig.FOLDER + "cmdline.txt";

    /** Keeps other programs off the core on which our HUB75 driver refreshes. */
    public static final BootChange FREE_CORE = kernel("isolcpus=3");

    public static final String HOW_TO_MAKE = "Run \"sudo wallkick doctor --fix\", and reboot.";

    private static final int ROOMY_SPI_BUFFER_BYTES = 65_536;

    /** Where a change goes. */
    enum Kind {
        /** A line of config.txt. */
        SET("Add %s to " + BootConfig.FILE),
        /** A line of config.txt that could keep another model from starting, if the card were moved to it. */
        SET_FOR_BOARD("Add %s to " + BootConfig.FILE),
        REMOVE("Remove %s from " + BootConfig.FILE),
        /** A word of the kernel's command line. */
        KERNEL("Add %s to the end of the one line in " + COMMAND_LINE);

        private final String advice;

        Kind(String advice) {
            this.advice = advice;
        }
    }

    public static BootChange set(String line) {
        return new BootChange(Kind.SET, line);
    }

    public static BootChange remove(String line) {
        return new BootChange(Kind.REMOVE, line);
    }

    public static BootChange kernel(String word) {
        return new BootChange(Kind.KERNEL, word);
    }

    /** Room for SPI transfers of at least this length, and to spare. */
    public static BootChange spiBuffer(int bytes) {
        return kernel("spidev.bufsiz=" + Math.max(bytes, ROOMY_SPI_BUFFER_BYTES));
    }

    /** Any list of cores counts, since it is its owner's choice. */
    public static boolean freesACore(LinuxHost host) {
        return host.read(COMMAND_LINE).contains("isolcpus=");
    }

    /** Words the changes for someone who would make them by hand. */
    public static String advice(List<BootChange> changes) {
        return changes.stream()
                        .map(BootChange::kind)
                        .distinct()
                        .map(kind -> kind.advice.replace("%s", quoted(changes, kind)))
                        .collect(Collectors.joining(". "))
                + ", and reboot.";
    }

    private static String quoted(List<BootChange> changes, Kind kind) {
        return changes.stream()
                .filter(change -> change.kind == kind)
                .map(change -> '"' + change.text + '"')
                .collect(Collectors.joining(" and "));
    }
}
