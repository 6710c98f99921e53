package dev.wallkick.hal.linux;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Where in sysfs the PWM signal of a pin is set. */
record PwmChannel(Path folder, int chip, int channel) {
    private static final String PI_5_HEADER_DEVICE = "1f00098000.pwm";
    private static final int CHIPS_TO_TRY = 16;

    /** Null if the pin has no PWM, the overlay is not loaded, or this is not a Pi, where PWM may drive a fan. */
    static @Nullable PwmChannel find(LinuxHost host, int bcm) {
        if (!host.isRaspberryPi()) {
            return null;
        }
        boolean pi5 = host.generation() == 5;
        Path folder = host.path("/sys/class/pwm");
        int chip = Integer.getInteger("wallkick.pwmchip", pi5 ? chipOfPi5Header(folder) : 0);
        int channel = switch (bcm) {
            case 12 -> 0;
            case 13 -> 1;
            case 18 -> pi5 ? 2 : 0;
            case 19 -> pi5 ? 3 : 1;
            default -> -1;
        };
        boolean exists = channel >= 0 && Files.isDirectory(folder.resolve("pwmchip" + chip));
        return exists ? new PwmChannel(folder, chip, channel) : null;
    }

    void silence() {
        Path enable = folder.resolve("pwmchip" + chip + "/pwm" + channel + "/enable");
        try {
            Files.writeString(enable, "0", StandardOpenOption.WRITE);
        } catch (IOException neverPlayed) {
            // The file comes with the channel's export, and the kernel refuses it until a period is set.
        }
    }

    /** Kernels number the Pi 5's chips differently, and one of the others is the fan's. */
    private static int chipOfPi5Header(Path folder) {
        for (int chip = 0; chip < CHIPS_TO_TRY; chip++) {
            if (isLinkTo(folder.resolve("pwmchip" + chip + "/device"), PI_5_HEADER_DEVICE)) {
                return chip;
            }
        }
        return -1;
    }

    private static boolean isLinkTo(Path link, String name) {
        try {
            return Files.readSymbolicLink(link).endsWith(name);
        } catch (IOException noSuchChip) {
            return false;
        }
    }
}
