package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BotTest {
    private static void assertSurvives(Rules rules, Pace pace, int lines) {
        Game game = Games.botPlays(Modes.ENDLESS, rules, 1, pace, lines).game(0);
        assertThat(game.stats().lines()).isGreaterThanOrEqualTo(lines);
    }

    @ParameterizedTest
    @EnumSource(names = {"BRISK", "FULL"})
    void finishesMarathonWithTSpins(Pace pace) {
        Match match = Games.botPlays(Modes.MARATHON, Rules.STANDARD, 1, pace, Integer.MAX_VALUE);

        assertThat(match.isCompleted()).isTrue();
        assertThat(match.game(0).stats().tSpins()).isGreaterThanOrEqualTo(5);
    }

    @Test
    @Tag("slow")
    void sendsThreeRowsForEveryFourPieces() {
        int rows = 0;
        int pieces = 0;
        for (int seed = 1; seed <= 3; seed++) {
            Stats stats = Games.botPlays(Modes.MARATHON, Rules.STANDARD, seed, Pace.FULL, 100)
                    .game(0)
                    .stats();
            rows += stats.attack();
            pieces += stats.pieces();
        }

        assertThat(4 * rows).isGreaterThanOrEqualTo(3 * pieces);
    }

    @Test
    void thinksLongerOnlyWithNoClockToBeat() {
        int ultra =
                Games.botPlays(Modes.ULTRA, Rules.STANDARD, 1, Pace.FULL, 10).ticks();
        int marathon =
                Games.botPlays(Modes.MARATHON, Rules.STANDARD, 1, Pace.FULL, 10).ticks();

        assertThat(ultra).isLessThan(marathon * 9 / 10);
    }

    @Test
    void finishesDig() {
        Match match = Games.botPlays(Modes.DIG, Rules.STANDARD, 1, Pace.FULL, 200);

        assertThat(match.isCompleted()).isTrue();
    }

    @Test
    void survivesTwentyRowsAFrame() {
        assertSurvives(Rules.STANDARD.withStartLevel(20), Pace.FULL, 200);
    }

    @Test
    @Tag("slow")
    void lastsTwoThousandLinesInEndless() {
        assertSurvives(Rules.STANDARD, Pace.FULL, 2000);
    }

    @ParameterizedTest
    @CsvSource({"10, 16, 2", "8, 20, 2", "16, 32, 1", "6, 12, 1", "4, 20, 1"})
    void playsOnAnyField(int width, int height, int spawnDrop) {
        assertSurvives(Rules.STANDARD.withField(width, height, spawnDrop), Pace.FULL, 30);
    }

    @Test
    void playsWithAnyPreviewAndWithoutKicks() {
        assertSurvives(Rules.STANDARD.withPreviews(1), Pace.FULL, 20);
        assertSurvives(Rules.STANDARD.withPreviews(5), Pace.FULL, 20);
        assertSurvives(Rules.STANDARD.withKicks(Games.noKicks()), Pace.FULL, 20);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 1200, 30, 0, 1",
        "1, 0, 1200, 30, 0, 19",
        "1, 1, 1, 0, 0, 1",
        "10, 2, 20, 0, 6, 20",
        "10, 2, 1, 4, 0, 14"
    })
    void playsWithAnyHandling(int das, int arr, int softDrop, int lockDelay, int entryDelay, int level) {
        Handling handling = new Handling(das, arr, softDrop, lockDelay, entryDelay, 0);
        assertSurvives(Rules.STANDARD.withHandling(handling).withStartLevel(level), Pace.HARD, 20);
    }

    @Test
    void recoversWhenSomethingElseMovesThePiece() {
        Match match = new Match(new MatchSetup(Modes.SPRINT, Rules.STANDARD.withStartLevel(20), 1));
        Bot bot = new Bot(match, 0, Pace.FULL);
        Random random = new Random(1);
        int[] nudges = {Action.LEFT, Action.RIGHT, Action.ROTATE_CW, Action.ROTATE_CCW};
        while (!match.isOver()) {
            int nudge = nudges[random.nextInt(nudges.length)];
            if (random.nextInt(15) == 0 && !match.game(0).controls().isHeld(nudge)) {
                match.apply(Input.of(0, nudge, true));
                match.apply(Input.of(0, nudge, false));
            }
            Games.tick(match, bot);
        }

        assertThat(match.isCompleted()).isTrue();
    }

    @Test
    void usesHoldAndPressesAboutOnceATickAtMost() {
        Match match = new Match(new MatchSetup(Modes.SPRINT, Rules.STANDARD, 2));
        Bot bot = new Bot(match, 0, Pace.FULL);
        int holds = 0;
        int presses = 0;
        int ticksWithPresses = 0;
        while (!match.isOver()) {
            int before = presses;
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                assertThat(match.accepts(input)).isTrue();
                match.apply(input);
                presses += Input.isPress(input) ? 1 : 0;
                holds += match.game(0).report().has(Report.HELD) ? 1 : 0;
            }
            ticksWithPresses += presses > before ? 1 : 0;
            match.tick();
        }

        assertThat(holds).isGreaterThan(10);
        assertThat(presses).isLessThan(ticksWithPresses * 102 / 100);
    }

    @Test
    void tapsNoButtonTwiceInATick() {
        Match match = new Match(new MatchSetup(Modes.MARATHON, Rules.STANDARD, 4));
        Bot bot = new Bot(match, 0, Pace.HARD);
        while (match.game(0).stats().lines() < 40) {
            List<Integer> presses = new ArrayList<>();
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                match.apply(input);
                presses.add(input);
            }
            assertThat(presses).filteredOn(Input::isPress).doesNotHaveDuplicates();
            assertThat(match.isOver()).isFalse();
            match.tick();
        }
    }

    @Test
    void theHardPaceIsThatOfAPerson() {
        Match match = Games.botPlays(Modes.MARATHON, Rules.STANDARD, 1, Pace.HARD, 20);
        double piecesPerSecond = match.game(0).stats().pieces() * 60.0 / match.ticks();

        assertThat(piecesPerSecond).isBetween(0.8, 2.0);
    }

    @Test
    void theEasyBotLosesByItselfToABeginnerWhoLastsAFewMinutes() {
        Match match = Games.botPlays(Modes.ENDLESS, Rules.STANDARD, 1, Pace.EASY, 100);

        assertThat(match.game(0).isToppedOut()).isTrue();
        assertThat(match.ticks() / Match.TICKS_PER_SECOND).isBetween(60, 360);
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY, 0", "EASY, MEDIUM, 1", "HARD, MEDIUM, 0", "MEDIUM, HARD, 1"})
    void theStrongerBotWinsFromEitherSide(Pace first, Pace second, int winner) {
        Match match = new Match(new MatchSetup(Modes.VERSUS, Rules.STANDARD, 1));
        Games.playOut(match, new Bot(match, 0, first), new Bot(match, 1, second));

        assertThat(match.winner()).isEqualTo(winner);
    }

    @Test
    void aMatchOfAnyRulesComesToAnEndWithoutAnException() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            Rules rules = Rules.STANDARD
                    .withField(4 + seed % 13, 4 + random.nextInt(6), 1 + random.nextInt(2))
                    .withKicks(Games.randomKicks(random))
                    .withPreviews(1 + random.nextInt(Rules.MAX_PREVIEWS))
                    .withStartLevel(1 + random.nextInt(20))
                    .withHandling(new Handling(random.nextInt(3), 0, 1 + random.nextInt(40), random.nextInt(9), 0, 0));
            Match match = Games.botPlays(Modes.ENDLESS, rules, seed, Pace.values()[seed % Pace.values().length], 8);

            assertThat(match.game(0).stats().pieces()).isPositive();
        }
    }

    @Test
    void botAndFinesseAllocateNothing() {
        Match match = new Match(new MatchSetup(Modes.ENDLESS, Rules.STANDARD.withStartLevel(11), 1));
        InputSource[] bot = {new Bot(match, 0, Pace.FULL)};
        Finesse finesse = new Finesse(match.game(0), Turns.BOTH_WAYS);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        // The first rounds load classes. The last one passes from slow gravity to instant.
        for (int lines = 0; lines <= 30; lines += 15) {
            long before = threads.getCurrentThreadAllocatedBytes();
            while (match.game(0).stats().lines() < lines && !match.isOver()) {
                Games.tick(match, bot);
                finesse.update();
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }

        assertThat(match.isOver()).isFalse();
        assertThat(allocated).isZero();
    }
}
