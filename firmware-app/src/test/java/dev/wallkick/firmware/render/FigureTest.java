package dev.wallkick.firmware.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class FigureTest {
    @Test
    void noModeShowsAFigureTwice() {
        for (Mode mode : Modes.all()) {
            PlayerStatus standing = new PlayerStatus(new Match(new MatchSetup(mode, Rules.STANDARD, 1)), 0);
            assertThat(List.of(Figure.headline(standing), Figure.second(standing), Figure.third(standing)))
                    .as(mode.id())
                    .doesNotHaveDuplicates();
        }
    }
}
