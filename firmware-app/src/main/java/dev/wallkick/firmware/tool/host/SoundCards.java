package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.linux.LinuxHost;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The sound cards that the kernel has found. */
public final class SoundCards {
    /** The Pi's own socket, which plays on the same hardware as a buzzer. */
    public static final String JACK = "Headphones";

    private static final Pattern LISTED = Pattern.compile("(?m)^ *(\\d{1,2}) \\[([\\w-]+) *]");

    private SoundCards() {}

    /** Their names, by their numbers. */
    public static Map<Integer, String> of(LinuxHost host) {
        Map<Integer, String> cards = new TreeMap<>();
        LISTED.matcher(host.read("/proc/asound/cards"))
                .results()
                .forEach(card -> cards.put(Integer.parseInt(card.group(1)), card.group(2)));
        return cards;
    }

    /** HDMI takes only framed samples, which its default device makes. */
    public static String deviceOn(String card) {
        return (card.startsWith("vc4hdmi") ? "sysdefault" : "plughw") + ":CARD=" + card;
    }
}
