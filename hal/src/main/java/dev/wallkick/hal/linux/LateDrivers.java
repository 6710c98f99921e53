package dev.wallkick.hal.linux;

import dev.wallkick.hal.HardwareException;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** At boot a service can start before udev has loaded a driver, or given its device to the right group. */
final class LateDrivers {
    /** A driver that waits for another one is bound outside udev's queue, so the first seconds count as well. */
    private static final int BOOT_SECONDS = 30;

    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    interface Requirement {
        void check() throws HardwareException;
    }

    private LateDrivers() {}

    static boolean mayStillCome(LinuxHost host) {
        String uptime = host.read("/proc/uptime").split(" ", 2)[0];
        boolean justBooted = !uptime.isEmpty() && Double.parseDouble(uptime) < BOOT_SECONDS;
        return host.isRaspberryPi() && (justBooted || Files.exists(host.path("/run/udev/queue")));
    }

    /** Fails only once no driver is on its way, so that the failure's advice is right. */
    static void await(LinuxHost host, Requirement requirement) throws HardwareException {
        try {
            requirement.check();
        } catch (HardwareException tooSoon) {
            while (mayStillCome(host) && !isMet(requirement)) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
            requirement.check();
        }
    }

    private static boolean isMet(Requirement requirement) {
        try {
            requirement.check();
            return true;
        } catch (HardwareException notYet) {
            return false;
        }
    }
}
