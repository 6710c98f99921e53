package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefusedInitialsTest {
    private static Booth atInitials() {
        Booth booth = new Booth();
        booth.operator = new OperatorSettings(true, 1, 0, 0, List.of(), List.of("BAA"), List.of());
        return booth.playing().scoreAndTopOut().passResults().expect("initials").run(SECOND);
    }

    @Test
    void theyAreAskedForAgainFromTheFirstLetter() {
        Booth booth = atInitials().tap(RIGHT, ROTATE_CW, ROTATE_CW, ROTATE_CW).expect("initials");
        booth.tap(RIGHT, START).expect("initials").tap(RIGHT, RIGHT, START).run(1);
        assertThat(booth.savedScores("marathon", "normal"))
                .extracting(Score::name)
                .containsExactly("CAA");
    }

    @Test
    void walkingAwayFromThemSavesNoName() {
        Booth booth = atInitials().tap(RIGHT).await("scores");
        assertThat(booth.savedScores("marathon", "normal"))
                .extracting(Score::name)
                .containsExactly(Score.UNNAMED);
    }
}
