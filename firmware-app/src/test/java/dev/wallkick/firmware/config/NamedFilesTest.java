package dev.wallkick.firmware.config;

import static dev.wallkick.firmware.config.Configs.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.Drills;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamedFilesTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private ConfigReading read(String text) throws IOException {
        return ConfigReading.of(write("cabinet.toml", text));
    }

    @Test
    void pathsStartAtTheConfigsFolderAndAreListedSoThatTheyWorkAnywhere() throws Exception {
        Path kicks = write("my kicks/srs.json", Files.readString(Path.of("../examples/kicks/srs.json")));
        ConfigReading reading = read(WALL + "[game]\nkicks = \"my kicks/srs.json\"");
        assertThat(reading.files()).containsExactly(folder.resolve("cabinet.toml"), kicks);
        String listed = reading.config().toml();
        assertThat(Config.parse("elsewhere/c.toml", listed).toml())
                .isEqualTo(listed)
                .contains("my kicks");
    }

    @Test
    void errorsInNamedFilesComeWithTheConfigsOwnAndAllAreWatched() throws Exception {
        Path map = write("map.json", "[0,\n0]");
        ConfigReading reading = read(WALL + "map = \"map.json\"\n[game]\nkicks = \"absent.json\"\ndrills = 1.5.");
        assertThat(reading.files()).contains(map, folder.resolve("absent.json"));
        assertThatThrownBy(reading::config)
                .hasMessageContaining(map + ":2: map[1]: LED 0 already has a place")
                .hasMessageContaining("cabinet.toml:7: game.kicks: there is no file")
                .hasMessageContaining("cabinet.toml:8: ");
    }

    @Test
    void aMapMustFitThePanelAndReplacesTheWiringKeys() throws Exception {
        write("map.json", "[0, 1]");
        assertThatThrownBy(read(WALL + "map = \"map.json\"\nserpentine = true")::config)
                .hasMessageContaining(":5: display.map: the map has 2 entries for 200 pixels")
                .hasMessageContaining(":6: display.serpentine: the map file places every LED");
    }

    @Test
    void aFolderIsNotAFileNorAFileAFolder() throws Exception {
        assertThatThrownBy(read(WALL + "[game]\nkicks = \".\"\n[look]\nthemes = \"cabinet.toml\"")::config)
                .hasMessageContaining("is not a file")
                .hasMessageContaining("is not a folder");
        assertThatThrownBy(read(WALL + "[game]\nkicks = \"a\\u0000\"")::config)
                .hasMessageContaining("cannot be a path");
    }

    @Test
    void aThemeIsAShippedNameAFileOrANameFromTheFolder() throws Exception {
        write("themes/neon.theme", "t = #FF00FF");
        write("loose.theme", "t = #00FFFF");
        String look = WALL + "[look]\nthemes = \"themes\"\ntheme = ";
        assertThat(read(look + "\"Two Tone\"").config().look().theme().name()).isEqualTo("two-tone");
        assertThat(read(look + "\"NEON\"").config().look().theme().name()).isEqualTo("neon");
        Config loose = read(look + "\"loose.theme\"").config();
        assertThat(loose.themes().names()).startsWith("standard").endsWith("loose", "neon");
        assertThat(loose.themes().named("loose")).isSameAs(loose.look().theme());
        assertThatThrownBy(read(look + "\"noen\"")::config).hasMessageEndingWith("Did you mean \"neon\"?");
    }

    @Test
    void aBadThemeInTheFolderIsSkippedButABadChosenOneIsAnError() throws Exception {
        Path bad = write("themes/bad.theme", "\nnonsense");
        write("themes/._bad.theme", "\0");
        write("themes/notes.txt", "not a theme");
        Config config = read(WALL + "[look]\nthemes = \"themes\"").config();
        assertThat(config.skipped()).singleElement().asString().startsWith(bad + ":2:");
        assertThat(config.themes().fromFiles()).isEmpty();
        assertThatThrownBy(read(WALL + "[look]\ntheme = \"themes/bad.theme\"")::config)
                .hasMessageStartingWith(bad + ":2:");
    }

    @Test
    void aBadOrImpossibleDrillIsReportedWithItsLineAndSkipped() throws Exception {
        String good = DrillFormat.write(Drills.shipped().get(0));
        write("drills/good.DRILL", good);
        Path bad = write("drills/bad.drill", "\n\nqueu: T\n");
        Path impossible = write("drills/impossible.drill", good.replaceAll("(?m)^goal.*", "goal: quad"));
        ConfigReading reading = read(WALL + "[game]\ndrills = \"drills\"");
        assertThat(reading.config().skipped())
                .anyMatch(line -> line.startsWith(bad + ":3:"))
                .anyMatch(line -> line.startsWith(impossible + ":"))
                .noneMatch(line -> line.contains("good"));
        assertThat(reading.config().flow().drills()).hasSize(1);
        assertThat(reading.files()).contains(folder.resolve("drills"), bad);
    }

    @Test
    void aDrillTooBigForTheFieldIsReportedAndSkipped() throws Exception {
        Path wide = write("drills/wide.drill", "queue: I\ngoal: single\nboard:\nXXXXXXXX....\n");
        Config config = read(WALL + "[game]\ndrills = 'drills'").config();
        assertThat(config.skipped())
                .containsExactly(
                        wide
                                + ": the drill needs a field of 12x5, and this cabinet's is 10x20. Draw a board that suits the field.");
        assertThat(config.flow().drills()).isEmpty();
    }

    @Test
    @Tag("slow")
    void hardDrillsShareOneAllowanceOfSearch() throws Exception {
        for (int file = 0; file < 9; file++) {
            write(
                    "drills/" + file + ".drill",
                    "name: Hard\nqueue: OOOOOOOOOOOOOOOT\ngoal: T-spin triple\nboard:\n.....XXX\nXXX.XXXX");
        }
        List<String> skipped = read(WALL + "[game]\ndrills = 'drills'").config().skipped();
        assertThat(skipped.subList(0, 3)).allMatch(line -> line.contains("the search gave up"));
        assertThat(skipped.subList(3, 9)).allMatch(line -> line.contains("the drills before this one took all"));
    }

    @Test
    void aCrowdedFolderIsRefused() throws Exception {
        for (int file = 0; file <= 100; file++) {
            write("themes/" + file + ".theme", "");
        }
        assertThatThrownBy(read(WALL + "[look]\nthemes = \"themes\"")::config).hasMessageContaining("more than 100");
    }
}
