package dev.wallkick.firmware.visit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private static final Handling HANGING = new Handling(10, 2, 20, Handling.NO_LOCK_TIMER, 6, 18).withGravity(false);

    /** A few chapters are soon written over. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 128})
    void goesBackToJustWhatWasWhateverIsPressedOrSwitched(int chapters) {
        Random random = new Random(chapters);
        History history = new History(
                new MatchSetup(Modes.PRACTICE, Rules.STANDARD, 7),
                new MatchSetup(Modes.PRACTICE, Rules.STANDARD.withHandling(HANGING), 7),
                1,
                chapters);
        List<Long> hashes = new ArrayList<>(List.of(history.match().hash()));
        int seeks = 0;
        int furthestEarliest = 0;
        for (int move = 0; move < 150_000; move++) {
            int pieces = hashes.size() - 1;
            boolean over = history.match().isOver();
            if (over && pieces <= history.earliest() + 1) {
                break;
            } else if ((over || random.nextInt(4000) == 0) && pieces >= history.earliest()) {
                int wanted = pieces;
                for (int look = 0; look < 3; look++) {
                    wanted = Math.max(history.earliest(), pieces - random.nextInt(over ? 9 : 3));
                    history.seek(wanted);
                    assertThat(history.match().hash()).isEqualTo(hashes.get(wanted));
                    seeks++;
                }
                history.playOn();
                hashes.subList(wanted + 1, hashes.size()).clear();
            } else if (random.nextInt(300) == 0) {
                history.setSpeed(history.speed() == 0 ? 1 : 0);
            } else {
                play(history, random, hashes);
            }
            furthestEarliest = Math.max(furthestEarliest, history.earliest());
        }
        assertThat(seeks).isGreaterThan(5);
        assertThat(furthestEarliest > 0).as("forgot its beginning").isEqualTo(chapters < 128);
    }

    private static void play(History history, Random random, List<Long> hashes) {
        int action = random.nextInt(Action.COUNT);
        if (random.nextBoolean() || (action == Action.HARD_DROP && random.nextInt(20) > 0)) {
            history.tick();
        } else {
            history.apply(Input.of(0, action, random.nextBoolean()));
        }
        if (history.match().game(0).report().has(Report.LOCKED)) {
            history.noteLock();
            Match next = history.match().copy();
            InputFeed.awaitPiece(next);
            hashes.add(next.hash());
        }
    }
}
