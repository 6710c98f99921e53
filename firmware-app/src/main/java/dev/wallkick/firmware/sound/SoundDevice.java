package dev.wallkick.firmware.sound;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an ALSA device's name picks out.
 *
 * @param card its name or number, or empty if the device names none
 * @param number the device on that card, or -1 if the name leaves that to ALSA
 */
public record SoundDevice(String card, int number) {
    /** ALSA's own devices whose first argument is a card, alone or inside a wrapper such as {@code plug:}. */
    private static final String ON_A_CARD =
            "(?:^|[:=])(hw|plughw|default|sysdefault|dmix|front|rear|hdmi|iec958|spdif|surround\\d+):(.+)";

    public static SoundDevice of(String name) {
        String plain = name.replaceAll("[\"'{}]", "")
                .replaceAll("\\s*([:,=])\\s*", "$1")
                .replaceAll("\\b(CARD|DEV|SLAVE)\\s+", "$1=")
                .strip();
        Matcher found = Pattern.compile(ON_A_CARD).matcher(plain);
        if (!found.find()) {
            return new SoundDevice(argument(plain.replace(':', ','), "CARD", -1), -1);
        }
        String number = argument(found.group(2), "DEV", 1);
        int given = number.matches("\\d{1,2}") ? Integer.parseInt(number) : 0;
        return new SoundDevice(
                argument(found.group(2), "CARD", 0), found.group(1).endsWith("hw") ? given : -1);
    }

    /** The kernel numbers cards in the order in which it finds them. */
    public boolean isByNumber() {
        return card.matches("\\d{1,2}");
    }

    /** Arguments go by name or by place. */
    private static String argument(String list, String name, int place) {
        String[] arguments = list.split("[,;\\s]+", -1);
        for (String argument : arguments) {
            if (argument.startsWith(name + "=")) {
                return argument.substring(name.length() + 1);
            }
        }
        return place >= 0 && place < arguments.length && !arguments[place].contains("=") ? arguments[place] : "";
    }
}
