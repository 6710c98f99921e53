package dev.wallkick.hal;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How often a speaker has run dry, which is heard as a click. The running cabinet keeps this in a file for the doctor.
 *
 * @param bufferMillis the buffer that is asked of the device now
 * @param count since the cabinet started
 * @param withThisBuffer those of them since the buffer last grew
 */
public record Underruns(String device, int bufferMillis, int count, int withThisBuffer) {
    public static final String FILE = "/run/wallkick/underruns";
    public static final int FIRST_BUFFER_MILLIS = 20;
    public static final int LAST_BUFFER_MILLIS = 200;

    public static Optional<Underruns> parse(String text) {
        Matcher found = Pattern.compile(
                        "version 1\nbuffer_ms (\\d{1,9})\nunderruns (\\d{1,9})\nwith_this_buffer (\\d{1,9})\ndevice (.*)")
                .matcher(text.strip());
        return found.matches()
                ? Optional.of(new Underruns(
                        found.group(4),
                        Integer.parseInt(found.group(1)),
                        Integer.parseInt(found.group(2)),
                        Integer.parseInt(found.group(3))))
                : Optional.empty();
    }

    public String text() {
        return "version 1\nbuffer_ms " + bufferMillis + "\nunderruns " + count + "\nwith_this_buffer " + withThisBuffer
                + "\ndevice " + device + "\n";
    }
}
