package dev.wallkick.firmware.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.config.Examples;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTextTest {
    private static final String CLEAN = "name = \"Zoë\"\n# 20 °C\n";

    @Test
    void everyEncodingAndLineEndingReadsLikeACleanFile() throws Exception {
        for (String ending : List.of("\n", "\r\n", "\r")) {
            String text = CLEAN.replace("\n", ending);
            List<byte[]> saved = List.of(
                    text.getBytes(UTF_8),
                    text.getBytes(ISO_8859_1),
                    ("\uFEFF" + text).getBytes(UTF_8),
                    ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE),
                    ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16BE));
            for (byte[] bytes : saved) {
                assertThat(TypedText.decode("file", bytes, 1024)).isEqualTo(CLEAN);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"übungen", "Été à Paris", "på", "Año", "20 °C", "é", "ça", "Größe"})
    void latin1AndUtf8AreToldApartByOneAccent(String word) throws Exception {
        for (String text : List.of("name: " + word, Examples.text("ws2812-10x20") + "drills = '" + word + "'\n")) {
            assertThat(TypedText.decode("file", text.getBytes(ISO_8859_1), 8192))
                    .isEqualTo(text);
            assertThat(TypedText.decode("file", text.getBytes(UTF_8), 8192)).isEqualTo(text);
        }
    }

    @Test
    void everyLatin1SignReadsAloneInEitherEncoding() throws Exception {
        for (char sign = '¡'; sign <= 'ÿ'; sign++) {
            for (String text : List.of("" + sign, sign + "a", "name: a" + sign + "\n")) {
                assertThat(TypedText.decode("file", text.getBytes(ISO_8859_1), 64))
                        .isEqualTo(text);
                assertThat(TypedText.decode("file", text.getBytes(UTF_8), 64)).isEqualTo(text);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Größe 16×16", "ÅÄÖ", "開幕", "Урок", "ω", "한", "→", "“a”", "🎮", "~{ a ~}"})
    void utf8HoldsAnyScript(String word) throws Exception {
        assertThat(TypedText.decode("file", ("name: " + word).getBytes(UTF_8), 1024))
                .isEqualTo("name: " + word);
    }

    @Test
    void utf16WithoutItsMarkIsRefusedWithTheWayToSaveIt() {
        assertThatThrownBy(() -> TypedText.decode("file", CLEAN.getBytes(StandardCharsets.UTF_16LE), 1024))
                .hasMessageEndingWith("saved as plain text in UTF-8.");
    }

    @Test
    void spacesPastedFromAWebPageAreSpaces() throws Exception {
        assertThat(TypedText.decode("file", "a\u00A0=\u00A01\n\u001A".getBytes(UTF_8), 1024))
                .isEqualTo("a = 1\n");
    }

    @Test
    void theLimitItselfIsAllowedAndOneByteMoreIsNot(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("big"), "#".repeat(2048));
        assertThat(TypedText.read(file, 2048)).hasSize(2048);
        assertThatThrownBy(() -> TypedText.read(file, 2047))
                .hasMessage(file + ": the file is larger than 2047 bytes. Check that it is the right file.");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void anEndlessDeviceIsRefusedAtOnce() {
        assertThatThrownBy(() -> TypedText.read(Path.of("/dev/zero"), 1024))
                .hasMessageStartingWith("/dev/zero: the file is larger than 1 KiB.");
    }

    @Test
    void aFolderAMissingFileAndAPictureAreEachNamedForWhatTheyAre(@TempDir Path folder) throws Exception {
        Path picture = Files.write(folder.resolve("picture"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 0, 13});
        assertThatThrownBy(() -> TypedText.read(folder, 1024)).hasMessageContaining("this is a folder");
        assertThatThrownBy(() -> TypedText.read(folder.resolve("absent"), 1024))
                .hasMessageContaining("there is no such file");
        assertThatThrownBy(() -> TypedText.read(picture, 1024)).hasMessageContaining("not a text file");
        assertThatThrownBy(() -> TypedText.read(picture.resolve("below"), 1024)).isInstanceOf(BadInputException.class);
    }
}
