package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The checks of what the cabinet must be let into: groups and the state folder. They change nothing. */
record AccessChecks(LinuxHost host, Findings findings) {
    private static final String SERVICE_USER = "wallkick";
    private static final String INSTALLED_STATE = "/var/lib/wallkick";
    private static final long LEAST_FREE_BYTES = 16 << 20;

    private record Mount(String point, String type, String options) {
        boolean isReadOnly() {
            return List.of(options.split(",", -1)).contains("ro");
        }
    }

    /** The other checks open each device as the person at the keyboard, who is often root. The service is not. */
    void checkServiceGroups(List<String> needed) {
        if (needed.isEmpty() || !hasServiceUser()) {
            return;
        }
        List<String> missing = new ArrayList<>();
        List<String> unlisted = new ArrayList<>(needed);
        for (String entry : host.read("/etc/group").lines().toList()) {
            String[] fields = entry.split(":", -1);
            List<String> members = List.of(fields[fields.length - 1].split(",", -1));
            if (unlisted.remove(fields[0]) && !members.contains(SERVICE_USER)) {
                missing.add(fields[0]);
            }
        }
        if (missing.isEmpty() && !unlisted.isEmpty()) {
            findings.unchecked("permissions", "/etc/group has no " + String.join(" or ", unlisted));
        } else if (missing.isEmpty()) {
            findings.ok("permissions", "the service's user is in the groups that it needs");
        } else {
            findings.fail(
                    "permissions",
                    "The service's user is not in " + String.join(" or ", missing) + ".",
                    "Run \"sudo usermod -aG " + String.join(",", missing) + " " + SERVICE_USER
                            + "\", then restart the service.");
        }
    }

    boolean isHeldByRunningCabinet(Path state) {
        return FolderStorage.isInUse(host.path(absolute(state)));
    }

    void checkState(Path state, Clock clock) {
        String name = absolute(state);
        Path folder = host.path(name);
        Path nearest = nearestExisting(folder);
        Mount mount = mountOf(host.followLinks(name));
        boolean forService = name.equals(INSTALLED_STATE) && hasServiceUser();
        String owner = forService ? SERVICE_USER : System.getProperty("user.name");
        String lost = ", so no score is kept.";
        if (!Files.isDirectory(nearest)) {
            findings.fail("state", "A file stands where " + name + " should be" + lost, "Move it, or give --state.");
        } else if (mount.isReadOnly()) {
            findings.fail(
                    "state",
                    name + " is on a read-only file system" + lost,
                    "Run \"sudo mount -o remount,rw " + mount.point() + "\", or keep it on a partition of its own.");
        } else if (forService
                ? !withDatabases(folder).allMatch(this::isWritableByService)
                : !Files.isWritable(nearest) || !withDatabases(folder).allMatch(Files::isWritable)) {
            findings.fail(
                    "state",
                    owner + " cannot write to " + name + lost,
                    name.equals(INSTALLED_STATE)
                            ? "Run \"sudo mkdir -p " + name + " && sudo chown -R " + owner + ": " + name
                                    + " && sudo chmod -R u+w " + name + "\"."
                            : "Give --state a folder of " + owner + "'s own.");
        } else {
            checkMedium(name, nearest, mount.type(), owner);
        }
        if (Files.isDirectory(folder)) {
            checkScores(name, folder, clock);
        }
    }

    private void checkScores(String name, Path folder, Clock clock) {
        try (Archive archive = Archive.open(FolderStorage.readOnly(folder), file -> name + "/" + file, clock)) {
            archive.queries().forEachGame(false, game -> {});
            archive.requireSoundCopy();
            archive.warnings().forEach(warning -> findings.warn("scores", warning));
            findings.ok("scores", "games that can be read: " + archive.queries().games());
        } catch (IOException | BadInputException unreadable) {
            findings.fail("scores", String.valueOf(unreadable.getMessage()), "See \"Faults\" in docs/operator.md.");
        }
    }

    /** A database is written in place, so a copy that root has put there stops the saves. */
    private static Stream<Path> withDatabases(Path folder) {
        return Stream.of("", "scores-a.db", "scores-b.db", ".turn")
                .map(folder::resolve)
                .filter(Files::exists);
    }

    private void checkMedium(String name, Path nearest, String fileSystem, String owner) {
        if (fileSystem.equals("tmpfs") || (fileSystem.equals("overlay") && host.isRaspberryPi())) {
            findings.warn(
                    "state",
                    name + " is kept in memory (" + fileSystem + "), so scores are lost at each reboot.",
                    "Mount a partition there. Under the read-only overlay, also put \"overlayroot=tmpfs:recurse=0\""
                            + " in /boot/firmware/cmdline.txt.");
        } else if (nearest.toFile().getUsableSpace() < LEAST_FREE_BYTES) {
            findings.warn(
                    "state",
                    "The disk under " + name + " is all but full.",
                    "Run \"sudo apt clean && sudo journalctl --vacuum-size=20M\".");
        } else if (owner.equals(SERVICE_USER) && !nearest.equals(host.path(name))) {
            findings.unchecked("state", "the service will make " + name + " when it first starts");
        } else if (fileSystem.isEmpty()) {
            findings.unchecked("state", owner + " can write " + name + ", but no mount says whether it lasts");
        } else {
            findings.ok("state", name + " can be written by " + owner);
        }
    }

    private Mount mountOf(String path) {
        Mount innermost = new Mount("/", "", "");
        for (String line : host.read("/proc/mounts").lines().toList()) {
            String[] fields = line.split(" ", -1);
            if (fields.length > 3 && isUnder(path, fields[1]) && isUnder(fields[1], innermost.point())) {
                innermost = new Mount(fields[1], fields[2], fields[3]);
            }
        }
        return innermost;
    }

    private static boolean isUnder(String path, String folder) {
        return folder.equals("/") || (path + "/").startsWith(folder + "/");
    }

    private static Path nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path : nearestExisting(parent);
    }

    /** Goes by the number, since this machine may have another name for it. */
    private boolean isWritableByService(Path file) {
        try {
            String entry = SERVICE_USER + ":[^:]*:" + Files.getAttribute(file, "unix:uid") + ":.*";
            return host.read("/etc/passwd").lines().anyMatch(user -> user.matches(entry))
                    && Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE);
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }

    private boolean hasServiceUser() {
        return host.read("/etc/passwd").lines().anyMatch(user -> user.startsWith(SERVICE_USER + ":"));
    }

    private static String absolute(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }
}
