package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Locks;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each ruleset's progress on the one scale that backdrops and music follow. */
class StageTest {
    @ParameterizedTest
    @CsvSource({
        "modern-2, 1, 0, 1, 0",
        "modern-2, 3, 14, 4, 40",
        "classic-1, 0, 3, 1, 30",
        "classic-1, 9, 25, 10, 25",
        "classic-1, 9, 100, 11, 0",
        "classic-1, 9, 117, 12, 70",
        "arcade-1, 0, 5, 1, 5",
        "arcade-1, 295, 12, 7, 7"
    })
    void stageAndTheWayToTheNext(String ruleset, int startLevel, int lines, int stage, int percent) {
        Stats stats = new Stats(Rules.named(ruleset).ruleset().newScoring(startLevel, true));
        for (int line = 0; line < lines; line++) {
            Lock single = Locks.clearing(1);
            stats.count(single, 0);
        }
        assertThat(stats.stage()).isEqualTo(stage);
        assertThat(stats.stagePercent()).isEqualTo(percent);
    }

    @ParameterizedTest
    @CsvSource({"modern-2, 1, 99, true, ''", "classic-1, 0, 99, false, ''", "arcade-1, 0, 998, false, 9"})
    void eachRulesetHasItsStartLevelsAndOnlyArcadeAGrade(
            String ruleset, int lowest, int highest, boolean modern, String grade) {
        Rules rules = Rules.named(ruleset);
        assertThat(rules.lowestStartLevel()).isEqualTo(lowest);
        assertThat(rules.highestStartLevel()).isEqualTo(highest);
        assertThat(rules.isModern()).isEqualTo(modern);
        assertThat(new Play(new MatchSetup(Modes.ENDLESS, rules, 1))
                        .game
                        .stats()
                        .grade())
                .isEqualTo(grade);
    }
}
