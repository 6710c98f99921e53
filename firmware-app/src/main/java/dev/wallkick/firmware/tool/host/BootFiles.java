package dev.wallkick.firmware.tool.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The boot partition's text files as lines that can be changed. What is not changed is written back byte for byte. */
final class BootFiles {
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    private final LinuxHost host;
    private final Map<String, String> originals = new HashMap<>();
    private final Map<String, List<String>> lines = new LinkedHashMap<>();

    BootFiles(LinuxHost host) {
        this.host = host;
    }

    /** A file that cannot be read has none. */
    List<String> lines(String file) {
        return lines.computeIfAbsent(file, unread -> new ArrayList<>(originalLines(file)));
    }

    List<String> originalLines(String file) {
        String text = original(file);
        return text.substring(markOf(text).length()).lines().toList();
    }

    List<String> changed() {
        return lines.keySet().stream()
                .filter(file -> !lines(file).equals(originalLines(file)))
                .toList();
    }

    /** Writes nothing unless all can be written. Returns the copies of the old files. */
    List<Path> save() throws IOException {
        for (String file : changed()) {
            if (!Files.isRegularFile(host.path(file))) {
                throw new IOException("There is no " + file + ". Use Raspberry Pi OS Bookworm or later.");
            }
            if (!Files.isWritable(host.path(file))) {
                throw new IOException("You may not write " + file + ". Use sudo; if the card is read-only, first run"
                        + " \"sudo mount -o remount,rw /boot/firmware\".");
            }
        }
        List<Path> copies = new ArrayList<>();
        for (String file : changed()) {
            String old = original(file);
            String lineEnd = old.contains("\r\n") ? "\r\n" : "\n";
            String text = markOf(old) + String.join(lineEnd, lines(file)) + lineEnd;
            BackedUpFile.at(host.path(file)).replace(text.getBytes(ISO_8859_1)).ifPresent(copies::add);
        }
        return copies;
    }

    private String original(String file) {
        return originals.computeIfAbsent(file, unread -> {
            try {
                return Files.readString(host.path(file), ISO_8859_1);
            } catch (IOException absent) {
                return "";
            }
        });
    }

    private static String markOf(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    }
}
