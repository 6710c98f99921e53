package dev.wallkick.sim.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden/script-v1.txt");

    private static List<String> at(long tick, Script script) {
        RecordingHands hands = new RecordingHands();
        script.play(tick, hands);
        return hands.changes;
    }

    @Test
    void goldenFileKeepsItsMeaning() throws BadInputException {
        Script script = Script.read(GOLDEN);
        assertThat(at(0, script)).containsExactly("+left");
        assertThat(at(1, script)).isEmpty();
        assertThat(at(30, script)).containsExactly("-left", "+rotate_cw", "-rotate_cw");
        assertThat(at(40, script)).containsExactly("+hard_drop", "-hard_drop", "+p2.right");
        assertThat(script.lastTick()).isEqualTo(40);
    }

    @Test
    void readsAsPeopleTypeIt(@TempDir Path folder) throws IOException, BadInputException {
        Path file = folder.resolve("typed.txt");
        Files.writeString(file, "Version = 1\r\n\t5:  +P1.Soft-Drop, HOLD # go\r\n", StandardCharsets.UTF_16);
        assertThat(at(5, Script.read(file))).containsExactly("+soft_drop", "+hold", "-hold");
    }

    @Test
    void reportsEveryMistakeWithItsLine() {
        assertThatThrownBy(() -> Script.parse("s.txt", "9 +lefft\nsoon left\n3 hold\n12"))
                .hasMessage("""
                        s.txt:1: there is no button "lefft". Did you mean "left"?
                        s.txt:2: "soon" is not a tick. Start the line with a whole number, as in: 30 +left.
                        s.txt:3: tick 3 comes after tick 9. Ticks count from the start, so put the lines in rising order.
                        s.txt:4: the line names no button. Add one, as in: 12 +left.""");
    }

    @Test
    void newerVersionIsRefusedByName() {
        assertThatThrownBy(() -> Script.parse("s.txt", "version 2\nwait 1s"))
                .hasMessageStartingWith("s.txt:1: version: this script is of version 2,")
                .hasMessageNotContaining("wait");
    }

    @Test
    void buttonThatIsNotWiredIsRefused() throws BadInputException {
        Script script = Script.parse("s.txt", "0 left\n9 hold");
        assertThatThrownBy(() -> script.requireWired(Set.of(new Control(0, Button.LEFT))))
                .hasMessageStartingWith("s.txt:2: hold: this cabinet has no such button.");
    }
}
