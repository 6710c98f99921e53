package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HOLD;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentScreensTest {
    private final Booth booth = new Booth().sized(64, 64);

    @Test
    void theCallWaitsForBothAndEitherCanThinkAgain() {
        booth.players = 2;
        begin("KNOCKOUT", 3).tap(ROTATE_CW, ROTATE_CW).run(20 * SECOND).expect("call");
        booth.tap(ROTATE_CCW).tapSecond(ROTATE_CW).expect("call").tap(START).expect("countdown");
    }

    @Test
    void mashingAfterAGameStartsNoOnesTurn() {
        begin("KNOCKOUT", 3).tap(ROTATE_CW).await("play").topOut().await("call");
        for (int press = 0; press < 20; press++) {
            booth.tap(ROTATE_CW, RIGHT).run(SECOND / 2).expect("call");
        }
        booth.run(SECOND).tap(ROTATE_CW).expect("countdown");
    }

    @Test
    void aStrangerStillGetsAGameWithOnePress() {
        Bout next = begin("STAY ON", 4).store.tournament().next();
        booth.await("title").await("next-up").tap(ROTATE_CW).await("play");
        assertThat(booth.match().setup().mode()).isEqualTo(booth.mode);
        booth.topOut().await("title");
        assertThat(booth.store.tournament().next()).isEqualTo(next);
    }

    @Test
    void withALockOnlyTheOwnerRulesAndOnlyUntilTheCall() {
        booth.operator = new OperatorSettings(true, 1, 0, 0, Robot.CODE, List.of(), List.of());
        String first = begin("KNOCKOUT", 4).store.tournament().next().first();
        assertThat(booth.tap(RIGHT).flow.offer().cards()).containsExactly("PLAY", "BRACKET", "JOIN", "LEAVE");

        booth.tap(SERVICE, HOLD, HOLD, HOLD, HOLD).run(5 * SECOND);
        for (int card = booth.flow.offer().cards().indexOf("TOURNAMENT")
                        - booth.flow.offer().chosen();
                card > 0;
                card--) {
            booth.tap(RIGHT);
        }
        booth.tap(ROTATE_CW).rule("PASS " + first).expect("menu-tournament");
        assertThat(booth.store.tournament().bouts().get(0).loser()).isEqualTo(first);
        assertThat(booth.flow.offer().cards()).contains("TAKE BACK", "RENAME", "ABANDON");
        booth.pick("PLAY").expect("call");
        assertThat(booth.tap(RIGHT).flow.offer().cards()).containsExactly("PLAY", "BRACKET", "JOIN", "LEAVE");

        booth.await("title").tap(RIGHT, ROTATE_CW).expect("call");
        assertThat(booth.tap(RIGHT).flow.offer().cards()).doesNotContain("TAKE BACK", "ABANDON");
    }

    @Test
    void aRenamedPlayerKeepsTheirTurnAndPiecesThroughAPowerCut() {
        String rude = begin("KNOCKOUT", 3).store.tournament().up();
        booth.tap(ROTATE_CW).await("play").topOut().await("call").run(2 * SECOND);
        long seed = booth.store.tournament().seed();
        int place = booth.store.tournament().names().indexOf(rude);
        booth.store.meet("ANN");
        booth.tap(RIGHT).pick("RENAME");
        for (int card = 0; card < place; card++) {
            booth.tap(RIGHT);
        }
        booth.tap(ROTATE_CW).expect("sign-in").tap(ROTATE_CW).expect("call");
        assertThat(booth.store.tournament().next().first()).isEqualTo("ANN");
        booth.run(SECOND).on();
        assertThat(booth.store.tournament().names()).contains("ANN").doesNotContain(rude);
        assertThat(booth.store.recentPlayers()).doesNotContain(rude);
        assertThat(booth.store.tournament().seed()).isEqualTo(seed);
        assertThat(booth.store.tournament().toBeat()).isNotEmpty();
    }

    @Test
    void abandoningTakesAYes() {
        begin("KNOCKOUT", 3).tap(RIGHT).turnTo("ABANDON").tap(START, START, START, START);
        assertThat(booth.store.tournament()).isNotNull();
        booth.rule("ABANDON").expect("title").menu("TOURNEY").expect("menu-format");
    }

    @Test
    void theListOutlastsATimeOutAndStartsFromThreeNames() {
        list("KNOCKOUT").enter(3).await("title").menu("TOURNEY").tap(START, START, START);
        assertThat(booth.flow.offer().cards()).containsExactly("ADD", "START", "ADA", "WMW", "ZOE");
        assertThat(booth.rule("WMW").flow.offer().cards()).containsExactly("ADD", "ADA", "ZOE");
    }

    @Test
    void theListIsFullAtSixteen() {
        assertThat(list("STAY ON").enter(16).flow.offer().cards()).hasSize(17).doesNotContain("ADD");
    }

    @Test
    void whoeverChoosesAddGivesTheName() {
        booth.players = 2;
        list("KNOCKOUT").store.meet("ADA");
        booth.tapSecond(ROTATE_CW).expect("sign-in").tapSecond(ROTATE_CW);
        assertThat(booth.flow.offer().cards()).contains("ADA");
    }

    @Test
    void eachGameCostsACreditASeat() {
        booth.players = 2;
        booth.operator = Owners.charging(1);
        begin("KNOCKOUT", 3).tap(COIN, ROTATE_CW).tapSecond(ROTATE_CW).expect("coin");
        booth.tap(COIN).await("play");
        assertThat(booth.store.ledger().credits()).isZero();
        assertThat(booth.flow.round().selection.fixture()).isNotNull();
    }

    @ParameterizedTest
    @CsvSource({"10, 20, KNOCKOUT", "16, 16, STAY ON", "64, 32, KNOCKOUT", "64, 64, STAY ON", "128, 64, KNOCKOUT"})
    void theCallTheBracketAndThePodiumAllocateNothing(int width, int height, String format) {
        booth.sized(width, height);
        begin(format, 11);
        assertThat(leastBytesInAStretch()).isZero();
        booth.tap(RIGHT, RIGHT, ROTATE_CW).expect("bracket");
        assertThat(leastBytesInAStretch()).isZero();
        booth.tap(ROTATE_CW, ROTATE_CW);
        for (int passes = 0; passes < 100 && booth.screen().equals("call"); passes++) {
            Bout next = booth.store.tournament().next();
            booth.passOver(passes % 2 == 0 ? next.first() : next.second());
        }
        booth.expect("podium");
        assertThat(leastBytesInAStretch()).isZero();
    }

    @Test
    void anAbandonedGameGetsOtherPiecesButASecondTurnKeepsThoseOfTheFirst() {
        long first = begin("KNOCKOUT", 3)
                .tap(ROTATE_CW)
                .await("play")
                .match()
                .setup()
                .seed();
        booth.flow.shutdown();
        long fresh = playOn().match().setup().seed();
        assertThat(fresh).isNotEqualTo(first);

        booth.topOut().await("title");
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(playOn().match().setup().seed()).isEqualTo(fresh);
            booth.flow.shutdown();
        }
    }

    /** After a power cut. */
    private Booth playOn() {
        return booth.run(SECOND)
                .on()
                .tap(RIGHT, ROTATE_CW)
                .expect("call")
                .tap(ROTATE_CW)
                .await("play");
    }

    private Booth list(String format) {
        return booth.on().menu("TOURNEY", format).tap(ROTATE_CW, ROTATE_CW);
    }

    private Booth begin(String format, int names) {
        return list(format).enter(names).pick("START").expect("call");
    }

    /** The first use of a class allocates as it is loaded. */
    private long leastBytesInAStretch() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Frame frame = new Frame(booth.width, booth.height);
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 3; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 18 * SECOND; tick++) {
                booth.flow.tick();
                if (tick % 30 == 0) {
                    booth.flow.draw(frame);
                }
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void sprintInTurnsWithNoLineIsCalledADrawAndPlayedOnOtherPieces() {
        Booth booth = new Booth().sized(64, 64).on().menu("TOURNEY", "KNOCKOUT", "SPRINT", "WIN");
        booth.enter(3).pick("START");
        Tournament before = booth.store.tournament();
        for (int turn = 0; turn < 2; turn++) {
            booth.run(2 * SECOND).tap(Button.ROTATE_CW).await("play").topOut().await("call");
        }

        Tournament after = booth.store.tournament();
        assertThat(after.up()).isEqualTo(before.next().second());
        assertThat(after.seed()).isNotEqualTo(before.seed());
        Page page = new Page(64, 64, false, Themes.STANDARD);
        Frame expected = new Frame(64, 64);
        page.begin(expected);
        page.heading("DRAW", 0, Font.HEIGHT, Themes.STANDARD.text(), 0);
        assertThat(litRows(booth.picture())).startsWith(litRows(expected).toArray(String[]::new));
    }

    private static List<String> litRows(Frame frame) {
        return IntStream.range(0, frame.height())
                .mapToObj(y -> IntStream.range(0, frame.width())
                        .mapToObj(x -> frame.get(x, y) == 0 ? "." : "#")
                        .collect(Collectors.joining()))
                .filter(row -> row.contains("#"))
                .toList();
    }
}
