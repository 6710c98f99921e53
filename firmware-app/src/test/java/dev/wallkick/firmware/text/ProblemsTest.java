package dev.wallkick.firmware.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemsTest {
    private static final List<String> NAMES = List.of("width", "height", "serpentine", "rotate_cw", "rotate_ccw");

    private final Problems problems = new Problems("a.toml");

    @Test
    void problemsComeAllAtOnceInTheOrderOfTheirLines() {
        problems.add(7, "width", "it is too wide", "Use 10");
        problems.add(2, "", "this is no key", "Did you mean \"type\"?");
        problems.add(Problems.NO_LINE, "height", "it is missing.", "Add it.");
        assertThatThrownBy(problems::throwIfAny).hasMessage("""
                a.toml: height: it is missing. Add it.
                a.toml:2: this is no key. Did you mean "type"?
                a.toml:7: width: it is too wide. Use 10.""");
    }

    @Test
    void aFloodIsCutToItsFirstLines() {
        for (int line = 80; line > 0; line--) {
            problems.add(line, "key", "bad", "Mend it");
        }
        assertThat(problems.refusal().getMessage().lines())
                .hasSize(51)
                .startsWith("a.toml:1: key: bad. Mend it.")
                .endsWith("a.toml: and 30 more. Mend these first.");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        problems.add(1, "k\u001B[2J", "x\ny\u202E", "Mend it");
        assertThat(problems.refusal()).hasMessage("a.toml:1: k\\u001B[2J: x\\u000Ay\\u202E. Mend it.");
    }

    @Test
    void longTextIsCutShortInAQuote() {
        assertThat(Words.quote("x".repeat(1000))).isEqualTo('"' + "x".repeat(60) + "...\"");
    }

    @Test
    void typosFindTheNameThatWasMeant() {
        assertThat(Words.nearest("hieght", NAMES)).isEqualTo("height");
        assertThat(Words.nearest("Rotate-CCW", NAMES)).isEqualTo("rotate_ccw");
        assertThat(Words.nearest("serp", NAMES)).isEqualTo("serpentine");
        assertThat(Words.suggest("widht", NAMES)).isEqualTo("Did you mean \"width\"?");
    }

    @Test
    void aWordLikeNoNameGetsTheWholeList() {
        assertThat(Words.suggest("banana", NAMES)).isEqualTo("Use width, height, serpentine, rotate_cw or rotate_ccw");
    }

    @Test
    void theSameProblemIsToldOnce() {
        Problems problems = new Problems("c.toml");
        problems.add(7, "usb.left", "1 is not a key", "Use a name");
        problems.add(7, "usb.left", "1 is not a key", "Use a name");
        assertThat(problems.refusal()).hasMessage("c.toml:7: usb.left: 1 is not a key. Use a name.");
    }
}
