package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tomlj.Toml;
import org.tomlj.TomlTable;

class ConfigDocsTest {
    private static final Path PAGE = Path.of("../docs/config.md");
    private static final int DEFAULT_COLUMN = 3;

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static Map<String, String> documentedDefaults() throws IOException {
        Map<String, String> defaults = new LinkedHashMap<>();
        List<String> prefixes = List.of();
        for (String line : Files.readAllLines(PAGE)) {
            if (line.startsWith("## ")) {
                List<String> tables = matches("`\\[(\\w+)]`", line);
                prefixes = tables.isEmpty()
                        ? List.of("")
                        : tables.stream().map(name -> name + ".").toList();
            } else if (line.startsWith("| `")) {
                String[] cells = line.split("\\|", -1);
                for (String key : matches("`(\\w+)`", cells[1])) {
                    prefixes.forEach(prefix -> defaults.put(prefix + key, cells[DEFAULT_COLUMN].strip()));
                }
            }
        }
        return defaults;
    }

    @Test
    void thePageListsExactlyTheKeysThatExist() throws Exception {
        assertThat(documentedDefaults().keySet())
                .containsExactlyInAnyOrderElementsOf(
                        ConfigReading.of("c.toml", "").keys());
    }

    @Test
    void everyPlainDefaultOnThePageIsTheOneInForce() throws Exception {
        TomlTable effective = Toml.parse(Configs.parse(
                        Configs.WALL + "[second_display]\ntype = 'max7219'\nwidth = 8\nheight = 8\nspi_bus = 1\n[gpio]")
                .toml());
        Map<String, String> plain = documentedDefaults();
        plain.keySet().retainAll(effective.dottedKeySet());
        plain.remove("second_display.spi_bus");
        plain.values().removeIf(text -> text.contains(" ") || text.equals("required"));
        assertThat(plain)
                .hasSizeGreaterThan(40)
                .allSatisfy((key, text) ->
                        assertThat(String.valueOf(effective.get(key))).as(key).isEqualTo(text.replace("`", "")));
    }

    @Test
    void theSampleConfigLoadsAndTheSampleErrorsAreReal() throws Exception {
        String page = Files.readString(PAGE).replace("\r", "");
        String smallest = matches("(?s)```toml\n(.*?)```", page).get(0);
        assertThat(Configs.parse(smallest).display().ledCount()).isEqualTo(200);
        assertThat(Configs.errors(smallest + "brightnes = 40\nhost = 'wall'\n\n[gpio]\nleft = 29"))
                .hasSize(3)
                .allSatisfy(error -> assertThat(page).contains(error.replace("c.toml", "cabinet.toml")));
    }
}
