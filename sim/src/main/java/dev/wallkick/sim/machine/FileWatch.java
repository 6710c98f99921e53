package dev.wallkick.sim.machine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Notices when files, or the files in folders, are saved. It polls, because that works alike on every system and network
 * drive, for files that do not exist yet, and for editors that save by renaming.
 */
final class FileWatch {
    private final Set<Path> paths;
    private List<String> reported;
    private List<String> lastSeen;

    FileWatch(Collection<Path> paths) {
        this.paths = Set.copyOf(paths);
        reported = look();
        lastSeen = reported;
    }

    /** True once for each change, when it has stood for two polls: a file caught half written is not read. */
    boolean poll() {
        List<String> seen = look();
        boolean settledChange = seen.equals(lastSeen) && !seen.equals(reported);
        lastSeen = seen;
        if (settledChange) {
            reported = seen;
        }
        return settledChange;
    }

    private List<String> look() {
        List<String> stamps = new ArrayList<>();
        for (Path path : paths) {
            try (Stream<Path> files = Files.isDirectory(path) ? Files.list(path) : Stream.of(path)) {
                files.filter(file -> file.equals(path) || !isEditorsOwn(file))
                        .sorted()
                        .forEach(file -> stamps.add(stamp(file)));
            } catch (IOException | UncheckedIOException unreadable) {
                stamps.add(path + " unreadable");
            }
        }
        return stamps;
    }

    /** Swap and backup files change with every key that is typed. */
    private static boolean isEditorsOwn(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") || name.startsWith("#") || name.endsWith("~");
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + facts.size() + " " + facts.lastModifiedTime() + " " + facts.fileKey();
        } catch (IOException absent) {
            return file + " absent";
        }
    }
}
