package dev.wallkick.hal.linux;

import dev.wallkick.hal.Controller;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.hub75.Gpio;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the machine's own files say about it. Pi4J reports most faults as the same few exceptions, so the cause is
 * looked for here first. Start-up and {@code doctor} ask the same questions and get the same words.
 */
public final class LinuxHost {
    public static final String SPI_BUFFER = "/sys/module/spidev/parameters/bufsiz";

    private static final int DEFAULT_SPI_BUFFER_BYTES = 4096;
    private static final int MAX_FILE_BYTES = 1 << 20;
    private static final int MOST_LINKS = 4;
    private static final int CHUNK_BYTES = 4096;
    private static final int GPIO_CHIPS_TO_TRY = 16;
    private static final String WITHOUT_A_PI =
            "Run this on a Pi. On another machine use the simulator, or a hub75 or ddp display with [usb] buttons.";

    private final Path root;
    private final String architecture;
    private final boolean atHand;

    /** A machine whose files are under {@code root}, with a Java built for {@code architecture}. */
    public LinuxHost(Path root, String architecture) {
        this(root, architecture, true);
    }

    private LinuxHost(Path root, String architecture, boolean atHand) {
        this.atHand = atHand;
        this.root = root;
        this.architecture = architecture;
    }

    public static LinuxHost current() {
        return new LinuxHost(Path.of("/"), System.getProperty("os.arch"));
    }

    /** A machine of which there are only the files. None of its devices is opened. */
    public static LinuxHost filesIn(Path root) {
        return new LinuxHost(root.toAbsolutePath().normalize(), System.getProperty("os.arch"), false);
    }

    /** Whether this program runs on it, and so can ask its kernel and try its devices. */
    public boolean isAtHand() {
        return atHand;
    }

    /** Whether these are a Pi's files without its kernel's, which alone tell of the board and the devices. */
    public boolean isCard() {
        return !atHand
                && model().isEmpty()
                && read("/proc/mounts").isEmpty()
                && Files.isDirectory(path("/boot/firmware"));
    }

    /** Java's name for the processor that it was built for, such as {@code aarch64}. */
    public String architecture() {
        return architecture;
    }

    /** Where one of the machine's absolute paths is. */
    public Path path(String absolute) {
        return root.resolve((atHand ? absolute : followLinks(absolute)).substring(1));
    }

    /** Where a path leads on the machine, whose links may name its own root and never lead out of it. */
    public String followLinks(String absolute) {
        return follow(Path.of(absolute), MOST_LINKS).toString().replace(File.separatorChar, '/');
    }

    private Path follow(Path path, int linksLeft) {
        Path parent = path.getParent();
        if (parent == null) {
            return path;
        }
        Path place = follow(parent, linksLeft).resolve(path.getFileName()).normalize();
        try {
            Path target = Files.readSymbolicLink(root.resolve(place.toString().substring(1)));
            return linksLeft == 0 ? place : follow(place.resolveSibling(target), linksLeft - 1);
        } catch (IOException noLink) {
            return place;
        }
    }

    /** The text of a small file, or nothing if it cannot be read. */
    public String read(String absolute) {
        try (InputStream file = new FileInputStream(path(absolute).toFile())) {
            // Java's own ways to read a whole file seek in it, which not all of the kernel's files allow.
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            byte[] chunk = new byte[CHUNK_BYTES];
            for (int count = file.read(chunk); count >= 0 && text.size() < MAX_FILE_BYTES; count = file.read(chunk)) {
                text.write(chunk, 0, count);
            }
            return text.toString(StandardCharsets.UTF_8).trim();
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** False too unless the date is right, since otherwise a Pi may start earlier than it stopped. */
    public boolean hasChangedSinceBoot(String absolute) {
        String bootSeconds = read("/proc/stat").replaceAll("(?s).*\\bbtime (\\d+).*", "$1");
        long changed = path(absolute).toFile().lastModified() / 1000;
        // A card that was written in another time zone can have files from the future.
        return bootSeconds.matches("\\d{1,12}")
                && changed > Long.parseLong(bootSeconds)
                && changed <= new SystemClock(this, () -> SystemClock.UNKNOWN_ERROR_MICROS).epochSeconds();
    }

    /** Such as {@code Raspberry Pi 4 Model B Rev 1.4}. Empty on a PC. */
    public String model() {
        String model = read("/proc/device-tree/model");
        if (!model.isEmpty()) {
            return model;
        }
        // A container hides the device tree. The Pi's kernel also ends cpuinfo with the model.
        String processors = read("/proc/cpuinfo");
        int start = processors.lastIndexOf("Raspberry Pi");
        return start < 0 ? "" : processors.substring(start).split("\n", 2)[0];
    }

    public boolean isRaspberryPi() {
        return model().startsWith("Raspberry Pi");
    }

    /** 5 for the Pi 5, 500 and Compute Module 5; 4 likewise; 3 for all that are older. */
    public int generation() {
        String board = model().replace("Compute Module ", "");
        if (board.startsWith("Raspberry Pi 5")) {
            return 5;
        }
        return board.startsWith("Raspberry Pi 4") ? 4 : 3;
    }

    /** The longest SPI transfer that the kernel takes. */
    public int spiBufferBytes() {
        try {
            return Integer.parseInt(
                    isCard()
                            ? read("/boot/firmware/cmdline.txt").replaceAll("(?s).*spidev\\.bufsiz=(\\d+).*", "$1")
                            : read(SPI_BUFFER));
        } catch (NumberFormatException unknown) {
            return DEFAULT_SPI_BUFFER_BYTES;
        }
    }

    /** The input devices that are connected now. */
    public List<Controller> controllers() {
        return ControllerList.read(this, List.of());
    }

    /** Whether the buzzer's pin has a PWM channel to play on. */
    public boolean hasPwm(int bcm) {
        return PwmChannel.find(this, bcm) != null;
    }

    /** Fails, with the cause and the fix, unless this SPI device can be opened. */
    public void requireSpi(int bus, int chipSelect) throws HardwareException {
        String device = SpiLink.device(bus, chipSelect);
        IOException failure = tryOpening(device);
        if (failure instanceof NoSuchFileException && !isRaspberryPi()) {
            throw new HardwareException(
                    "The display needs SPI (" + device + "), but this is not a Raspberry Pi. " + WITHOUT_A_PI);
        }
        if (failure instanceof NoSuchFileException) {
            String line = bus == 0 ? "dtparam=spi=on" : "dtoverlay=spi" + bus + "-" + (chipSelect + 1) + "cs";
            throw new HardwareException("SPI is off: there is no " + device + ". Add the line \"" + line
                    + "\" to /boot/firmware/config.txt and reboot.");
        }
        if (failure != null) {
            throw refusal(device, "spi", failure);
        }
    }

    /** Fails, with the cause and the fix, unless the GPIO chips can be opened. */
    public void requireGpio() throws HardwareException {
        if (!isRaspberryPi()) {
            throw new HardwareException("The [gpio] buttons need a Raspberry Pi, and this is not one. " + WITHOUT_A_PI);
        }
        boolean found = false;
        // The header's chip has no fixed number, and Pi4J opens every chip to find it by its label.
        for (int chip = 0; chip < GPIO_CHIPS_TO_TRY; chip++) {
            String device = "/dev/gpiochip" + chip;
            IOException failure = tryOpening(device);
            if (failure != null && !(failure instanceof NoSuchFileException)) {
                throw refusal(device, "gpio", failure);
            }
            found |= failure == null;
        }
        if (!found) {
            throw new HardwareException("There is no /dev/gpiochip device. Use Raspberry Pi OS Bookworm or later, and"
                    + " in a container pass the devices in.");
        }
    }

    /** Fails, with the cause and the fix, unless the GPIO registers can be opened. It maps nothing. */
    public void requireGpioMemory() throws HardwareException {
        if (!isRaspberryPi()) {
            throw new HardwareException("A HUB75 panel is refreshed from a Raspberry Pi's pins, and this is not one."
                    + " Run this on the Pi, or use the simulator.");
        }
        String device = Gpio.of(generation()).device();
        IOException failure = tryOpening(device);
        if (failure instanceof NoSuchFileException) {
            throw new HardwareException("There is no " + device + ". Use Raspberry Pi OS Bookworm or later, and in a"
                    + " container pass the device in.");
        }
        if (failure != null) {
            throw refusal(device, "gpio", failure);
        }
    }

    /** Explains why a device that exists could not be opened. */
    static HardwareException refusal(String device, String group, IOException failure) {
        if (failure instanceof AccessDeniedException) {
            String user = System.getProperty("user.name");
            return new HardwareException(
                    "User " + user + " has no permission to open " + device + ". Run \"sudo usermod -aG " + group + " "
                            + user + "\", then log in again or restart the service.",
                    failure);
        }
        return new HardwareException(
                "Cannot open " + device + ": " + FileFailures.reason(failure) + ". See \"dmesg\" for the driver's"
                        + " account, and run \"wallkick doctor\".",
                failure);
    }

    static HardwareException nativeCodeFailure(LinkageError failure) {
        return new HardwareException(
                "The native code for GPIO and SPI cannot be loaded. Use Raspberry Pi OS Bookworm or later, and see that "
                        + System.getProperty("java.io.tmpdir") + " is writable and not mounted noexec.",
                failure);
    }

    private @Nullable IOException tryOpening(String device) {
        if (!atHand) {
            return Files.exists(path(device)) ? null : new NoSuchFileException(device);
        }
        try {
            FileChannel.open(path(device), StandardOpenOption.READ, StandardOpenOption.WRITE)
                    .close();
            return null;
        } catch (IOException failure) {
            return failure;
        }
    }
}
