package dev.wallkick.hal.linux;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.EventStream;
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
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Opens evdev devices, and the FIFOs and files that may stand in for one. */
final class EventDevices implements Resource {
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int FIFO = 0x1000;
    private static final int REGULAR_FILE = 0x8000;

    private final Map<String, EventStream> newest = new HashMap<>();
    private final Map<String, RareWarning> warnings = new ConcurrentHashMap<>();

    EventStream open(String device, boolean grab) throws HardwareException {
        try {
            EventStream stream = openPath(Path.of(device), grab);
            synchronized (this) {
                newest.put(device, stream);
            }
            return stream;
        } catch (IOException failure) {
            String causeAndFix = explain(device, failure);
            warnings.computeIfAbsent(device, first -> new RareWarning()).log(causeAndFix);
            throw new HardwareException(causeAndFix, failure);
        }
    }

    /** Opening a device is slow, so one that is open already is asked. */
    synchronized @Nullable AxisRange axisRange(String device, int axis) {
        if (newest.get(device) instanceof KernelEvents events && events.isOpen()) {
            return events.range(axis);
        }
        try {
            if (!isKernels(Path.of(device))) {
                return null;
            }
            try (KernelEvents events = KernelEvents.open(device, false)) {
                return events.range(axis);
            }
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

    private static EventStream openPath(Path path, boolean grab) throws IOException {
        int type = (Integer) Files.getAttribute(path, "unix:mode") & FILE_TYPE_BITS;
        if (!Files.isReadable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        if (type == FIFO) {
            return new EventStream(WaitingFileStream.ofFifo(path));
        }
        if (type == REGULAR_FILE) {
            return new EventStream(WaitingFileStream.ofFile(path));
        }
        try {
            if (isKernels(path)) {
                return KernelEvents.open(path.toString(), grab);
            }
        } catch (LinkageError noNativeCode) {
            Logger.warn("{} is neither grabbed nor asked for its ranges: {}", path, noNativeCode);
        }
        return new EventStream(new FileInputStream(path.toFile()));
    }

    private static boolean isKernels(Path path) throws IOException {
        return path.toRealPath().toString().startsWith("/dev/input/event");
    }

    private static String explain(String device, IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "There is no USB device " + device + ". Plug it in, or name one from \"ls /dev/input/by-id\".";
        }
        IOException explained =
                failure instanceof HardwareException ? failure : LinuxHost.refusal(device, "input", failure);
        return String.valueOf(explained.getMessage());
    }
}
