package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Frame;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShortMenuTest {
    private static final int MOST_PRESSES = 8;

    static Stream<String> defaultModes() {
        return Stream.of(Modes.all()).map(Mode::id);
    }

    @ParameterizedTest
    @MethodSource("defaultModes")
    void everyGameIsWithinEightPresses(String defaultMode) {
        // Four buttons have no Start to skip questions with, and a keyboard has more drills.
        for (Scheme scheme : defaultMode.equals("marathon")
                ? List.of(Scheme.FOUR_BUTTON, Scheme.KEYBOARD)
                : List.of(Scheme.FOUR_BUTTON)) {
            reachEveryGame(scheme, defaultMode);
        }
    }

    private static void reachEveryGame(Scheme scheme, String defaultMode) {
        Booth booth = Booth.with(scheme).sized(64, 32);
        booth.players = 2;
        booth.mode = Modes.byId(defaultMode);
        Map<String, Integer> presses = search(booth.on());
        if (booth.mode == Modes.MARATHON) {
            assertThat(presses)
                    .containsKeys(Stream.of(Modes.races()).map(Mode::id).toArray(String[]::new));
        }
        assertThat(presses.keySet())
                .filteredOn(game -> game.startsWith("drill "))
                .hasSize(drillCards(booth));
        assertThat(presses).containsKeys("ROOKIE", "REGULAR", "MASTER", "PERSON", "practice");
        for (Mode mode : Modes.all()) {
            assertThat(mode.players() == 2 || mode.playsDrills() || presses.containsKey(mode.id()))
                    .as(mode.id())
                    .isTrue();
        }
    }

    /** Breadth first, pressing each way afresh from the title. Returns the fewest presses, up to eight, for each game. */
    private static Map<String, Integer> search(Booth booth) {
        booth.tap(RIGHT).run(20 * SECOND); // It finds out which drills four buttons can do.
        Map<String, Integer> found = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        Queue<String> ways = new ArrayDeque<>(List.of("<", ">", "a"));
        for (String way = ways.poll(); way != null; way = ways.poll()) {
            booth.flow.shutdown();
            StringBuilder answers = new StringBuilder();
            for (int press = 0; press < way.length(); press++) {
                char key = way.charAt(press);
                answers.append(key == 'a' || key == '2' ? key + card(booth) : "");
                if (key == '2') {
                    booth.tapSecond(ROTATE_CW);
                } else {
                    booth.tap(key == 'a' ? ROTATE_CW : key == '<' ? LEFT : RIGHT);
                }
            }
            String game = game(booth, answers.toString());
            if (game != null) {
                found.putIfAbsent(game, way.length());
            } else if (way.length() < MOST_PRESSES
                    && booth.screen().matches("menu-(?!more).*|practice-menu|join")
                    && !answers.toString().matches(".*/(QUIT|SPEED|FINESSE|COACH)")
                    && seen.add(answers + booth.screen() + card(booth))) {
                for (String key : way.contains("2") ? List.of("a", "2") : List.of("<", ">", "a", "2")) {
                    ways.add(way + key);
                }
            }
        }
        return found;
    }

    private static int drillCards(Booth booth) {
        return Stream.of("KICKS", "SPINS", "OPENERS")
                .mapToInt(group -> booth.on()
                        .tap(RIGHT)
                        .run(20 * SECOND)
                        .pick("LEARN")
                        .pick(group)
                        .flow
                        .offer()
                        .cards()
                        .size())
                .sum();
    }

    private static String card(Booth booth) {
        Offer offer = booth.flow.offer();
        return offer.cards().isEmpty() ? "" : "/" + offer.cards().get(offer.chosen());
    }

    private static String game(Booth booth, String answers) {
        if (booth.screen().equals("countdown")) {
            Selection chosen = booth.flow.round().selection;
            return chosen.mode() == Modes.VERSUS
                    ? chosen.rival().name()
                    : chosen.mode().id();
        } else if (booth.screen().equals("drill-intro")) {
            return answers.equals("a") ? "the first drill" : "drill " + answers.substring(answers.lastIndexOf('/') + 1);
        }
        return booth.screen().equals("practice") ? "practice" : null;
    }

    @Test
    void aGroupOfOneIsItsGameAndBackRetracesEveryStep() {
        Booth booth = new Booth().on().tap(RIGHT);
        assertThat(booth.flow.offer().cards()).containsExactly("LEARN", "SURVIVE", "TIMED", "VERSUS", "MORE");
        booth.pick("VERSUS").expect("menu-rival").tap(ROTATE_CCW).pick("TIMED").pick("DIG");
        assertThat(card(booth.tap(ROTATE_CCW))).isEqualTo("/DIG");
        assertThat(card(booth.tap(ROTATE_CCW))).isEqualTo("/TIMED");
        assertThat(card(booth.pick("LEARN").pick("SPINS").tap(ROTATE_CCW))).isEqualTo("/SPINS");
        assertThat(card(booth.tap(ROTATE_CCW).pick("MORE").tap(ROTATE_CCW))).isEqualTo("/MORE");
    }

    @Test
    void startStopsAtMoreAndAtAnEmptyListOfScores() {
        new Booth()
                .on()
                .tap(RIGHT)
                .turnTo("MORE")
                .tap(START)
                .expect("menu-more")
                .tap(START)
                .expect("menu-more");
    }

    @Test
    void aWordThatMustScrollWaitsForAPlayerWhoLingers() {
        Booth booth = new Booth().sized(10, 20).on().tap(RIGHT);
        long picture = lit(booth.picture());
        assertThat(lit(booth.run(SECOND / 2).picture())).isPositive().isEqualTo(picture);
        assertThat(lit(booth.run(SECOND / 2).picture())).isGreaterThan(picture);
    }

    private static long lit(Frame frame) {
        return IntStream.range(0, 200)
                .filter(led -> frame.get(led % 10, led / 10) != 0)
                .count();
    }

    @Test
    void marathonFromAnotherLevelHasATableOfItsOwnAndATrueReplay() throws Exception {
        Booth booth = new Booth().on().menu("MARATHON").tap(RIGHT, RIGHT, START).await("play");
        assertThat(booth.game().stats().level()).isEqualTo(3);
        booth.scoreAndTopOut().await("title");

        TableId table = new TableId("marathon", "normal", 10, 20, "level 3");
        assertThat(booth.on().store.tables()).containsExactly(table);
        booth.store.replay(table, 0);
        Replay replay = ReplayFormat.read(booth.run(1).store.replay(table, 0), "the replay");
        assertThat(replay.reachesItsResult()).isTrue();
        assertThat(TableId.of("marathon", "normal", replay.setup().rules())).isEqualTo(table);
        assertThat(booth.menu("SCORES").flow.offer().cards()).containsExactly("MARATHON L3");
        booth.tap(ROTATE_CW).expect("top-ten");
    }

    @Test
    void noLevelIsOfferedBelowTheConfigs() {
        Booth booth = new Booth();
        booth.rules = Rules.STANDARD.withStartLevel(12);
        assertThat(booth.on().menu("MARATHON").flow.offer().cards()).hasSize(4);
        assertThat(booth.tap(START).game().stats().level()).isEqualTo(12);
        booth.rules = Rules.STANDARD.withStartLevel(40);
        assertThat(booth.on().menu("MARATHON", "NORMAL").game().stats().level()).isEqualTo(40);
    }

    @Test
    void aLevelDoesNotFollowIntoVersus() {
        Booth booth = new Booth().sized(64, 32);
        booth.players = 2;
        booth.on().menu("MARATHON").tap(LEFT, ROTATE_CW).tapSecond(ROTATE_CW).tap(START);
        assertThat(booth.match().players()).isEqualTo(2);
        assertThat(booth.game().stats().level()).isOne();
    }
}
