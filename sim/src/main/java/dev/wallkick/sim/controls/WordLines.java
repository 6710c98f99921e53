package dev.wallkick.sim.controls;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.List;

/** What scripts and key files share: lines of words, {@code #} comments, and an optional {@code version} line. */
final class WordLines {
    private static final String VERSION_WORD = "version";
    private static final String VERSION = "1";

    static final String VERSION_LINE = VERSION_WORD + " " + VERSION;

    /** A line that is not blank. Lines count from 1. */
    record Line(int number, String first, List<String> rest) {}

    private WordLines() {}

    /** Another version is refused at once, since its lines could mean anything. */
    static List<Line> split(String text, Problems problems) throws BadInputException {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String raw : text.lines().toList()) {
            number++;
            int comment = raw.indexOf('#');
            String bare = (comment < 0 ? raw : raw.substring(0, comment))
                    .replaceAll("[,;:=]", " ")
                    .strip();
            if (bare.isEmpty()) {
                continue;
            }
            List<String> words = List.of(bare.split("\\s+"));
            Line line = new Line(number, words.get(0), words.subList(1, words.size()));
            if (!line.first.equalsIgnoreCase(VERSION_WORD)) {
                lines.add(line);
            } else if (!line.rest.equals(List.of(VERSION))) {
                String cause =
                        "this simulator reads version " + VERSION + ", not " + Words.quote(String.join(" ", line.rest));
                problems.add(number, VERSION_WORD, cause, "Use a newer Wallkick, or write " + VERSION_LINE);
                throw problems.refusal();
            }
        }
        return lines;
    }
}
