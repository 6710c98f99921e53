package dev.wallkick.firmware.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveFiguresTest {
    @ParameterizedTest
    @CsvSource({
        "marathon, SCORE 0 LEVEL 1 LINES 0",
        "sprint, TIME 0:00.0 PIECES/SEC 0.00 LEFT 40",
        "dig, TIME 0:00.0 PIECES 0 LEFT 18",
        "ultra, SCORE 0 LINES 0 TIME 2:00",
        "arcade, SCORE 0 GRADE 9 LEVEL 0/100 TIME 0:00.0",
        "practice, LINES 0 TIME 0:00.0 PIECES 0",
        "sprint-race, LEFT 40 PIECES/SEC 0.00 TIME 0:00.0",
        "ultra-race, SCORE 0 LINES 0 TIME 2:00",
        "versus, ROWS SENT 0 LEVEL 1 LINES 0"
    })
    void thePageIsSentTheModesOwnFigures(String id, String figures) {
        String sent = sent(match(Objects.requireNonNull(Modes.byId(id))));
        assertThat(sent.replaceAll("[\\[\\]\",]+", " ")).contains("figures : " + figures + " columns");
    }

    @Test
    void versusNamesItsWinnerWhateverTheScores() {
        Match match = match(Modes.VERSUS);
        assertThat(sent(match)).doesNotContain("WIN", "LOSE", "DRAW");
        while (!match.isOver()) {
            match.apply(Input.of(0, Action.HARD_DROP, true));
            match.apply(Input.of(0, Action.HARD_DROP, false));
            match.tick();
        }
        assertThat(sent(match)).containsSubsequence("\"outcome\":\"LOSE\"", "\"outcome\":\"WIN\"");
    }

    @Test
    void aFinishedSprintIsWellDoneAndAFinishedRaceIsWon() {
        assertThat(sent(finished(Modes.SPRINT))).contains("WELL DONE", "[\"LEFT\",\"0\"]");
        assertThat(sent(finished(Modes.races()[0]))).containsSubsequence("\"sprint race\"", "\"WIN\"", "\"LOSE\"");
    }

    private static Match finished(Mode mode) {
        Match match = match(mode);
        Bot bot = new Bot(match, 0, Pace.HARD);
        while (!match.isOver()) {
            InputFeed.drain(bot, match::apply);
            match.tick();
        }
        return match;
    }

    @Test
    void classicHasNoGhost() {
        assertThat(sent(match(Modes.CLASSIC))).doesNotContain("+");
    }

    private static Match match(Mode mode) {
        return new Match(new MatchSetup(mode, mode.rulesFrom(Rules.STANDARD), 1));
    }

    private static String sent(Match match) {
        StringBuilder json = new StringBuilder();
        new MatchJson(json).write(match);
        return json.toString();
    }
}
