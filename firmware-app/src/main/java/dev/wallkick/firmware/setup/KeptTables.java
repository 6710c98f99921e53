package dev.wallkick.firmware.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.text.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables of an old config that the wizard asks nothing about, so that a new wiring does not cost the rest. */
final class KeptTables {
    private static final List<String> UNASKED = List.of("second_display", "game", "look", "operator");
    private static final Pattern HEADING = Pattern.compile("\\s*\\[([^]]*)]\\s*(#.*)?");

    private final Path path;
    private final Map<String, StringBuilder> tables = new LinkedHashMap<>();

    KeptTables(Path path) {
        this.path = path;
        StringBuilder table = new StringBuilder();
        for (String line : linesOf(path)) {
            Matcher heading = HEADING.matcher(line);
            if (heading.matches()) {
                table = tables.computeIfAbsent(Words.fold(heading.group(1)), name -> new StringBuilder());
            }
            table.append(line).append('\n');
        }
        tables.keySet().retainAll(UNASKED);
    }

    /** Returns the config with each old table, as it was typed, that is valid beside the new ones. */
    String appendTo(String config, Prompter prompter) {
        String text = config;
        for (Map.Entry<String, StringBuilder> table : tables.entrySet()) {
            String longer =
                    text + "\n" + withoutClosingComments(table.getValue().toString());
            try {
                Config.parse(path.toString(), longer);
                text = longer;
                prompter.say("Keeping [" + table.getKey() + "] from the old config.");
            } catch (BadInputException clash) {
                prompter.say("Leaving out the old [" + table.getKey() + "], which has a mistake or no longer fits.");
            }
        }
        return text;
    }

    /** Comments after a table's last blank line introduce the next table. */
    private static String withoutClosingComments(String table) {
        int gap = table.lastIndexOf("\n\n");
        boolean onlyComments =
                gap >= 0 && table.substring(gap).lines().allMatch(line -> line.isBlank() || line.startsWith("#"));
        return (onlyComments ? table.substring(0, gap) : table).stripTrailing() + "\n";
    }

    private static List<String> linesOf(Path path) {
        try {
            return TypedText.read(path, Config.MAX_BYTES).lines().toList();
        } catch (BadInputException absentOrNotText) {
            return List.of();
        }
    }
}
