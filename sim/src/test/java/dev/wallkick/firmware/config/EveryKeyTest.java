package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.config.KeyCases.Case;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No key is read and then ignored: each changes what a whole cabinet sends, or whether it starts. */
class EveryKeyTest {
    private static final List<String> ONLY_REFUSE = List.of("version", "display.board", "second_display.board");
    private static final int PIXELS = 32 * 16;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeNamedFiles() throws IOException {
        String srs = Files.readString(Path.of("../examples/kicks/srs.json"));
        write("srs.json", srs);
        write("none.json", srs.replaceAll("\\[\\[0, 0].*]]", "[[0, 0]]"));
        write("forwards.json", IntStream.range(0, PIXELS).boxed().toList().toString());
        write(
                "backwards.json",
                IntStream.range(0, PIXELS)
                        .mapToObj(led -> PIXELS - 1 - led)
                        .toList()
                        .toString());
        write("mine/neon.theme", "wall = #FF00FF");
        write("yours/neon.theme", "wall = #00FFFF");
        write("mine/mine.drill", DrillFormat.write(Drills.shipped().get(0)));
        write("empty/readme", "");
    }

    private static void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    static List<Case> cases() {
        return KeyCases.all();
    }

    private static Config config(Case keyCase, String value) throws BadInputException {
        Map<String, String> settings = new LinkedHashMap<>(keyCase.scene().settings());
        settings.put(keyCase.key(), value);
        StringBuilder text = new StringBuilder();
        settings.forEach((key, typed) -> text.append(key + " = '" + typed + "'\n"));
        return Config.parse(folder.resolve("cabinet.toml").toString(), text.toString());
    }

    private static long outputs(Case keyCase, Config hardware, Config firmware) throws Exception {
        try (Witness witness = new Witness(hardware, firmware, keyCase.scene().launch())) {
            keyCase.scene().script().accept(witness);
            return witness.outputs();
        }
    }

    @Test
    void everyKeyHasACase() {
        List<String> covered = new ArrayList<>(ONLY_REFUSE);
        cases().forEach(keyCase -> covered.add(keyCase.key()));
        // These go to the panel's server and not to the cabinet. Hub75TableTest follows each to its flag.
        List.of("driver", "panel_width", "panel_height", "chain", "parallel", "mapper", "slowdown", "flags")
                .forEach(key -> covered.add("hub75." + key));
        // These act before there is a cabinet. DoctorTest follows them.
        covered.addAll(List.of("display.ignore_core_clock", "second_display.ignore_core_clock"));

        assertThat(covered)
                .containsExactlyInAnyOrderElementsOf(
                        ConfigReading.of("c.toml", "").keys());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void anotherValueChangesSomeByteOrToneAndTheSameValueChangesNone(Case keyCase) throws Exception {
        Config first = config(keyCase, keyCase.first());
        long usual = outputs(keyCase, first, first);
        assertThat(outputs(keyCase, first, config(keyCase, keyCase.second()))).isNotEqualTo(usual);
        assertThat(outputs(keyCase, first, first)).isEqualTo(usual);
    }

    @Test
    void theOtherKeysDecideWhetherTheCabinetStarts() throws Exception {
        String panel = "type = 'hub75'\nwidth = 32\nheight = 32\nboard = 'none'\n";
        String text = "version = 1\n[display]\nhost = 'one'\n" + panel + "[second_display]\nhost = 'two'\n"
                + panel.replace("none", "NONE") + "[gpio]\nleft = 4";
        assertThat(Config.parse("c.toml", text).secondDisplay()).isNotNull();
        for (String refused : List.of(
                text.replace("version = 1", "version = 2"),
                text.replace("none", "regular"),
                text.replace("NONE", "regular"))) {
            assertThatThrownBy(() -> Config.parse("c.toml", refused)).hasMessageMatching(".*(version 2|GPIO 4).*");
        }
    }
}
