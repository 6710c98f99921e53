package dev.wallkick.sim.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyMapTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden/keys-v1.txt");
    private static final Control LEFT = new Control(0, Button.LEFT);
    private static final Control HOLD = new Control(0, Button.HOLD);
    private static final Control TURN = new Control(0, Button.ROTATE_CW);

    @Test
    void upTurnsUnlessItIsTheTopOfAStick() {
        assertThat(KeyMap.DEFAULT.keysOf(TURN)).containsExactly(KeyEvent.VK_UP, KeyEvent.VK_X);
        KeyMap stick = KeyMap.DEFAULT.withUpAsHardDrop(true);
        assertThat(stick.keysOf(TURN)).containsExactly(KeyEvent.VK_X);
        assertThat(stick.controlOf(KeyEvent.VK_UP)).isEqualTo(new Control(0, Button.HARD_DROP));
    }

    @Test
    void noKeyPressesTwoButtons() {
        KeyMap changed = KeyMap.DEFAULT.with(LEFT, KeyEvent.VK_X).with(HOLD, KeyEvent.VK_X);
        assertThat(Control.ALL.stream().flatMap(control -> changed.keysOf(control).stream()))
                .doesNotHaveDuplicates();
        assertThat(changed.controlOf(KeyEvent.VK_X)).isEqualTo(HOLD);
        assertThat(changed.controlOf(KeyEvent.VK_C)).isNull();
    }

    @Test
    void goldenFileReadsAndWritesBackTheSame() throws BadInputException, IOException {
        KeyMap keys = KeyFile.read(GOLDEN);
        assertThat(keys.keysOf(LEFT)).containsExactly(KeyEvent.VK_J, KeyEvent.VK_NUMPAD4);
        assertThat(keys.keysOf(HOLD)).isEmpty();
        assertThat(keys.controlOf(KeyEvent.VK_SPACE)).isEqualTo(new Control(0, Button.HARD_DROP));
        assertThat(KeyFile.format(keys)).isEqualTo(Files.readString(GOLDEN));
    }

    @Test
    void mistakesNameTheirLines() {
        assertThatThrownBy(() -> KeyFile.parse("keys.txt", "Left = a\nrigt d\nhold a banana"))
                .hasMessageContaining("keys.txt:2: rigt: there is no such button. Did you mean \"right\"?")
                .hasMessageContaining("keys.txt:3: hold: \"a\" already presses left.")
                .hasMessageContaining("keys.txt:3: hold: there is no key \"banana\".");
    }

    @Test
    void keyWithNoNameCannotBeStored() {
        assertThat(KeyFile.canHold(KeyEvent.VK_SHIFT)).isTrue();
        assertThat(KeyFile.canHold(KeyEvent.getExtendedKeyCodeForChar('ж'))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        hold = Left Shift          | SHIFT
        hold = right-ctrl # mine   | CONTROL
        hold = "Page Up", Numpad 4 | PAGE_UP NUMPAD4
        hold: Up Arrow Space Bar   | UP SPACE
        hold = Left, Shift         | LEFT, SHIFT
        hold = F 1                 | F 1
        hold = ,                   | COMMA
        hold ,                     | COMMA
        hold = ","                 | COMMA
        hold = ; # by the L        | SEMICOLON
        hold = =                   | EQUALS
        hold = #                   | NUMBER_SIGN
        hold = a, ,                | A COMMA
        hold = . /                 | PERIOD SLASH
        hold,a;b:c,                | A B C
        """)
    void keysAreReadAsPeopleNameThem(String line, String keys) throws BadInputException {
        KeyMap read = KeyFile.parse("keys.txt", line);
        assertThat(KeyFile.format(read)).endsWith("\nhold " + keys + "\n");
        assertThat(KeyFile.parse("keys.txt", KeyFile.format(read))).isEqualTo(read);
    }
}
