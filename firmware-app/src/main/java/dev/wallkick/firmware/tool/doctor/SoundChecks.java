package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootConfig;
import dev.wallkick.firmware.tool.host.OverlayPins;
import dev.wallkick.firmware.tool.host.SoundCards;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.util.List;

/** The checks of the speaker, and of the PWM hardware that a buzzer, the Pi's jack and a HUB75 server all want. */
final class SoundChecks {
    private static final int PWM_ON_ALT0_UP_TO = 13;
    private static final BootChange NO_ON_BOARD_SOUND = BootChange.set("dtparam=audio=off");
    private static final String OTHER_SPEAKER = "Play through USB or HDMI instead";

    private final LinuxHost host;
    private final SoundSettings sound;
    private final Findings findings;
    private final List<String> cards;
    private final String card;

    SoundChecks(LinuxHost host, SoundSettings sound, Findings findings) {
        this.host = host;
        this.sound = sound;
        this.findings = findings;
        cards = SoundCards.of(host);
        card = SoundCards.namedBy(sound.output());
    }

    void checkSpeaker() {
        if (card.isEmpty() ? !cards.isEmpty() : cards.contains(card)) {
            findings.ok("sound", "there is a sound card for " + sound.output());
        } else {
            findings.warn(
                    "sound",
                    "There is no sound card for " + sound.output() + ", so the speaker is silent.",
                    card.equals(SoundCards.JACK)
                            ? "The jack needs \"dtparam=audio=on\" in /boot/firmware/config.txt."
                            : "Plug it in, or give output a name from \"aplay -L\".");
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
        } else if (cards.contains(SoundCards.JACK)) {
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
