package dev.wallkick.hal.linux;

import dev.wallkick.hal.Controller;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The kernel's list of input devices. Unlike udev's links, it has Bluetooth pads and both of a pair of twins. */
final class ControllerList {
    private static final int HEX = 16;

    private final LinuxHost host;
    private final File[] folders;
    private List<Controller> controllers = List.of();
    private List<String> leftOut = List.of();
    private long readAtStamp = -1;
    private boolean settled;

    ControllerList(LinuxHost host) {
        this.host = host;
        File nodes = host.path("/dev/input").toFile();
        folders = new File[] {nodes, new File(nodes, "by-id"), new File(nodes, "by-path")};
    }

    /** Reads the list only when the folders have changed, and once more, since their times are coarse. */
    List<Controller> apartFrom(List<String> paths) {
        long stamp = 0;
        for (File folder : folders) {
            stamp += folder.lastModified();
        }
        if (stamp != readAtStamp || !settled || !paths.equals(leftOut)) {
            leftOut = paths;
            settled = stamp == readAtStamp;
            readAtStamp = stamp;
            controllers = read(host, paths);
        }
        return controllers;
    }

    static List<Controller> read(LinuxHost host, List<String> exceptPaths) {
        List<Controller> controllers = new ArrayList<>();
        for (String entry : host.read("/proc/bus/input/devices").split("\n\n", -1)) {
            String handlers = " " + after(entry, "\nH: Handlers=", '\n') + " ";
            String node = "/dev/input/event" + after(handlers, " event", ' ');
            if (handlers.contains(" event") && !isAmong(node, exceptPaths, host)) {
                try {
                    controllers.add(describe(node, entry + "\n"));
                } catch (NumberFormatException garbled) {
                    // A name can hold line breaks, and one odd device must not hide the others.
                }
            }
        }
        return List.copyOf(controllers);
    }

    private static Controller describe(String node, String entry) {
        String sysfs = after(entry, "\nS: Sysfs=", '\n');
        return new Controller(
                node,
                Integer.parseInt(sysfs.substring(sysfs.lastIndexOf('t') + 1)),
                after(entry, "\nN: Name=", '\n').replace('"', ' ').strip(),
                Integer.parseUnsignedInt(after(entry, "Vendor=", ' ') + after(entry, "Product=", ' '), HEX),
                after(entry, "\nP: Phys=", '\n'),
                after(entry, "\nU: Uniq=", '\n'),
                bits(after(entry, "\nB: KEY=", '\n')),
                bits(after(entry, "\nB: ABS=", '\n')));
    }

    private static boolean isAmong(String node, List<String> paths, LinuxHost host) {
        for (String path : paths) {
            try {
                if (host.path(path).toRealPath().equals(host.path(node).toRealPath())) {
                    return true;
                }
            } catch (IOException unplugged) {
                // A path that leads nowhere names none of these.
            }
        }
        return false;
    }

    private static String after(String text, String label, char end) {
        int start = text.indexOf(label);
        if (start < 0) {
            return "";
        }
        int stop = text.indexOf(end, start + label.length());
        return text.substring(start + label.length(), stop < 0 ? text.length() : stop);
    }

    /** Words in hexadecimal, the highest first, each as wide as a C long of the process that reads them. */
    private static BitSet bits(String text) {
        int wordBits = Integer.getInteger("sun.arch.data.model", Long.SIZE);
        String[] words = text.isBlank() ? new String[0] : text.strip().split(" ", -1);
        BitSet bits = new BitSet();
        for (int index = 0; index < words.length; index++) {
            long word = Long.parseUnsignedLong(words[words.length - 1 - index], HEX);
            for (int bit = 0; bit < wordBits; bit++) {
                bits.set(index * wordBits + bit, (word >>> bit & 1) != 0);
            }
        }
        return bits;
    }
}
