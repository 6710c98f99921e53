package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Json;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One adapter of Linux's Bluetooth service. BlueZ bonds only while a program is its agent, and bluetoothctl is one only
 * when it reads its commands, so one is kept open to be that and to scan. All else goes through busctl, whose JSON no
 * device's name can disturb.
 */
public final class Bluez implements AutoCloseable {
    private static final String BLUETOOTHCTL = "/usr/bin/bluetoothctl";
    private static final String SERVICE = "org.bluez";
    private static final String ADAPTER = "org.bluez.Adapter1";
    private static final String DEVICE = "org.bluez.Device1";
    private static final int MOST_TOKENS = 10_000;

    /** A device that can be paired. It is {@code paired} if this machine has a key that it may since have dropped. */
    public record Pad(String path, String address, String name, boolean paired) {
        /** Until BlueZ has heard a name, it goes by the address. */
        public boolean isNamed() {
            return !name.equals(address.replace(':', '-'));
        }
    }

    private record Reply(List<String> lines, Optional<String> failure) {}

    private final LinuxHost host;
    private final String adapter;
    private final Process agent;

    /** Switches an adapter on and starts to scan, or fails with the cause and the fix. */
    public Bluez(LinuxHost host) throws IOException {
        this.host = host;
        if (!Files.isExecutable(host.path(BLUETOOTHCTL))) {
            throw new HardwareException("BlueZ is not installed. Run \"sudo apt install bluez\".");
        }
        if (!hasAdapter(host)) {
            throw new HardwareException("There is no Bluetooth adapter. Plug in a USB one, or, if the Pi has its own,"
                    + " take dtoverlay=disable-bt out of /boot/firmware/config.txt and reboot.");
        }
        adapter = switchOn();
        List<String> address = read(adapter, ADAPTER, "Address");
        // It ends with its input, and so with this program, however that ends.
        agent = new ProcessBuilder(host.path(BLUETOOTHCTL).toString(), "--agent", "NoInputNoOutput")
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        tellAgent("select " + String.join("", address) + "\nscan on");
    }

    public static boolean hasAdapter(LinuxHost host) {
        return !list(host, "/sys/class/bluetooth").isEmpty();
    }

    public boolean isScanning() throws IOException {
        return read(adapter, ADAPTER, "Discovering").contains("true");
    }

    /** Those that the scan has heard, and that are not connected. */
    public List<Pad> pads() throws IOException {
        List<Pad> pads = new ArrayList<>();
        for (String path : objects(adapter + "/dev_\\w+")) {
            // Only a device that was heard has a signal strength.
            List<String> facts = read(path, DEVICE, "RSSI", "Connected", "Address", "Alias", "Paired", "UUIDs", "Icon");
            if (facts.size() >= 6 && facts.get(1).equals("false") && mayBeAPad(facts.get(facts.size() - 1))) {
                pads.add(new Pad(path, facts.get(2), facts.get(3), facts.get(4).equals("true")));
            }
        }
        return pads;
    }

    /** Some pads pose as keyboards, and some have no icon but list one of the two input services. */
    private static boolean mayBeAPad(String iconOrServices) {
        return iconOrServices.matches("input-(gaming|keyboard)|.*0000(1124|1812)-0000-.*");
    }

    public void forget(Pad pad) throws IOException {
        busctl("call", SERVICE, adapter, ADAPTER, "RemoveDevice", "o", pad.path());
    }

    /** Bonds, trusts and connects it. Returns its lasting address, which some pads tell only once they are bonded. */
    public String pair(Pad pad) throws IOException {
        tellAgent("scan off");
        // Trust comes first, since a pad may call back the moment that it is bonded.
        Optional<String> failure = busctl("set-property", SERVICE, pad.path(), DEVICE, "Trusted", "b", "true")
                .failure();
        if (failure.isEmpty()) {
            failure = busctl("call", SERVICE, pad.path(), DEVICE, "Pair").failure();
        }
        List<String> facts = read(pad.path(), DEVICE, "Address", "Bonded");
        // A BlueZ older than Bookworm's does not say whether it is bonded.
        if (failure.isPresent() || facts.isEmpty() || facts.contains("false")) {
            forget(pad);
            throw new HardwareException(
                    "The pad refused to pair, or did not answer (" + failure.orElse("no key was kept")
                            + "). Switch it off, put it in pairing mode close to the Pi, and try again.");
        }
        // This fails if the pad is already calling. What counts is whether the kernel gets it.
        busctl("call", SERVICE, pad.path(), DEVICE, "Connect");
        return facts.get(0);
    }

    @Override
    public void close() {
        agent.destroy();
    }

    private String switchOn() throws IOException {
        String reason = "BlueZ does not list it";
        for (String path : objects("/org/bluez/hci\\d+")) {
            Optional<String> failure = busctl("set-property", SERVICE, path, ADAPTER, "Powered", "b", "true")
                    .failure();
            if (failure.isEmpty()) {
                return path;
            }
            reason = failure.get();
        }
        for (String radio : list(host, "/sys/class/rfkill")) {
            if (host.read(radio + "/type").equals("bluetooth")
                    && !host.read(radio + "/state").equals("1")) {
                throw new HardwareException("Bluetooth is blocked by rfkill. Run \"sudo rfkill unblock bluetooth\","
                        + " and turn on any switch that the radio has.");
            }
        }
        throw new HardwareException("The Bluetooth adapter could not be switched on (" + reason
                + "). \"journalctl -u bluetooth\" and \"dmesg\" say why.");
    }

    private void tellAgent(String commands) throws HardwareException {
        try {
            agent.getOutputStream().write((commands + "\n").getBytes(StandardCharsets.UTF_8));
            agent.getOutputStream().flush();
        } catch (IOException ended) {
            throw new HardwareException("bluetoothctl has ended. Run it by itself to see why.", ended);
        }
    }

    private List<String> objects(String pattern) throws IOException {
        Reply tree = busctl("--list", "tree", SERVICE);
        // A device that goes in the middle of the listing is a failure too, but a harmless one.
        if (!tree.lines().contains("/org/bluez")) {
            throw new HardwareException("BlueZ is not running. Run \"sudo systemctl enable --now bluetooth\".");
        }
        return tree.lines().stream().filter(path -> path.matches(pattern)).toList();
    }

    /** The properties' values, up to the first that the object lacks. A list's items are joined by spaces. */
    private List<String> read(String path, String kind, String... properties) throws IOException {
        Stream<String> request = Stream.of("--json=short", "get-property", SERVICE, path, kind);
        Reply reply = busctl(Stream.concat(request, Stream.of(properties)).toArray(String[]::new));
        try {
            List<String> values = new ArrayList<>();
            for (String line : reply.lines()) {
                Json data = Json.parse("busctl", 1, line, MOST_TOKENS).members().get("data");
                if (data != null) {
                    List<Json> items = data.shape() == Json.Shape.LIST ? data.children() : List.of(data);
                    values.add(String.join(" ", items.stream().map(Json::text).toList()));
                }
            }
            return values;
        } catch (BadInputException garbled) {
            throw new IOException("busctl's answer is not JSON. Update systemd.", garbled);
        }
    }

    private Reply busctl(String... words) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(host.path("/usr/bin/busctl").toString(), "--timeout=60"));
        command.addAll(List.of(words));
        Process process = new ProcessBuilder(command).start();
        String answer = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String complaint = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (complaint.endsWith("Access denied")) {
            throw new HardwareException("This user has no permission to use Bluetooth. Use sudo.");
        }
        boolean done = process.onExit().join().exitValue() == 0;
        String reason =
                Words.printable(complaint.substring(complaint.indexOf(':') + 1).strip());
        return new Reply(answer.lines().toList(), done ? Optional.empty() : Optional.of(reason));
    }

    private static List<String> list(LinuxHost host, String folder) {
        String[] names = host.path(folder).toFile().list();
        return names == null
                ? List.of()
                : Stream.of(names).map(name -> folder + "/" + name).toList();
    }
}
