package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.input.PadLayouts;
import dev.wallkick.hal.input.TaughtButtons;
import dev.wallkick.hal.input.Teaching;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The checks of {@code [usb]}, with a line for each thing with keys that the kernel has.
 *
 * @param taught gives the answers that are kept for a model
 */
record PadChecks(LinuxHost host, Findings findings, UnaryOperator<String> taught) {
    /** Reads the state folder once. Its damage is for the check of the scores to report. */
    static UnaryOperator<String> taughtIn(Path folder, Clock clock) {
        Map<String, String> answers = readAnswers(folder, clock);
        return model -> answers.getOrDefault(model, "");
    }

    private static Map<String, String> readAnswers(Path folder, Clock clock) {
        try (Archive archive = Archive.open(FolderStorage.readOnly(folder), file -> file, clock)) {
            return archive.notes(Teaching.TOPIC);
        } catch (IOException | BadInputException unreadable) {
            return Map.of();
        }
    }

    void check(List<UsbSettings> players) {
        List<String> named = players.stream()
                .filter(usb -> !usb.isAuto())
                .map(UsbSettings::device)
                .distinct()
                .toList();
        named.forEach(device -> checkAccess(device, device));
        UsbSettings auto =
                players.stream().filter(UsbSettings::isAuto).findFirst().orElse(null);
        boolean anyPad = false;
        for (Controller device : host.controllers()) {
            if (named.stream().anyMatch(path -> leadsTo(path, device))) {
                continue;
            }
            if (auto != null && device.isForPlay()) {
                anyPad = true;
                checkAccess(device.node(), device.name() + " (" + lastingPath(device) + ")");
                checkButtons(device, auto);
            } else if (!device.keys().isEmpty()) {
                findings.ok(
                        "USB",
                        device.name() + " (" + lastingPath(device) + ") is not used"
                                + (lastingPath(device).equals(device.node()) ? ", and has no path that lasts" : ""));
            }
        }
        if (auto != null && !anyPad) {
            // A pad may be switched on later.
            findings.warn(
                    "USB",
                    "No pad or encoder is connected.",
                    "Plug one in, or run \"sudo wallkick pair\"" + orNameAnother());
        }
    }

    private void checkButtons(Controller pad, UsbSettings auto) {
        String name = pad.name() + " (" + pad.ids() + ")";
        switch (PadLayouts.standing(pad, taught.apply(TaughtButtons.modelOf(pad)), auto)) {
            case KNOWN -> findings.ok("pad", name + " is known");
            case TAUGHT -> findings.ok("pad", name + " is taught");
            case GUESSED ->
                findings.warn(
                        "pad",
                        name + " is guessed, so some of its buttons may be wrong or dead.",
                        "Press it while the cabinet shows its title, or choose PADS in the service menu.");
        }
    }

    private void checkAccess(String device, String name) {
        Path path = host.path(device);
        if (!Files.exists(path)) {
            findings.fail("USB", "There is no " + device + ".", "Plug it in" + orNameAnother());
        } else if (isOldJoystickNode(path) || Files.isDirectory(path)) {
            findings.fail("USB", device + " does not give evdev records.", "Use its event device" + orNameAnother());
        } else if (!Files.isReadable(path)) {
            findings.fail(
                    "USB",
                    "This user has no permission to read " + device + ".",
                    "Run \"sudo usermod -aG input " + System.getProperty("user.name") + "\", then log in again.");
        } else {
            findings.ok("USB", name + " can be read");
        }
    }

    private static boolean isOldJoystickNode(Path path) {
        try {
            return String.valueOf(path.toRealPath().getFileName()).matches("(js|mouse|hidraw)\\d+");
        } catch (IOException noName) {
            return false;
        }
    }

    private String orNameAnother() {
        List<String> paths = new ArrayList<>(links("by-id"));
        for (Controller device : host.controllers()) {
            String path = lastingPath(device);
            if (!device.keys().isEmpty() && !paths.contains(path) && !path.equals(device.node())) {
                paths.add(path);
            }
        }
        return paths.isEmpty() ? "." : ", or set device to one of these: " + String.join(" ", paths);
    }

    /** A HAT, or the second of two twins, has a link only by its socket. A Bluetooth pad has none, and needs auto. */
    private String lastingPath(Controller device) {
        return Stream.concat(links("by-id").stream(), links("by-path").stream())
                .filter(link -> leadsTo(link, device))
                .findFirst()
                .orElse(device.node());
    }

    private boolean leadsTo(String path, Controller device) {
        try {
            return Files.isSameFile(host.path(path), host.path(device.node()));
        } catch (IOException leadsNowhere) {
            return false;
        }
    }

    private List<String> links(String kind) {
        String folder = "/dev/input/" + kind;
        try (Stream<Path> links = Files.list(host.path(folder))) {
            return links.map(link -> folder + "/" + link.getFileName())
                    .filter(name -> name.contains("-event"))
                    .sorted()
                    .toList();
        } catch (IOException noneAtAll) {
            return List.of();
        }
    }
}
