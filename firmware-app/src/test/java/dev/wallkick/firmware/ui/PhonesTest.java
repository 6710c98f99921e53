package dev.wallkick.firmware.ui;

import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.ui.Lounge.Guest;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.web.QrCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhonesTest {
    private static Lounge wall(String tables) throws Exception {
        return new Lounge(10, 20, tables);
    }

    private static Lounge forTwo(String tables) throws Exception {
        return new Lounge(24, 20, tables);
    }

    private static Round round(Lounge room) {
        return room.cabinet.flow().round();
    }

    private static int pieces(Lounge room, int player) {
        return room.cabinet.match().game(player).stats().pieces();
    }

    private static void startVersus(Lounge room, Guest first, Guest second) {
        first.tap(ROTATE_CW);
        second.tap(START);
        room.await("play");
    }

    @Test
    void twoPhonesPlayUnderTheirNamesAndOneDropsOutAndReturns() throws Exception {
        Lounge room = forTwo("");
        Guest ada = room.join().named("ada");
        Guest bo = room.join().named(" Bo");
        startVersus(room, ada, bo);
        bo.tap(HARD_DROP).set(SOFT_DROP, true).silent = true;
        assertThat(List.of(pieces(room, 0), pieces(room, 1))).containsExactly(0, 1);
        assertThat(List.of(round(room).sideName(0), round(room).sideName(1))).containsExactly("ADA", "BO ");

        room.run(900);
        assertThat(room.screen()).isEqualTo("pause");
        ada.tap(START);
        room.run(3000);
        assertThat(room.screen()).as("nobody plays on against an empty seat").isEqualTo("pause");
        assertThat(ada.status.words()).contains("other phone");

        bo.set(START, true).set(START, false).silent = false;
        room.run(100);
        assertThat(room.screen()).as("what it kept back is stale").isEqualTo("pause");
        bo.tap(START);
        room.await("play");
        room.run(3000);
        assertThat(bo.status.seat()).isEqualTo(1);
        assertThat(pieces(room, 1)).as("its soft drop was let go").isEqualTo(1);
    }

    @Test
    void phoneThatStaysAwayLosesItsSeatAndTheGame() throws Exception {
        Lounge room = forTwo("");
        Guest ada = room.join();
        Guest bo = room.join();
        startVersus(room, ada, bo);
        Guest next = room.join();
        bo.silent = true;

        room.await("results");

        assertThat(round(room).winner()).isZero();
        assertThat(room.lobby.report(bo.token, 0)).isNull();
        assertThat(next.status.heard()).isFalse();
        room.await("title");
        assertThat(next.status.heard()).isTrue();
    }

    @Test
    void phoneIsNotHeardInTheMenuGameOrNameOfSomeoneElse() throws Exception {
        Lounge room = forTwo("");
        Guest player = room.join();
        Guest other = room.join();
        player.tap(RIGHT);
        other.tap(LEFT, RIGHT, ROTATE_CW, HARD_DROP);
        assertThat(room.screen()).isEqualTo("menu-mode");

        player.pick("MORE", "NAME");
        other.tap(Button.values()).named("EVE");
        assertThat(room.screen()).isEqualTo("sign-in");
        assertThat(player.status.asksName()).isTrue();
        player.named("ADA").tap(START, START, START, START);
        room.await("play");
        other.tap(Button.values());

        assertThat(room.screen()).isEqualTo("play");
        assertThat(pieces(room, 0)).isZero();
        assertThat(round(room).sideName(0)).isEqualTo("ADA");
    }

    @Test
    void secondPhoneJoinsFromTheMenuAndIsNotThoughtIdleUntilItDoes() throws Exception {
        Lounge room = forTwo("");
        Guest player = room.join();
        Guest friend = room.join();
        Guest third = room.join();
        for (int turn = 0; turn < 6; turn++) {
            player.tap(RIGHT);
            room.run(5000);
        }
        assertThat(third.status.place()).isEqualTo(1);
        assertThat(friend.status.words()).contains("Start joins");
        friend.tap(START);
        assertThat(room.screen()).as("the two sides").isEqualTo("menu-profile");
    }

    @Test
    void buttonsAndPhoneNeverShareASeat() throws Exception {
        Lounge room = wall(Lounge.BUTTONS);
        Guest guest = room.join();
        room.tap(ROTATE_CW);
        room.await("play");
        guest.tap(HARD_DROP, START);
        assertThat(guest.status.place()).isEqualTo(1);
        assertThat(room.screen()).isEqualTo("play");
        assertThat(pieces(room, 0)).isZero();

        room.tap(SERVICE, SERVICE);
        guest.tap(ROTATE_CW);
        room.await("play");
        room.tap(HARD_DROP, START);
        assertThat(pieces(room, 0)).isZero();
        guest.topOut();
        room.await("title");
        assertThat(guest.status.heard()).as("the buttons' turn").isFalse();
    }

    @Test
    void phoneJoinsThePlayerAtTheButtonsByTheCodeOnTheJoinScreen() throws Exception {
        Lounge room = forTwo(Lounge.BUTTONS);
        room.tap(RIGHT);
        for (String label : List.of("VERSUS", "FRIEND")) {
            room.tap(Collections.nCopies(
                            Math.floorMod(
                                    room.offer().cards().indexOf(label)
                                            - room.offer().chosen(),
                                    room.offer().cards().size()),
                            RIGHT)
                    .toArray(Button[]::new));
            room.tap(ROTATE_CW);
        }
        room.run(13_000);
        assertThat(room.screen()).isEqualTo("join");
        assertThat(room.showsCode()).isTrue();

        room.join().tap(ROTATE_CW, START);
        room.await("play");

        assertThat(round(room).selection.people()).isEqualTo(2);
    }

    @Test
    void phoneHasEveryButtonOnACabinetWithFour() throws Exception {
        Lounge room = wall("gpio = { left = 5, right = 6, soft_drop = 16, rotate_cw = 17 }\ngame.profile = 'normal'");
        Guest guest = room.join().tap(RIGHT, ROTATE_CCW);
        assertThat(room.screen()).isEqualTo("title");
        guest.tap(ROTATE_CW);
        room.await("play");

        guest.set(LEFT, true).set(RIGHT, true).tap(SOFT_DROP);

        assertThat(room.cabinet.match().game(0).canHold()).as("no chord").isTrue();
    }

    @Test
    void seatGoesRoundTheQueueAfterEachGame() throws Exception {
        Lounge room = wall("");
        List<Guest> guests = List.of(room.join(), room.join(), room.join());
        for (int turn = 0; turn < 4; turn++) {
            for (int place = 0; place < 3; place++) {
                assertThat(guests.get((turn + place) % 3).status.place()).isEqualTo(place);
            }
            guests.get(turn % 3).tap(ROTATE_CW).topOut();
            room.await("title");
        }
    }

    @Test
    void phoneAloneMayPlayAgainButNotWhileTheOtherSeatWaits() throws Exception {
        Lounge room = forTwo("");
        Guest first = room.join().tap(ROTATE_CW);
        room.lobby.knocked = true;
        room.run(11_000);
        first.topOut();
        room.await("menu-again");
        first.tap(ROTATE_CW);
        Guest second = room.join();
        first.topOut();
        room.await("title");

        first.tap(ROTATE_CW);
        assertThat(room.screen()).isEqualTo("title");
        second.tap(ROTATE_CW);
        assertThat(room.screen()).isEqualTo("countdown");
    }

    @Test
    void idlePhoneMakesWayAndInTheEndIsLetGo() throws Exception {
        Lounge room = wall("");
        Guest idle = room.join();
        Guest next = room.join();
        room.run(21_000);
        assertThat(List.of(idle.status.place(), next.status.place())).containsExactly(1, 0);

        room.lobby.leave(next.token);
        room.run(115_000);
        assertThat(idle.status).isNull();
    }

    @Test
    void phoneCannotKeepOthersWaitingInTheMenus() throws Exception {
        Lounge room = wall("");
        Guest hog = room.join().tap(RIGHT);
        Guest next = room.join();
        for (int press = 0; press < 19; press++) {
            hog.tap(RIGHT);
            room.run(10_000);
        }
        assertThat(next.status.heard()).isTrue();
    }

    @Test
    void phoneHasNoCoinNoServiceButtonNoChordAndNoSayInTheServiceMenu() throws Exception {
        Lounge room = wall(Lounge.BUTTONS + "[operator]\nfree_play = false\nservice_code = 'left left right right'");
        Guest guest = room.join().set(ROTATE_CW, true).set(ROTATE_CCW, true);
        room.run(1000);
        assertThat(room.screen()).isEqualTo("title");
        guest.set(ROTATE_CW, false).set(ROTATE_CCW, false).tap(COIN, SERVICE);
        assertThat(room.screen()).isEqualTo("title");
        assertThat(room.cabinet.store().ledger().credits()).isZero();

        room.tap(SERVICE);
        guest.tap(LEFT, LEFT, RIGHT, RIGHT);
        assertThat(room.offer().kind()).isEqualTo(Offer.Kind.CODE);
        room.tap(LEFT, LEFT, RIGHT, RIGHT);
        room.run(2000);
        var open = room.offer();
        guest.tap(RIGHT, ROTATE_CW).tap(Button.values());

        assertThat(open.cards()).contains("EDIT SCORES");
        assertThat(room.offer()).isEqualTo(open);
        assertThat(guest.status.words()).contains("closed");
    }

    @Test
    void chordHeldThroughAPhonesMenuOpensNothing() throws Exception {
        Lounge room = wall("");
        room.join().set(ROTATE_CW, true).set(ROTATE_CCW, true);
        room.run(1000);
        assertThat(room.screen()).isEqualTo("countdown");
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void tournamentSeatsThePhonesThatItCallsAndHeedsThemOnlyWithoutButtons(boolean buttons) throws Exception {
        Lounge room = forTwo(buttons ? Lounge.BUTTONS : "");
        Guest host = room.join().tap(RIGHT).pick("MORE", "TOURNEY", "KNOCKOUT", "VERSUS", "WIN");
        Map<String, Guest> guests = new HashMap<>();
        for (String name : List.of("ADA", "BOB", "CAT")) {
            host.pick("ADD").named(name);
            guests.put(name, room.join().named(name));
        }
        host.named("").pick("START");
        room.await("call");
        Bout bout = room.cabinet.store().tournament().next();
        assertThat(guests.get(bout.first()).status.seat()).isZero();
        assertThat(guests.get(bout.second()).status.seat()).isEqualTo(1);

        guests.get(bout.first()).tap(RIGHT);

        if (buttons) {
            assertThat(room.offer().cards()).containsExactly("PLAY", "BRACKET", "JOIN", "LEAVE");
            return;
        }
        assertThat(room.offer().cards()).contains("ABANDON").doesNotContain("RENAME");
        guests.get(bout.first()).pick(bout.second() + " PASSES").tap(RIGHT, ROTATE_CW);
        assertThat(room.cabinet.store().tournament().next().round()).isNotEqualTo(bout.round());
    }

    @Test
    void nameForAScoreCanBeTyped() throws Exception {
        Lounge room = wall("");
        Guest guest = room.join().tap(ROTATE_CW);
        room.await("play");
        Bot bot = new Bot(room.cabinet.match(), 0, Pace.MEDIUM);
        for (int tick = 0; tick < 4000 && round(room).match.game(0).stats().lines() == 0; tick++) {
            for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                guest.set(Button.values()[Input.action(input)], Input.isPress(input));
                room.cabinet.stepFrame();
            }
            room.run(50);
        }
        guest.set(HARD_DROP, false).topOut();
        room.await("initials");

        guest.named("zoe");

        assertThat(round(room).saved().name()).isEqualTo("ZOE");
        assertThat(room.screen()).isEqualTo("scores");
    }

    @Test
    void framesAllocateNothingInAGameWithAQueue() throws Exception {
        Lounge room = forTwo("");
        startVersus(room, room.join(), room.join());
        room.join();
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Flow flow = room.cabinet.flow();
        Frame frame = room.picture();
        long least = Long.MAX_VALUE;
        for (int trial = 0; trial < 3; trial++) {
            long before = meter.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 60; tick++) {
                flow.edge(Edge.of(Edge.PHONE, LEFT, tick % 2 == 0));
                flow.tick();
                flow.draw(frame);
            }
            least = Math.min(least, meter.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(room.screen()).isEqualTo("play");
        assertThat(least).isZero();
    }

    @Test
    void namesAreRefusedAsOnThePanel() throws Exception {
        Lounge room = wall("");
        Guest guest = room.join().named("ab");
        for (String refused : List.of("a55", "sex", "ABCD", "A,B", "<b>", "É", "A\nB")) {
            assertThat(room.lobby.name(guest.token, refused)).as(refused).isNotEmpty();
        }
        room.run(50);
        assertThat(guest.status.name()).isEqualTo("AB ");
    }

    @Test
    void openingThePageWakesThePanelAndShowsTheCodeButCoversNoGame() throws Exception {
        Lounge room = wall("operator.sleep_after = 20");
        room.await("asleep");
        room.lobby.knocked = true;
        room.run(10_000);
        assertThat(room.screen()).isEqualTo("title");
        assertThat(room.showsCode()).isTrue();

        Guest guest = room.join().tap(ROTATE_CW);
        room.run(6000);
        room.knocking = true;
        room.run(100);
        assertThat(room.showsCode()).isFalse();
        guest.topOut();
        room.await("title");
        guest.tap(ROTATE_CW);
        assertThat(room.showsCode()).isTrue();
    }

    @Test
    void codeStandsBesideTheFieldForWhoeverAsksAndOnceAMinute() throws Exception {
        Lounge room = new Lounge(64, 32, "");
        Guest player = room.join().tap(ROTATE_CW);
        room.await("play");
        assertThat(showsDigitsBesideTheField(room)).isFalse();
        room.lobby.knocked = true;
        room.run(100);
        assertThat(showsDigitsBesideTheField(room)).isTrue();
        assertThat(room.join().status.heard()).isFalse();
        player.tap(HARD_DROP);
        assertThat(pieces(room, 0)).isEqualTo(1);
        room.run(45_000);
        assertThat(showsDigitsBesideTheField(room)).isFalse();
        room.run(10_000);
        assertThat(showsDigitsBesideTheField(room)).isTrue();
    }

    /** Whether the picture depends on the code. */
    private static boolean showsDigitsBesideTheField(Lounge room) {
        List<Integer> shown = digits(room.picture());
        QrCode code = room.lobby.invitation;
        room.lobby.invitation = new QrCode(code.address(), "ABCDEF", code.size(), code.dark());
        boolean depends = !digits(room.picture()).equals(shown);
        room.lobby.invitation = code;
        return depends;
    }

    @ParameterizedTest
    @CsvSource({"8, 16", "8, 10", "16, 10"})
    void digitsTakeTurnsInStillPairsOnTheSmallestPanels(int width, int height) throws Exception {
        Lounge room = new Lounge(width, height, "");
        room.lobby.knocked = true;
        var pictures = new HashSet<List<Integer>>();
        for (int look = 0; look < 100; look++) {
            room.run(100);
            pictures.add(digits(room.picture()));
        }
        assertThat(pictures).hasSize(3);
    }

    @Test
    void gameFromTheCommandLineCanBeJoined() throws Exception {
        Lounge room = new Lounge(10, 20, "", Launch.of(Modes.MARATHON, 1L));
        room.lobby.knocked = true;
        room.run(100);
        assertThat(room.showsCode()).isTrue();

        room.join().tap(HARD_DROP);

        assertThat(room.showsCode()).isFalse();
        assertThat(pieces(room, 0)).isEqualTo(1);
    }

    @Test
    void attractModeShowsTheCodeAtLeastEveryMinuteAndStillGoesRound() throws Exception {
        Lounge room = wall("");
        var seen = new HashSet<String>();
        for (int second = 0, hidden = 0; second < 300; second++) {
            room.run(1000);
            hidden = room.showsCode() ? 0 : hidden + 1;
            seen.add(room.screen());
            assertThat(hidden).isLessThan(60);
        }
        assertThat(seen).contains("title", "demo", "controls");
    }

    @ParameterizedTest
    @CsvSource({"8, 32", "10, 20", "16, 16", "32, 10"})
    void digitsStandStillOnASmallPanel(int width, int height) throws Exception {
        Lounge room = new Lounge(width, height, "");
        room.run(13_000);
        room.lobby.knocked = true;
        room.run(100);
        List<Integer> first = digits(room.picture());
        room.join();
        room.run(12_300);
        assertThat(digits(room.picture())).isEqualTo(first).anyMatch(rgb -> rgb != 0);
    }

    private static List<Integer> digits(Frame frame) {
        return IntStream.range(0, frame.width() * frame.height())
                .mapToObj(at -> frame.get(at % frame.width(), at / frame.width()))
                .toList();
    }
}
