package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files and folders that a config names. Their paths start from the config's own folder. */
final class NamedFiles {
    private static final int MAX_FILES_IN_FOLDER = 100;

    private final Path config;
    private final Function<String, Path> machine;
    private final Set<Path> watched = new LinkedHashSet<>();
    private final List<String> skipped = new ArrayList<>();

    NamedFiles(Path config, Function<String, Path> machine) {
        this.machine = machine;
        this.config = config;
    }

    /** The path that a key gives, which need not exist. It is listed in full, so that the listing works anywhere. */
    @Nullable
    Path path(Key key) {
        return path(key, Path::of);
    }

    private @Nullable Path path(Key key, Function<String, Path> machine) {
        String typed = key.text();
        if (typed == null) {
            return null;
        }
        try {
            Path path = typed.startsWith("/") ? machine.apply(typed) : config.resolveSibling(typed);
            key.settle(path.toAbsolutePath().toString());
            return path;
        } catch (InvalidPathException invalid) {
            key.reject(
                    Words.quote(typed) + " cannot be a path here",
                    "Use plain letters, digits and / in it, or start Java with LC_ALL=C.UTF-8");
            return null;
        }
    }

    /** The file that a key gives, if it is there. A pipe or a device would keep the cabinet from starting. */
    @Nullable
    Path file(Key key) {
        Path file = path(key, machine);
        if (file == null) {
            return null;
        }
        watch(file);
        if (!Files.isRegularFile(file)) {
            rejectAbsent(key, file, "file");
            return null;
        }
        return file;
    }

    /** The files of one kind in the folder that a key gives, by name. Hidden files are editors' and systems' own. */
    List<Path> filesIn(Key key, String extension) {
        Path folder = path(key, machine);
        if (folder == null) {
            return List.of();
        }
        watch(folder);
        if (!Files.isDirectory(folder)) {
            rejectAbsent(key, folder, "folder");
            return List.of();
        }
        List<Path> found = new ArrayList<>();
        List<Path> misnamed = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
                if (name.endsWith(extension) && !name.startsWith(".") && Files.isRegularFile(entry)) {
                    found.add(entry);
                } else if (isMisnamed(name, extension) && misnamed.size() < MAX_FILES_IN_FOLDER) {
                    misnamed.add(entry);
                }
                if (found.size() > MAX_FILES_IN_FOLDER) {
                    key.reject(
                            "the folder holds more than " + MAX_FILES_IN_FOLDER + " " + extension + " files",
                            "Move some elsewhere");
                    return List.of();
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            key.reject("the folder " + folder + " cannot be read", "Allow it with chmod a+rx");
        }
        Collections.sort(misnamed);
        for (Path file : misnamed) {
            skip(Problems.ofFile(
                    file.toString(),
                    "its name does not end in " + extension,
                    "Rename it, with file extensions on show"));
        }
        Collections.sort(found);
        found.forEach(this::watch);
        return found;
    }

    /** An editor adds its own extension unseen, and people misspell ours. A backup is meant to be passed over. */
    private static boolean isMisnamed(String name, String extension) {
        String last = name.substring(Math.max(0, name.lastIndexOf('.')));
        boolean backup = name.endsWith("~")
                || List.of(".bak", ".old", ".orig", ".off", ".save", ".swp").contains(last);
        boolean near = last.startsWith(".")
                && last.length() >= extension.length() - 1
                && Words.nearest(last, List.of(extension)) != null;
        return !name.startsWith(".")
                && !backup
                && !name.endsWith(extension)
                && (name.endsWith(extension + last) || near);
    }

    /** Notes a bad file that the cabinet can do without. */
    void skip(BadInputException refusal) {
        Collections.addAll(skipped, refusal.getMessage().split("\n", -1));
    }

    void watch(Path file) {
        watched.add(file.toAbsolutePath());
    }

    List<Path> watched() {
        return List.copyOf(watched);
    }

    List<String> skipped() {
        return List.copyOf(skipped);
    }

    private static void rejectAbsent(Key key, Path path, String kind) {
        if (Files.exists(path)) {
            key.reject(path + " is not a " + kind, "Name a " + kind);
        } else {
            key.reject("there is no " + kind + " " + path, "Give its path from the config's folder, or in full");
        }
    }
}
