package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.host.BootChange.Kind;
import dev.wallkick.firmware.tool.host.BootConfig.Line;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What some changes would do to the boot files. It is empty where the files say so already. */
public final class BootEdit {
    /** Holds the edits that are not yet in force. The folder is in memory, so a reboot removes it. */
    private static final String PENDING = "/run/wallkick-reboot-needed";

    private static final String HEADING = "# Added by Wallkick";
    private static final String ALL_BOARDS = "[all]";

    private final LinuxHost host;
    private final BootFiles files;
    private final List<String> forAll = new ArrayList<>();
    private final List<String> forBoard = new ArrayList<>();

    public BootEdit(LinuxHost host, List<BootChange> changes) {
        this.host = host;
        files = new BootFiles(host);
        changes.stream().distinct().forEach(this::make);
        append();
    }

    /** The edits made since the Pi started, as {@link #describe} gave them. */
    public static String pending(LinuxHost host) {
        return host.read(PENDING);
    }

    public boolean isEmpty() {
        return files.changed().isEmpty();
    }

    /** Each file's name, then its lines that go and come. */
    public String describe() {
        List<String> report = new ArrayList<>();
        for (String file : files.changed()) {
            report.add(file);
            List<String> before = files.originalLines(file);
            List<String> after = files.lines(file);
            for (int index = 0; index < after.size(); index++) {
                if (index >= before.size()) {
                    report.add("  + " + after.get(index));
                } else if (!before.get(index).equals(after.get(index))) {
                    report.add("  - " + before.get(index));
                    report.add("  + " + after.get(index));
                }
            }
        }
        return report.stream().map(Words::printable).collect(Collectors.joining("\n"));
    }

    /** Writes the files, and returns a sentence that says where the old ones are. */
    public String apply() throws IOException {
        List<Path> copies = files.save();
        if (!host.isCard()) {
            Files.createDirectories(host.path("/run"));
            Files.writeString(host.path(PENDING), pending(host) + "\n" + describe());
            // The service reads it, whatever the umask of whoever wrote it.
            host.path(PENDING).toFile().setReadable(true, false);
        }
        return "Done. To undo it, put back "
                + copies.stream().map(Path::toString).collect(Collectors.joining(" and ")) + ".";
    }

    private void make(BootChange change) {
        String[] keyAndValue = change.text().split("=", 2);
        String key = keyAndValue[0];
        String value = keyAndValue[1];
        if (change.kind() == Kind.KERNEL) {
            addKernelWord(key, change.text());
        } else if (key.equals(BootConfig.PARAMETER)) {
            setParameter(BootConfig.subjectOf(value), change.kind() != Kind.REMOVE && value.endsWith("=on"));
        } else if (change.kind() == Kind.REMOVE) {
            commentOut(key, value::equals);
        } else {
            // Other overlays are no rivals of this one.
            boolean overlay = key.equals(BootConfig.OVERLAY);
            commentOut(
                    key,
                    old -> !old.equals(value)
                            && (!overlay || BootConfig.subjectOf(old).equals(BootConfig.subjectOf(value))));
            if (change.kind() == Kind.SET_FOR_BOARD) {
                boot().doubtful().stream()
                        .filter(line -> line.key().equals(key) && !line.value().equals(value))
                        .forEach(this::commentOut);
            }
            if (linesOf(key).stream().map(Line::value).noneMatch(value::equals)) {
                (change.kind() == Kind.SET ? forAll : forBoard).add(change.text());
            }
        }
    }

    /** A parameter is changed where it stands, since at the end of the file it could go to an overlay instead. */
    private void setParameter(String name, boolean on) {
        String wanted = name + (on ? "=on" : "=off");
        if (!boot().isGiven(name)) {
            forAll.add(0, BootConfig.PARAMETER + "=" + wanted);
        } else if (boot().isOn(name) != on) {
            for (Line line : linesOf(BootConfig.PARAMETER)) {
                List<String> lines = files.lines(line.file());
                lines.set(
                        line.index(),
                        lines.get(line.index()).replaceAll("([=,]\\s*)" + name + "\\b(\\s*=\\s*\\w*)?", "$1" + wanted));
            }
        }
    }

    private void commentOut(String key, Predicate<String> value) {
        linesOf(key).stream().filter(line -> value.test(line.value())).forEach(this::commentOut);
    }

    private void commentOut(Line line) {
        List<String> lines = files.lines(line.file());
        lines.set(line.index(), "#" + lines.get(line.index()));
    }

    /** The kernel reads only the first line. Blacklists add up, while a later size replaces an earlier one. */
    private void addKernelWord(String key, String word) {
        List<String> lines = files.lines(BootChange.COMMAND_LINE);
        if (lines.isEmpty()) {
            lines.add("");
        }
        List<String> words = new ArrayList<>(List.of(lines.get(0).strip().split(" +", -1)));
        if (!words.contains(word)) {
            words.removeIf(old -> old.startsWith(key + "=") && !key.endsWith("blacklist"));
            words.add(word);
            lines.set(0, String.join(" ", words));
        }
    }

    private void append() {
        if (forAll.isEmpty() && forBoard.isEmpty()) {
            return;
        }
        BootConfig boot = boot();
        List<String> lines = files.lines(BootConfig.FILE);
        lines.addAll(List.of("", HEADING, ALL_BOARDS));
        if (!boot.overlayInScope().isEmpty()
                && forAll.stream().anyMatch(line -> line.startsWith(BootConfig.PARAMETER))) {
            // An overlay with no name ends the scope of the one before.
            lines.add(BootConfig.OVERLAY + "=");
        }
        lines.addAll(forAll);
        if (!forBoard.isEmpty()) {
            lines.add(boot.familyFilter());
            lines.addAll(forBoard);
            lines.add(ALL_BOARDS);
        }
    }

    private List<Line> linesOf(String key) {
        return boot().lines().stream().filter(line -> line.key().equals(key)).toList();
    }

    private BootConfig boot() {
        return new BootConfig(host, files);
    }
}
