import com.sun.management.ThreadMXBean;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.lang.management.ManagementFactory;

/** Prints the bytes that one read of a real pin allocates. */
class PinGarbage {
    private static final int READS = 20_000;

    public static void main(String[] args) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            Pin pin = platform.pin(5, true);
            pin.isHigh();
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int read = 0; read < READS; read++) {
                pin.isHigh();
            }
            System.out.println((double) (threads.getCurrentThreadAllocatedBytes() - before) / READS);
        }
    }
}
