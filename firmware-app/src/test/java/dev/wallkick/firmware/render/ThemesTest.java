package dev.wallkick.firmware.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.theme.Ink;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThemesTest {
    @Test
    void standardFileNamesEveryKeyAndMatchesTheBuiltInDefault() throws Exception {
        String text = resource("standard.theme");
        assertThat(Themes.parse("standard.theme", text))
                .usingRecursiveComparison()
                .isEqualTo(Themes.STANDARD);
        for (Ink ink : Ink.values()) {
            assertThat(text).contains("\n" + ink.key + " = ");
        }
    }

    @Test
    void shippedThemesLoadUnderTheirNamesAndDiffer() {
        assertThat(Themes.NAMES).allMatch(name -> Themes.shipped(name).name().equals(name));
        assertThat(Themes.NAMES)
                .extracting(name -> Themes.shipped(name).piece('T'))
                .doesNotHaveDuplicates();
        assertThat(Themes.shipped("colour-blind").patterns()).isTrue();
    }

    @Test
    void goldenFileOfVersionOneStillReads() throws Exception {
        Theme theme = Themes.parse("/etc/wallkick/golden-v1.theme", resource("golden-v1.theme"));
        assertThat(theme.name()).isEqualTo("golden-v1");
        assertThat(theme.piece('T')).isEqualTo(0xFF40A0);
        assertThat(theme.piece('I')).isEqualTo(Themes.STANDARD.piece('I'));
        assertThat(theme.stacked(theme.piece('T'))).isEqualTo(0x2080C0);
        assertThat(theme.ghost(0x123456)).isEqualTo(0x123456);
        assertThat(theme.wall()).isEqualTo(Colours.BLACK);
        assertThat(theme.patterns()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "t=#ff40a0",
                " T = FF40A0 ",
                "t = \"#FF40A0\" # pink",
                "t\t=\t'ff40a0'\r",
                "t = #FF40A0# pink",
                "t: #FF40A0",
                "t #FF40A0",
                "t = \u201C#FF40A0\u201D"
            })
    void colourReadsHoweverItIsTyped(String line) throws BadInputException {
        assertThat(Themes.parse("a.theme", line).piece('T')).isEqualTo(0xFF40A0);
    }

    @Test
    void allMistakesComeAtOnceWithLineAndFix() {
        String text = """
                acent = #00E4E4
                t = purple
                t = #D400E4
                s = #001000
                stack brightness = 150%
                patterns = maybe
                [pieces]
                """;
        assertThatThrownBy(() -> Themes.parse("my.theme", text)).hasMessage("""
                my.theme:1: acent: there is no such key. Did you mean "accent"?
                my.theme:2: t: "purple" is not a colour. Write red, green and blue as six hex digits, like #FF8E00.
                my.theme:3: t: this was already given at line 2. Keep one of the two.
                my.theme:4: s: "#001000" is too dark to see on LEDs. Raise red, green or blue to at least hex 50.
                my.theme:5: stack_brightness: "150%" is not a percentage that keeps the stack visible. \
                Use a whole number from 10 to 100.
                my.theme:6: patterns: "maybe" is not a choice. Write true or false.
                my.theme:7: "[pieces]" is not a setting. Write key = value, or # for a comment.""");
    }

    @Test
    void newerVersionIsRefusedByNameAndNothingElseIsSaid() {
        assertThatThrownBy(() -> Themes.parse("my.theme", "sparkle = 3\nversion = 2\n"))
                .hasMessage("my.theme:2: version: this theme is of version 2, and this Wallkick reads version 1. "
                        + "Upgrade Wallkick.");
    }

    @Test
    void emptyFileIsRefused() {
        assertThatThrownBy(() -> Themes.parse("my.theme", "# to come\n")).hasMessageContaining("sets nothing");
    }

    @Test
    void mangledFilesGiveAUsableThemeOrARefusal() throws IOException {
        String text = resource("golden-v1.theme");
        String strays = "#=\"'%\n -0f9\u0660";
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            StringBuilder mangled = new StringBuilder(text);
            for (int change = 0; change < 2; change++) {
                int at = random.nextInt(mangled.length());
                mangled.replace(at, at + random.nextInt(8), "" + strays.charAt(random.nextInt(strays.length())));
            }
            try {
                Theme theme = Themes.parse("m.theme", mangled.toString());
                assertThat(Colours.peak(theme.stacked(theme.piece('T')))).isPositive();
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).startsWith("m.theme:");
            }
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream stream = Themes.class.getResourceAsStream(name)) {
            return new String(stream.readAllBytes(), UTF_8);
        }
    }
}
