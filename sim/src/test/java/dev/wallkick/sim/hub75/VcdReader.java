package dev.wallkick.sim.hub75;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Plays a value change dump in nanoseconds, with one change to a line. */
final class VcdReader {
    private static final Pattern SIGNAL = Pattern.compile("\\$var wire 1 (\\S+) gpio(\\d+) ");

    private VcdReader() {}

    static void play(String text, Probe probe) {
        if (!text.contains("$timescale 1 ns ")) {
            throw new IllegalArgumentException("The trace is not in nanoseconds.");
        }
        Map<String, Integer> masks = new HashMap<>();
        SIGNAL.matcher(text).results().forEach(name -> masks.put(name.group(1), 1 << Integer.parseInt(name.group(2))));
        long now = -1;
        int high = 0;
        int low = 0;
        for (String line : text.lines().toList()) {
            if (line.startsWith("#")) {
                if (now >= 0) {
                    probe.see(now, high, low);
                }
                now = Long.parseLong(line.substring(1));
            } else if (!line.startsWith("$")) {
                int mask = masks.get(line.substring(1));
                high = line.charAt(0) == '1' ? high | mask : high & ~mask;
                low = line.charAt(0) == '0' ? low | mask : low & ~mask;
            }
        }
        probe.see(now, high, low);
    }
}
