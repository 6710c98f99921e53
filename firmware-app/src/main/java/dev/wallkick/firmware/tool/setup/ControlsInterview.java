package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.ScoreboardTable;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.setup.Prompter.BadAnswerException;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbProbe;
import dev.wallkick.hal.input.UsbSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The wizard's questions about each player's buttons. */
final class ControlsInterview implements AutoCloseable {
    private static final List<Button> FIRST_PLAYER = List.of(Button.values());
    private static final List<Button> SECOND_PLAYER = FIRST_PLAYER.stream()
            .filter(button -> button != Button.COIN && button != Button.SERVICE)
            .toList();
    private static final String NONE = "none";

    private final Prompter prompter;
    private final Platform platform;
    private final Path usbFolder;
    private final PairInterview pairing;
    private final Set<Integer> takenPins = new HashSet<>(HeaderPins.SYSTEM);
    private final Map<Integer, Pin> pins = new TreeMap<>();
    private final PressListener<Integer> pinListener;
    private final Map<String, PressListener<UsbControl>> usbListeners = new HashMap<>();
    private final List<UsbProbe> probes = new ArrayList<>();
    private boolean activeHigh;

    ControlsInterview(
            Prompter prompter, Platform platform, Path usbFolder, Set<Integer> displayPins, PairInterview pairing) {
        this.prompter = prompter;
        this.platform = platform;
        this.usbFolder = usbFolder;
        this.pairing = pairing;
        takenPins.addAll(displayPins);
        pinListener = new PressListener<>(prompter, platform.clock(), this::closedPins, HeaderPins::describe);
    }

    void addTo(ConfigText config) throws BadInputException {
        prompter.say("""

                  auto    any gamepad, stick or encoder, by USB or Bluetooth, whenever it is connected
                  gpio    switches that are wired to the Pi's header
                  usb     one device by its name, such as a keyboard
                  phones  no buttons: visitors play on their phones, over your network""");
        if (addPlayer(config, 0, FIRST_PLAYER)) {
            addPlayer(config, 1, SECOND_PLAYER);
        }
    }

    @Override
    public void close() {
        probes.forEach(UsbProbe::close);
    }

    /** Hardware that cannot be opened costs only this question, not the answers before it. */
    private boolean addPlayer(ConfigText config, int player, List<Button> buttons) throws BadInputException {
        while (true) {
            String question = "\nWhere are player " + (player + 1) + "'s buttons?";
            String where = prompter.choose(question, List.of(UsbSettings.AUTO, "gpio", "usb", "phones", NONE));
            try {
                if (where.equals("gpio")) {
                    claimPins();
                    config.addGpio(player, pinListener.learn(buttons), activeHigh);
                } else if (where.equals("usb")) {
                    String device = askDevice();
                    learnUsb(config, player, buttons, device, device);
                } else if (where.equals(UsbSettings.AUTO)) {
                    addAuto(config, player, buttons);
                } else if (where.equals("phones")) {
                    addPhones(config);
                    return false;
                }
                return !where.equals(NONE);
            } catch (IOException unusable) {
                prompter.say("  " + unusable.getMessage());
            }
        }
    }

    /** Phones can take either seat, so there is nothing to ask about the next player. */
    private void addPhones(ConfigText config) throws BadInputException {
        prompter.say("  Phones need the scoreboard's page. With 0.0.0.0:8080 it is on all of this Pi's networks.");
        String listen = prompter.ask("Where should the page listen? (ADDRESS:PORT)", answer -> {
            if (ScoreboardTable.parse(answer) == null) {
                throw new BadAnswerException("Type an IP address and a port, such as 0.0.0.0:8080.");
            }
            return answer;
        });
        config.table("scoreboard", "");
        config.key("listen", listen, "");
        config.key("phones", true, "visitors join by the code on the panel");
    }

    private void claimPins() throws BadInputException, HardwareException {
        if (!pins.isEmpty()) {
            return;
        }
        activeHigh = !prompter.choose("What does a pressed switch join its pin to?", List.of("ground", "3.3v"))
                .equals("ground");
        HardwareException refusal = new HardwareException("The display leaves no pin free. Use a USB encoder.");
        for (int bcm = 0; bcm <= HeaderPins.MAX_BCM; bcm++) {
            try {
                if (!takenPins.contains(bcm)) {
                    pins.put(bcm, platform.pin(bcm, !activeHigh));
                }
            } catch (HardwareException inUse) {
                refusal = inUse;
            }
        }
        if (pins.isEmpty()) {
            throw refusal;
        }
        prompter.say("Listening on GPIO "
                + pins.keySet().stream().map(String::valueOf).collect(Collectors.joining(", ")) + ".");
    }

    private Set<Integer> closedPins() {
        Set<Integer> closed = new HashSet<>();
        pins.forEach((bcm, pin) -> {
            if (pin.isHigh() == activeHigh) {
                closed.add(bcm);
            }
        });
        return closed;
    }

    private void addAuto(ConfigText config, int player, List<Button> buttons) throws BadInputException, IOException {
        pairing.offer();
        List<Controller> pads = padsApartFrom(List.of());
        prompter.list(pads.stream().map(Controller::name).toList());
        if (pads.isEmpty()) {
            prompter.say("  No pad is connected now. One will play as soon as it is plugged in or paired.");
        }
        if (pads.isEmpty() || prompter.confirm("Keep the usual buttons for each kind of pad?")) {
            config.addAnyPad(player);
            return;
        }
        int number = pads.size() == 1
                ? 1
                : prompter.ask("Which one will you press?", answer -> Prompter.number(answer, 1, pads.size()));
        learnUsb(config, player, buttons, UsbSettings.AUTO, pads.get(number - 1).node());
    }

    /** The config names one device, and the maker presses the buttons of the one at this path. */
    private void learnUsb(ConfigText config, int player, List<Button> buttons, String device, String path)
            throws BadInputException, IOException {
        PressListener<UsbControl> listener = usbListeners.get(path);
        if (listener == null) {
            listener = listenTo(path);
            usbListeners.put(path, listener);
        }
        if (device.equals(UsbSettings.AUTO)) {
            // The second player may show their buttons on the first one's pad, and play on another.
            listener.forgetOwners();
        }
        Map<Button, UsbControl> controls = listener.learn(buttons);
        config.addUsb(player, device, controls);
        Scheme scheme = Scheme.forWired(controls.keySet());
        UsbControl hardDrop = controls.get(Button.HARD_DROP);
        boolean upDrops = hardDrop != null
                && (hardDrop.kind() != UsbControl.Kind.KEY || hardDrop.name().endsWith("_up"));
        if (player == 0 && (scheme == Scheme.FOUR_BUTTON || upDrops)) {
            config.addScheme(scheme);
        }
    }

    private PressListener<UsbControl> listenTo(String device) throws IOException {
        // An encoder's keys would be typed as answers unless it were grabbed, but a keyboard is needed for those.
        boolean grab =
                padsApartFrom(List.of(device)).size() < padsApartFrom(List.of()).size();
        // The reader would wait in silence for a device that is absent, forbidden or taken.
        platform.connect(device, grab).close();
        UsbProbe probe = new UsbProbe(device, platform, grab);
        probes.add(probe);
        Thread reader = new Thread(probe, "wallkick-usb");
        reader.setDaemon(true);
        reader.start();
        return new PressListener<>(prompter, platform.clock(), probe::held, UsbControl::name);
    }

    private List<Controller> padsApartFrom(List<String> paths) {
        return platform.controllers(paths).stream()
                .filter(Controller::isForPlay)
                .toList();
    }

    private String askDevice() throws BadInputException, IOException {
        List<String> devices = listDevices();
        prompter.list(devices);
        String choices = devices.isEmpty() ? "none is plugged in, so give its path" : "its number, or a path";
        return prompter.ask("Which device? (" + choices + ")", answer -> {
            if (answer.startsWith("/") && answer.equals(Words.printable(answer))) {
                return answer;
            }
            if (devices.isEmpty()) {
                throw new BadAnswerException("Type a path that starts with /.");
            }
            return devices.get(Prompter.number(answer, 1, devices.size()) - 1);
        });
    }

    private List<String> listDevices() throws IOException {
        if (!Files.isDirectory(usbFolder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(usbFolder)) {
            return entries.filter(entry -> entry.getFileName().toString().contains("event"))
                    .map(Path::toString)
                    .sorted()
                    .toList();
        }
    }
}
