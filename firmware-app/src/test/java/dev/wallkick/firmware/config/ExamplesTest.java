package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.display.DisplaySettings;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    static List<String> names() {
        return Examples.NAMES;
    }

    @Test
    void theListingHasEveryExampleInTheFolder() {
        assertThat(new File("../examples").list((folder, name) -> name.endsWith(".toml")))
                .containsExactlyInAnyOrderElementsOf(
                        Examples.NAMES.stream().map(name -> name + ".toml").toList());
    }

    @ParameterizedTest
    @MethodSource("names")
    void anExampleIsTheBuildThatItsNameAndTitleSay(String name) throws Exception {
        DisplaySettings display = Examples.load(name).display();
        String size = display.width() + "x" + display.height();
        assertThat(name).startsWith(display.type().key() + "-" + size);
        assertThat(Examples.title(name)).startsWith(size + " " + display.type());
    }

    @ParameterizedTest
    @MethodSource("names")
    void theListingOfAnExampleLoadsBackToTheSameConfig(String name) throws Exception {
        Config config = Examples.load(name);
        Config again = Configs.parse(config.toml());
        assertThat(again.display().budgetMilliamps()).isEqualTo(config.display().budgetMilliamps());
        assertThat(again)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*maxMilliamps")
                .isEqualTo(config);
    }

    @Test
    void aConfigAsPeopleTypeAndSaveItReadsLikeACleanOne(@TempDir Path folder) throws Exception {
        String clean = Examples.text("ws2812-10x20");
        String typed = "\uFEFF# 20 °C\n"
                + clean.toUpperCase(Locale.ROOT)
                        .replaceAll("= (\\d+)", "= \" $1\"")
                        .replace("SOFT_DROP", "\tSoft-Drop")
                        .replace("BOTTOM-LEFT", "Bottom left ")
                        .replace("\n", " \r\n");
        Path file = Files.writeString(folder.resolve("cabinet.toml"), typed, StandardCharsets.UTF_16LE);
        assertThat(Config.load(file).toml()).isEqualTo(Configs.parse(clean).toml());
    }
}
