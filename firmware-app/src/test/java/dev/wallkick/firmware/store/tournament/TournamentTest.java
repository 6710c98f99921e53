package dev.wallkick.firmware.store.tournament;

import static dev.wallkick.firmware.store.tournament.Tournament.Format.KNOCKOUT;
import static dev.wallkick.firmware.store.tournament.Tournament.Format.STAY_ON;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.tournament.Tournament.Format;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.TournamentMove;
import dev.wallkick.firmware.store.value.TournamentPlan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TournamentTest {
    private Tournament now;
    private long ids;

    @ParameterizedTest
    @EnumSource
    void anyEveningEndsWithOneChampionAndNoResultMoves(Format format) {
        for (int seed = 0; seed < 14 * 9; seed++) {
            Random random = new Random(seed);
            begin(format, List.of("versus", "sprint", "ultra").get(seed % 3), 1 + seed / 42, 3 + seed % 14);
            holdEvening(random, "seed " + seed);
            assertThat(now.podium())
                    .doesNotHaveDuplicates()
                    .hasSizeBetween(3, 4)
                    .isSubsetOf(now.names());
            if (format == KNOCKOUT) {
                checkKnockout();
            } else {
                checkStayOn();
            }
        }
    }

    private void holdEvening(Random random, String seed) {
        Deque<List<String>> earlier = new ArrayDeque<>();
        Set<Long> dealt = new HashSet<>();
        for (int step = 0; !now.isOver() || random.nextInt(4) == 0; step++) {
            assertThat(step).as(seed).isLessThan(2000);
            Tournament before = now;
            List<String> results = results();
            int dice = now.isOver() ? 0 : random.nextInt(20);
            if (dice < 2) {
                takeBack();
                assertThat(results()).as(seed).isEqualTo(earlier.isEmpty() ? results : earlier.pop());
            } else if (dice < 5) {
                make(TournamentMove.JOIN, "G" + step);
                assertThat(now.names()).as(seed).hasSize(before.names().size() + (before.canJoin() ? 1 : 0));
                assertThat(results()).as(seed).isEqualTo(results);
                if (!before.next().games().isEmpty()) {
                    assertThat(now.next().games())
                            .as(seed)
                            .isEqualTo(before.next().games());
                }
            } else {
                earlier.push(results);
                assertThat(List.of(now.next().first(), now.next().second()))
                        .as(seed)
                        .doesNotHaveDuplicates()
                        .isSubsetOf(now.names());
                if (dice < 7) {
                    make(
                            TournamentMove.PASS,
                            dice == 5 ? now.next().first() : now.next().second());
                } else if (now.takesTurns()) {
                    assertThat(dealt.add(now.seed()))
                            .as(seed)
                            .isEqualTo(now.toBeat().isEmpty());
                    turn(random.nextInt(4), random.nextInt(3), random.nextInt(3));
                } else {
                    assertThat(dealt.add(now.seed())).as(seed).isTrue();
                    game(random.nextInt(3));
                }
                int decided = (int) before.bouts().stream()
                        .filter(bout -> !bout.winner().isEmpty())
                        .count();
                assertThat(results()).as(seed).isNotEqualTo(results);
                assertThat(results().subList(0, decided)).as(seed).isEqualTo(results.subList(0, decided));
                checkFollowing(before, decided);
            }
        }
    }

    /** Whoever was said to follow is called next. A pass can add a bout, for the one who still has not played. */
    private void checkFollowing(Tournament before, int decided) {
        Bout ended = now.bouts().get(decided);
        if (!ended.winner().isEmpty() && (!ended.passed() || now.format() == KNOCKOUT)) {
            Bout told = before.following();
            assertThat(now.isOver()).isEqualTo(told == null);
            if (told != null) {
                assertThat(List.of("", now.next().first(), now.next().second())).contains(told.first(), told.second());
                assertThat(now.next().round()).isEqualTo(told.round());
            }
        }
    }

    private void checkKnockout() {
        List<String> out = new ArrayList<>();
        for (Bout bout : now.bouts()) {
            assertThat(out).doesNotContain(bout.first(), bout.second());
            out.add(bout.loser());
            assertThat(now.bouts())
                    .filteredOn(next -> next.round() == bout.round() - 1 && next.slot() == bout.slot() / 2)
                    .extracting(next -> bout.slot() % 2 == 0 ? next.first() : next.second())
                    .isEqualTo(bout.round() == 0 ? List.of() : List.of(bout.winner()));
        }
        assertThat(now.podium().get(1)).isEqualTo(out.get(out.size() - 1));
        out.add(now.podium().get(0));
        assertThat(out).containsExactlyInAnyOrderElementsOf(now.names());
    }

    private void checkStayOn() {
        for (int round : new int[] {0, 1}) {
            assertThat(now.bouts().stream()
                            .filter(bout -> bout.round() == round)
                            .flatMap(bout ->
                                    bout.passed() ? Stream.of(bout.loser()) : Stream.of(bout.first(), bout.second())))
                    .containsAll(now.names());
        }
        for (int index = 1; index < now.bouts().size(); index++) {
            Bout last = now.bouts().get(index - 1);
            Bout bout = now.bouts().get(index);
            assertThat(last.winner().equals(last.first()) ? bout.first() : bout.second())
                    .isEqualTo(last.winner());
        }
        assertThat(now.podium().stream().map(now::wins))
                .containsExactlyElementsOf(now.names().stream()
                        .map(now::wins)
                        .sorted((one, other) -> other - one)
                        .limit(3)
                        .toList());
    }

    @Test
    void everyByeIsInTheFirstRoundAndGuestsTakeThemFirst() {
        for (int names = 3; names <= 16; names++) {
            begin(KNOCKOUT, "versus", 1, names);
            int full = Integer.highestOneBit(names - 1) * 2;
            int first = Integer.numberOfTrailingZeros(full) - 1;
            assertThat(now.bouts()).filteredOn(bout -> bout.round() == first).hasSize(names - full / 2);
            for (int guest = names; guest < full; guest++) {
                make(TournamentMove.JOIN, "G" + guest);
            }
            assertThat(now.bouts()).filteredOn(bout -> bout.round() == first).hasSize(full / 2);
            assertThat(now.canJoin()).isEqualTo(full < 16);
        }
    }

    @ParameterizedTest
    @EnumSource
    void guestsJoinUntilTheLastGameOfTheFirstRound(Format format) {
        begin(format, "versus", 2, 4);
        for (int games = format == KNOCKOUT ? 3 : 5; games > 0; games--) {
            game(1);
        }
        Tournament lastChance = now;
        make(TournamentMove.JOIN, "P1");
        make(TournamentMove.JOIN, "---");
        make(TournamentMove.JOIN, "NEW");
        assertThat(now.names()).containsExactly("P0", "P1", "P2", "P3", "NEW");
        game(1);
        assertThat(now.next().second()).isEqualTo("NEW");

        now = lastChance;
        game(1);
        assertThat(now.canJoin()).isFalse();
        takeBack();
        assertThat(now.canJoin()).isTrue();
    }

    @Test
    void turnsAreJudgedAsARaceIs() {
        assertThat(turns("sprint", 0, 40, 3000, 0, 40, 2999)).isEqualTo("P1");
        assertThat(turns("sprint", 0, 40, 9000, 99, 39, 0)).isEqualTo("P0");
        assertThat(turns("sprint", 99, 39, 0, 0, 40, 9000)).isEqualTo("P1");
        assertThat(turns("sprint", 99, 3, 0, 0, 4, 0)).isEqualTo("P1");
        assertThat(turns("sprint", 99, 4, 0, 0, 4, 0)).isEmpty();
        assertThat(turns("classic", 100, 1, 0, 99, 9, 0)).isEqualTo("P0");
        assertThat(turns("ultra", 100, 1, 0, 100, 9, 0)).isEmpty();
        assertThat(now.up()).as("who goes first in the second game").isEqualTo("P1");
    }

    @Test
    void aSecondTurnThatIsTakenBackKeepsItsPieces() {
        begin(KNOCKOUT, "sprint", 1, 3);
        long pieces = now.seed();
        turn(0, 40, 3915);
        turn(0, 12, 0);
        takeBack();
        assertThat(List.of(now.seed(), now.up(), now.toBeat())).containsExactly(pieces, "P1", "1:05.25");
        takeBack();
        assertThat(now.seed()).isNotEqualTo(pieces);
    }

    @Test
    void aLongerRunPartsEqualWins() {
        begin(STAY_ON, "versus", 1, 4);
        for (int winner : new int[] {1, 2, 1, 1, 2, 1}) {
            game(winner);
        }
        assertThat(now.bouts()).extracting(Bout::winner).containsExactly("P0", "P2", "P3", "P3", "P0", "P2");
        assertThat(now.podium()).containsExactly("P3", "P0", "P2");
    }

    @Test
    void aMoveThatDoesNotFitChangesNothing() {
        begin(KNOCKOUT, "versus", 2, 4);
        game(1);
        for (TournamentMove move : List.of(
                new TournamentMove(ids, TournamentMove.GAME, "P0", "P1", 7, 1, 0, 0, 0),
                new TournamentMove(90, TournamentMove.GAME, "P2", "P3", 7, 1, 0, 0, 0),
                new TournamentMove(91, TournamentMove.PASS, "P3", 0),
                new TournamentMove(92, TournamentMove.TAKE_BACK, "", 77),
                new TournamentMove(93, "of a later release", "P0", 0))) {
            assertThat(now.after(move)).isSameAs(now);
        }
        make(TournamentMove.ABANDON, "");
        assertThat(now.next()).isNull();
        assertThat(now.isOver()).isFalse();
        assertThat(now.after(new TournamentMove(94, TournamentMove.PASS, "P0", 0)))
                .isSameAs(now);
    }

    private String turns(String mode, int... figures) {
        begin(KNOCKOUT, mode, 1, 3);
        turn(figures[0], figures[1], figures[2]);
        turn(figures[3], figures[4], figures[5]);
        return now.bouts().get(0).winner();
    }

    /** Each bout that has a result, without its place in the bracket. */
    private List<String> results() {
        return now.bouts().stream()
                .filter(bout -> bout.passed() || !bout.games().isEmpty())
                .map(bout -> List.of(bout.first(), bout.second(), bout.firstWins(), bout.winner(), bout.games())
                        .toString())
                .toList();
    }

    private void begin(Format format, String mode, int firstTo, int names) {
        List<String> drawn = IntStream.range(0, names).mapToObj(n -> "P" + n).toList();
        now = Tournament.of(new TournamentPlan(++ids, format.word, mode, firstTo, drawn, Moment.UNKNOWN), List.of());
    }

    private void make(String kind, String name) {
        now = now.after(new TournamentMove(++ids, kind, name, 0));
    }

    private void takeBack() {
        now = now.after(new TournamentMove(++ids, TournamentMove.TAKE_BACK, "", now.latestResult()));
    }

    private void game(int winner) {
        Bout bout = now.next();
        now = now.after(
                new TournamentMove(++ids, TournamentMove.GAME, bout.first(), bout.second(), -ids, winner, 0, 0, 0));
    }

    private void turn(int score, int lines, int ticks) {
        now = now.after(new TournamentMove(++ids, TournamentMove.TURN, now.up(), "", -ids, 0, score, lines, ticks));
    }
}
