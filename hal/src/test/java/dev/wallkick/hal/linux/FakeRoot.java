package dev.wallkick.hal.linux;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that stands for a machine's root. */
record FakeRoot(Path folder) {
    FakeRoot with(String path, String text) throws IOException {
        Path file = host().path(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        return this;
    }

    FakeRoot board(String model) throws IOException {
        return with("/proc/device-tree/model", "Raspberry Pi " + model + "\0");
    }

    /** A PWM chip with channel 0 exported. */
    FakeRoot pwmChip(int chip, String device) throws IOException {
        String path = "/sys/class/pwm/pwmchip" + chip;
        with(path + "/npwm", "4");
        for (String file : new String[] {"enable", "period", "duty_cycle"}) {
            with(path + "/pwm0/" + file, "0");
        }
        Files.createSymbolicLink(host().path(path + "/device"), Path.of("../../../" + device));
        return this;
    }

    LinuxHost host() {
        return new LinuxHost(folder, "aarch64");
    }
}
