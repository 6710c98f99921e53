package dev.wallkick.firmware.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TypedTextTest {
    private static final String CLEAN = "name = \"Zoë\"\n# 20 °C\n";

    @Test
    void everyEncodingAndLineEndingReadsLikeACleanFile() throws Exception {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            for (String mark : List.of("", "\uFEFF")) {
                for (String ending : List.of("\n", "\r\n", "\r")) {
                    byte[] saved = (mark + CLEAN.replace("\n", ending)).getBytes(Charset.forName(charset));
                    assertThat(TypedText.decode("file", saved, 1024)).isEqualTo(CLEAN);
                }
            }
        }
    }

    @Test
    void aLatin1CommentDoesNotSpoilTheUtf8AroundIt() throws Exception {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        saved.writeBytes("name = \"Zoë\"\n".getBytes(UTF_8));
        saved.writeBytes("# 20 °C\n".getBytes(ISO_8859_1));
        assertThat(TypedText.decode("file", saved.toByteArray(), 1024)).isEqualTo(CLEAN);
    }

    @Test
    void aMarkBeforeALatin1LineIsStillDropped() throws Exception {
        byte[] saved = "\u00EF\u00BB\u00BF# 20 °C".getBytes(ISO_8859_1);
        assertThat(TypedText.decode("file", saved, 1024)).isEqualTo("# 20 °C");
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
