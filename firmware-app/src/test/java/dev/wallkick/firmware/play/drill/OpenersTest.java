package dev.wallkick.firmware.play.drill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Turns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OpenersTest {
    static Stream<Named<Drill>> openers() {
        return Drills.openers().stream().map(opener -> Named.of(opener.name(), opener));
    }

    /** Plays its solution through the engine's buttons, and lists the clears. */
    private static List<String> clears(Drill drill, Rules rules, Turns turns) {
        Match match = new Match(drill.setup(rules));
        InputSource teacher = drill.givenSolution(rules, turns).demonstrate(match);
        List<String> clears = new ArrayList<>();
        while (!match.isOver()) {
            InputFeed.drain(teacher, input -> {
                match.apply(input);
                Lock lock = match.game(0).lastLock();
                if (match.game(0).report().has(Report.LOCKED) && lock.lines() > 0) {
                    clears.add(
                            lock.isPerfectClear()
                                    ? "perfect"
                                    : (lock.spin() == Spin.FULL ? "spin " : "") + lock.lines());
                }
            });
            match.tick();
        }
        assertThat(match.isCompleted()).as(DrillFormat.write(drill)).isTrue();
        return clears;
    }

    @Test
    void eachMakesTheClearsThatItIsKnownFor() {
        Map<String, List<String>> made = new HashMap<>();
        Drills.openers().forEach(opener -> made.put(opener.name(), clears(opener, Rules.STANDARD, Turns.BOTH_WAYS)));

        assertThat(made)
                .isEqualTo(Map.of(
                        "TKI", List.of("spin 2"),
                        "MKO", List.of("spin 2"),
                        "PCO", List.of("1", "perfect"),
                        "Hachispin", List.of("spin 1", "spin 3"),
                        "DT cannon", List.of("spin 2", "spin 3"),
                        "Gamushiro", List.of("spin 3", "spin 2")));
    }

    @ParameterizedTest
    @MethodSource("openers")
    void otherOrdersAreLegalBagsAndBuildItAsDoItsMirrorImages(Drill opener) {
        Rules rules = Rules.STANDARD.withField(10, 16, 2);
        List<String> usual = clears(opener, rules, Turns.BOTH_WAYS);
        Set<List<Piece>> orders = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Drill original = seed % 2 == 0 ? opener : opener.mirrored();
            Drill other = original.redealt(rules, Turns.BOTH_WAYS, true, seed);
            List<Piece> queue = Drill.queueOf(other.scenario());
            for (int start = 0; start < queue.size(); start += Piece.COUNT) {
                assertThat(queue.subList(start, Math.min(queue.size(), start + Piece.COUNT)))
                        .doesNotHaveDuplicates();
            }
            assertThat(other.solution()).containsExactlyInAnyOrderElementsOf(original.solution());
            assertThat(clears(other, rules, Turns.BOTH_WAYS)).isEqualTo(usual);
            orders.add(queue);
        }
        assertThat(orders).hasSizeGreaterThan(17);
    }

    @Test
    void aCabinetWithoutHoldIsDealtOrdersThatNeedNone() {
        Drill tki = Drills.openers().get(0);
        for (int seed = 0; seed < 5; seed++) {
            Drill other = tki.redealt(Rules.STANDARD, Turns.BOTH_WAYS, false, seed);
            assertThat(other).isNotSameAs(tki);
            assertThat(other.needsHold()).isFalse();
        }
    }

    @Test
    void fourButtonsPlayThoseThatNeedNoAnticlockwiseTurn() {
        List<Drill> playable = Drills.openers().stream()
                .filter(opener -> opener.givenSolution(Rules.STANDARD, Turns.CLOCKWISE_ONLY) != null)
                .toList();

        assertThat(playable).extracting(Drill::name).containsExactly("TKI", "MKO", "PCO", "Hachispin", "Gamushiro");
        playable.forEach(opener ->
                assertThat(clears(opener, Rules.STANDARD, Turns.CLOCKWISE_ONLY)).isNotEmpty());
    }
}
