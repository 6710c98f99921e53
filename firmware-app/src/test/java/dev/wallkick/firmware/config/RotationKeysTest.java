package dev.wallkick.firmware.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.SearchAllowance;
import dev.wallkick.firmware.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RotationKeysTest {
    private static final String GAME = "[display]\ntype = 'ws2812'\nwidth = 10\nheight = 20\n[game]\n";

    @Test
    void srsPlusIsChosenByNameButNotBesideAKickFile() throws BadInputException {
        assertThat(Config.parse("c.toml", GAME + "rotation = 'SRS_Plus'")
                        .flow()
                        .rules()
                        .kicks())
                .isSameAs(KickTable.SRS_PLUS);
        assertThatThrownBy(() ->
                        Config.parse("c.toml", GAME + "rotation = 'srs-plus'\nkicks = '../examples/kicks/srs.json'"))
                .hasMessageStartingWith("c.toml:6: game.rotation: the kick file replaces these kicks.");
    }

    @Test
    void drillThatNeedsAHalfTurnNeedsItsButton() throws BadInputException {
        String text = "name: Flip\nqueue: L\ngoal: double\nboard:\nXXX....XXX\nXXXXX.XXXX\nXXXXX..XXX\n";
        assertThat(DrillFormat.parseSolvable(
                        "f.drill", text, KickTable.SRS, Turns.BOTH_WAYS_AND_HALF, new SearchAllowance()))
                .isNotNull();
        assertThatThrownBy(() -> DrillFormat.parseSolvable(
                        "f.drill", text, KickTable.SRS, Turns.BOTH_WAYS, new SearchAllowance()))
                .hasMessageContaining("this needs a half turn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            12; 12; classic; classic needs a field at least 16 high, and this panel's is 10x12.
            10; 15; dig;     dig needs a field at least 16 high, and this panel's is 10x15.
            8;  32; arcade;  arcade needs a field 10 wide and at least 16 high, and this panel's is 8x20.
            """)
    void theModeThatOnePressStartsMustSuitTheField(int width, int height, String mode, String cause)
            throws BadInputException {
        String small = GAME.replace("width = 10", "width = " + width).replace("height = 20", "height = " + height);
        String line = "mode = '" + mode + "'";

        assertThat(Config.parse("c.toml", GAME + line).flow().mode().id()).isEqualTo(mode);
        assertThatThrownBy(() -> Config.parse("c.toml", small + line))
                .hasMessage("c.toml:6: game.mode: " + cause + " Choose another mode.");
    }
}
