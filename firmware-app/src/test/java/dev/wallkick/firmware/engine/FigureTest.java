package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import org.junit.jupiter.api.Test;

class FigureTest {
    @Test
    void noModeShowsAFigureTwice() {
        for (Mode mode : Modes.all()) {
            assertThat(mode.sideFigures(Scenario.EMPTY))
                    .as(mode.id())
                    .doesNotHaveDuplicates()
                    .doesNotContain(mode.mainFigure(Scenario.EMPTY));
        }
    }

    @Test
    void aModeThatStatesOnlyATimeLimitShowsItsScoreAndTheTimeLeft() {
        Mode dash = new Mode() {
            @Override
            public String id() {
                return "dash";
            }

            @Override
            public int tickLimit() {
                return 20 * 60;
            }
        };
        assertThat(dash.mainFigure(Scenario.EMPTY)).isSameAs(Figure.SCORE);
        assertThat(dash.sideFigures(Scenario.EMPTY)).containsExactly(Figure.LEVEL, Figure.TIME_LEFT, Figure.COMBO);
    }

    @Test
    void figuresReadInFull() {
        assertThat(Figure.TIME.text(65 * 60 + 15)).isEqualTo("1:05.25");
        assertThat(Figure.TIME.text(3600 * 60 + 1)).isEqualTo("60:00.01");
        assertThat(Figure.SPEED.text(105)).isEqualTo("1.05");
        assertThat(Figure.QUADS.text(40)).isEqualTo("40%");
    }
}
