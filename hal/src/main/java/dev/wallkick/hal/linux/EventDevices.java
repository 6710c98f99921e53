package dev.wallkick.hal.linux;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.HardwareException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opens evdev devices, and the FIFOs and files that may stand in for one. */
final class EventDevices implements Resource {
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int FIFO = 0x1000;
    private static final int REGULAR_FILE = 0x8000;

    /** {@code EVIOCGABS(0)}, which fills an {@code input_absinfo}: value, minimum, maximum and three more ints. */
    private static final long READ_FIRST_AXIS = 0x80184540L;

    private static final int AXIS_INFO_INTS = 6;

    private final Map<String, InputStream> newest = new HashMap<>();
    private final Map<String, RareWarning> warnings = new HashMap<>();

    InputStream open(String device) throws HardwareException {
        try {
            InputStream stream = openPath(Path.of(device));
            synchronized (this) {
                newest.put(device, stream);
            }
            return stream;
        } catch (IOException failure) {
            String causeAndFix = explain(device, failure);
            warningFor(device).log(causeAndFix);
            throw new HardwareException(causeAndFix, failure);
        }
    }

    @Nullable
    AxisRange axisRange(String device, int axis) {
        try {
            return hasAxes(device) ? askKernel(device, axis) : null;
        } catch (IOException | LinkageError cannotSay) {
            return null;
        }
    }

    @Override
    public synchronized void close() {
        for (InputStream stream : newest.values()) {
            try {
                stream.close();
            } catch (IOException ignored) {
                // The stream was only read, so nothing is lost.
            }
        }
        newest.clear();
    }

    private synchronized RareWarning warningFor(String device) {
        RareWarning warning = warnings.getOrDefault(device, new RareWarning());
        warnings.put(device, warning);
        return warning;
    }

    private static InputStream openPath(Path path) throws IOException {
        int type = (Integer) Files.getAttribute(path, "unix:mode") & FILE_TYPE_BITS;
        if (!Files.isReadable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        if (type == FIFO) {
            return PatientStream.ofFifo(path);
        }
        return type == REGULAR_FILE ? PatientStream.ofFile(path) : new FileInputStream(path.toFile());
    }

    private static String explain(String device, IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "There is no USB device " + device + ". Plug it in, or name one from \"ls /dev/input/by-id\".";
        }
        return String.valueOf(LinuxHost.refusal(device, "input", failure).getMessage());
    }

    /** Asking sysfs first spares a keyboard or a FIFO the cost of loading JNA. */
    private static boolean hasAxes(String device) throws IOException {
        Path node = Path.of(device).toRealPath();
        String axes = LinuxHost.current().read("/sys/class/input/" + node.getFileName() + "/device/capabilities/abs");
        return node.startsWith("/dev") && !axes.isEmpty() && !axes.equals("0");
    }

    private static @Nullable AxisRange askKernel(String device, int axis) {
        int descriptor = LibC.open(device, LibC.READ_WITHOUT_BLOCKING);
        if (descriptor < 0) {
            return null;
        }
        int[] info = new int[AXIS_INFO_INTS];
        boolean answered = LibC.control(descriptor, READ_FIRST_AXIS + axis, info);
        LibC.close(descriptor);
        int min = info[1];
        int max = info[2];
        return answered && min < max ? new AxisRange(min, max) : null;
    }
}
