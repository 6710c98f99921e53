package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.List;
import java.util.regex.Pattern;

/** The sound cards that the kernel has found. */
public final class SoundCards {
    /** The Pi's own socket, which plays on the same hardware as a buzzer. */
    public static final String JACK = "Headphones";

    private static final Pattern LISTED = Pattern.compile("(?m)^ *\\d+ \\[([\\w-]+) *]");
    private static final Pattern NAMED = Pattern.compile("CARD=([A-Za-z][\\w-]*)");

    private SoundCards() {}

    public static List<String> of(LinuxHost host) {
        return idsIn(LISTED, host.read("/proc/asound/cards"));
    }

    /** The card that an ALSA device's name picks out, or empty if it names none. */
    public static String namedBy(String device) {
        return idsIn(NAMED, device).stream().findFirst().orElse("");
    }

    /** HDMI takes only framed samples, which its default device makes. */
    public static String deviceOn(String card) {
        return (card.startsWith("vc4hdmi") ? "sysdefault" : "plughw") + ":CARD=" + card;
    }

    private static List<String> idsIn(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(card -> card.group(1)).toList();
    }
}
