package dev.wallkick.firmware.store.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random owners at three cabinets, against {@link Model}. A failure tells the story that led to it. */
class ThreeCabinetsTest {
    private static final int STEPS = 90;

    /** Each is of the three cabinets' backups, and all but the first repeat some. */
    private static final int[][] ORDERS = {{0, 1, 2}, {2, 1, 0, 2}, {1, 1, 2, 0, 1}};

    /** At every third seed, no cabinet knows the date. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void noGameIsLostAndJoinsAgreeInAnyOrder(int seed) {
        Hall hall = new Hall(seed, seed % 3 != 0);
        try {
            for (int step = 0; step < STEPS; step++) {
                hall.step();
            }
            checkJoins(hall, seed % 2);
        } catch (AssertionError | IOException | BadInputException | RuntimeException failure) {
            throw new AssertionError(
                    "Seed %d: %s%n%s".formatted(seed, failure, String.join("\n", hall.story)), failure);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("moreSeeds")
    void norWithMoreSeeds(int seed) {
        noGameIsLostAndJoinsAgreeInAnyOrder(seed);
    }

    static IntStream moreSeeds() {
        return IntStream.rangeClosed(4, Integer.getInteger("seeds", 15));
    }

    private static void checkJoins(Hall hall, int target) throws IOException, BadInputException {
        List<MockStorage> backups = new ArrayList<>();
        for (Hall.Cabinet cabinet : hall.cabinets) {
            backups.add(cabinet.card().backup());
        }
        List<List<Object>> copiedIn = new ArrayList<>();
        List<List<Object>> restored = new ArrayList<>();
        for (int[] order : ORDERS) {
            Card union = hall.cabinets.get(order[0]).card().cloned();
            Card restoring = hall.cabinets.get(target).card().cloned();
            for (int source : order) {
                union.copyIn(backups.get(source));
                restoring.restore(backups.get(source));
            }
            copiedIn.add(answers(union));
            restored.add(answers(restoring));
        }
        for (int order = 1; order < ORDERS.length; order++) {
            assertThat(copiedIn.get(order))
                    .as("copied in, in order %d", order)
                    .containsExactlyElementsOf(copiedIn.get(0));
            assertThat(restored.get(order))
                    .as("restored in order %d", order)
                    .containsExactlyElementsOf(restored.get(0));
        }
    }

    private static List<Object> answers(Card card) throws IOException, BadInputException {
        List<Object> answers = new ArrayList<>();
        answers.add(card.games().stream()
                .map(game -> game.lines() + " " + game.name())
                .toList());
        try (Archive archive = card.archive()) {
            answers.addAll(List.of(archive.ledger(), archive.choices(), archive.undoable(), archive.current()));
            for (TableId table : archive.tables()) {
                answers.add(lines(archive.top(table, Period.ALL_TIME)));
                for (Event event : archive.queries().events()) {
                    answers.add(List.of(event, lines(archive.top(table, Period.ofEvent(event.id())))));
                }
            }
        }
        return answers;
    }

    private static List<Integer> lines(List<Score> games) {
        return games.stream().map(Score::lines).toList();
    }
}
