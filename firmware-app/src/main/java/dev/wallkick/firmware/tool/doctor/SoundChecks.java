package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.sound.I2sBoard;
import dev.wallkick.firmware.sound.SoundDevice;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootConfig;
import dev.wallkick.firmware.tool.host.OverlayPins;
import dev.wallkick.firmware.tool.host.SoundCards;
import dev.wallkick.hal.Underruns;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The checks of the speaker, and of the PWM hardware that a buzzer, the Pi's jack and a HUB75 server all want. */
final class SoundChecks {
    private static final int PWM_ON_ALT0_UP_TO = 13;
    private static final BootChange NO_ON_BOARD_SOUND = BootChange.set("dtparam=audio=off");
    private static final String OTHER_SPEAKER = "Play through USB or HDMI instead";
    private static final String PICK_ANOTHER = "Plug it in, or give output a name from \"aplay -L\".";

    private final LinuxHost host;
    private final SoundSettings sound;
    private final Findings findings;
    private final Map<Integer, String> cards;
    private final SoundDevice device;

    /** The speaker's card by its name, where that is known. */
    private final String card;

    SoundChecks(LinuxHost host, SoundSettings sound, Findings findings) {
        this.host = host;
        this.sound = sound;
        this.findings = findings;
        cards = SoundCards.of(host);
        device = SoundDevice.of(sound.output());
        card = device.isByNumber() ? cards.getOrDefault(Integer.valueOf(device.card()), device.card()) : device.card();
    }

    void checkSpeaker() {
        String output = sound.output();
        if (card.isEmpty() && !output.matches("(plug)?hw|(sys)?default")) {
            findings.unchecked("sound", output + " names no card");
        } else if (card.isEmpty() ? cards.isEmpty() : !cards.containsValue(card)) {
            if (!lacksOverlay()) {
                findings.warn(
                        "sound",
                        "There is no sound card for " + output + ", so the speaker is silent.",
                        card.equals(SoundCards.JACK)
                                ? "The jack needs \"dtparam=audio=on\" in /boot/firmware/config.txt."
                                : PICK_ANOTHER);
            }
        } else if (cannotPlay()) {
            findings.warn("sound", card + " has no device " + device.number() + " that plays.", PICK_ANOTHER);
        } else if (device.isByNumber()) {
            findings.warn(
                    "sound",
                    "Card " + device.card() + " is " + card + " now, but a card's number can change at any boot.",
                    "Write output = \"" + SoundCards.deviceOn(card)
                            + (device.number() > 0 ? ",DEV=" + device.number() : "") + "\".");
        } else {
            findings.ok("sound", "there is a sound card for " + output);
        }
        Underruns.parse(host.read(Underruns.FILE))
                .filter(measured -> measured.device().equals(output))
                .ifPresentOrElse(
                        this::judge, () -> findings.unchecked("underruns", "the service has not played on it yet"));
    }

    void checkOverlay() {
        if (lacksOverlay()) {
            findings.warn(
                    "sound",
                    "The I2S board has no overlay, so the speaker is silent.",
                    List.of(BootChange.set(
                            Objects.requireNonNull(I2sBoard.of(sound.output())).overlay())));
        }
    }

    /** A HAT needs no line, since it names its own overlay. */
    private boolean lacksOverlay() {
        I2sBoard board = I2sBoard.of(sound.output());
        BootConfig boot = new BootConfig(host);
        return board != null
                && (host.isRaspberryPi() || host.isCard())
                && !cards.containsValue(card)
                && Stream.concat(OverlayPins.of(boot).values().stream(), OverlayPins.unknown(boot).stream())
                        .noneMatch(board::isMadeBy);
    }

    /** As with a microphone, which is a card too. */
    private boolean cannotPlay() {
        String devices = host.read("/proc/asound/pcm");
        return device.number() >= 0
                && !devices.isEmpty()
                && cards.entrySet().stream()
                        .filter(listed -> listed.getValue().equals(card))
                        .map(listed -> "0*" + listed.getKey() + "-0*" + device.number() + ":.*: playback .*")
                        .anyMatch(form -> devices.lines().noneMatch(line -> line.matches(form)));
    }

    private void judge(Underruns measured) {
        String buffer = "a buffer of " + measured.bufferMillis() + " ms";
        if (measured.bufferMillis() >= Underruns.LAST_BUFFER_MILLIS && measured.withThisBuffer() > 1) {
            findings.warn(
                    "underruns",
                    "The speaker has run dry " + measured.withThisBuffer() + " times even with " + buffer + ".",
                    "Stop whatever else keeps this machine busy, or use another sound card.");
        } else {
            int before = measured.count() - measured.withThisBuffer();
            findings.ok(
                    "underruns",
                    measured.withThisBuffer() + " with " + buffer
                            + (before == 0 ? "" : ", which grew to that after " + before));
        }
    }

    /** A pin that something else has taken is left to {@link PinChecks}. */
    void checkBuzzer() {
        int pin = sound.pin();
        String line = OverlayPins.of(new BootConfig(host)).get(pin);
        // The overlay's default function suits only the higher pins.
        boolean routed = line != null
                && line.startsWith("dtoverlay=pwm")
                && (pin > PWM_ON_ALT0_UP_TO || line.matches(".*func2?=4.*"));
        if (routed && host.isCard()) {
            findings.ok("sound", "the boot files have " + line);
        } else if (routed && host.hasPwm(pin)) {
            findings.ok("sound", "the buzzer has PWM on " + HeaderPins.describe(pin));
        } else if (line == null || line.startsWith("dtoverlay=pwm")) {
            findings.warn(
                    "sound",
                    HeaderPins.describe(pin) + " has no PWM signal, so the game is silent.",
                    List.of(BootChange.set(
                            "dtoverlay=pwm,pin=" + pin + ",func=" + (pin <= PWM_ON_ALT0_UP_TO ? 4 : 2))));
        }
        // The driver stays loaded when its card is off, so the card is what counts.
        String clash = "On-board sound can take the PWM hardware from the buzzer.";
        if (card.equals(SoundCards.JACK)) {
            findings.warn("sound", clash, OTHER_SPEAKER + ", or remove buzzer from [sound].");
        } else if (cards.containsValue(SoundCards.JACK)) {
            findings.warn("sound", clash, List.of(NO_ON_BOARD_SOUND));
        }
    }

    /** The server looks for the sound driver itself, so switching its card off is not enough. */
    void checkBesideHub75(Connection connection) {
        boolean clashes = Hub75Server.needsPwm(connection.board());
        boolean loaded = host.read("/proc/modules").lines().anyMatch(module -> module.startsWith("snd_bcm2835 "));
        String cause = "On-board sound (snd_bcm2835) is loaded, and the HUB75 server will not start beside it";
        if (loaded && clashes && card.equals(SoundCards.JACK)) {
            findings.fail("sound", cause + ".", OTHER_SPEAKER + ", and run this again.");
        } else if (loaded && clashes) {
            findings.fail(
                    "sound",
                    cause + ".",
                    List.of(NO_ON_BOARD_SOUND, BootChange.kernel("modprobe.blacklist=snd_bcm2835")));
        } else if (loaded && connection.board() == Hub75Board.NONE && connection.isThisMachine()) {
            findings.warn(
                    "sound",
                    cause + " on some boards.",
                    "Name the board in [display], such as board = \"adafruit-hat\".");
        }
        if (clashes && sound.pin() != SoundSettings.NO_BUZZER) {
            findings.warn(
                    "sound",
                    "On this board the HUB75 server needs the PWM hardware that the buzzer plays on.",
                    "Remove buzzer from [sound].");
        }
    }
}
