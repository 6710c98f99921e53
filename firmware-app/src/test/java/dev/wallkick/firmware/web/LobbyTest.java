package dev.wallkick.firmware.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LobbyTest {
    @SuppressWarnings("ArrayRecordComponent")
    private record Message(int first, int[] edges) {}

    private final MockPlatform pi = new MockPlatform();
    private Inputs inputs;
    private Lobby lobby;

    @BeforeEach
    void open() throws Exception {
        inputs = Inputs.open(InputSettings.NONE, pi);
        QrCode page = QrCode.of("127.0.0.1:8080", "");
        lobby = new Lobby(inputs, pi.clock(), name -> false, () -> page);
        lobby.seats[0].use = PhoneSeat.Use.OPEN;
        pass(0);
    }

    private void pass(int millis) {
        pi.clock().advanceMillis(millis);
        inputs.step();
    }

    private String code() {
        return lobby.invitation.code();
    }

    private List<Integer> edges() {
        List<Integer> edges = new ArrayList<>();
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            edges.add(edge);
        }
        return edges;
    }

    @Test
    void edgesArriveOnceAndInOrderThroughRepeatsDelaysLossesAndBunching() throws Exception {
        for (int seed = 0; seed < 20; seed++) {
            open();
            SplittableRandom random = new SplittableRandom(seed);
            String token = lobby.join("a", code()).token();
            List<Integer> made = new ArrayList<>();
            List<Integer> taken = new ArrayList<>();
            List<Message> network = new ArrayList<>();
            boolean[] down = new boolean[Button.COIN.ordinal()];
            int acknowledged = 0;
            for (int step = 0; step < 500 || acknowledged < made.size(); step++) {
                for (int count = step < 500 ? random.nextInt(4) : 0; count > 0; count--) {
                    int button = random.nextInt(down.length);
                    down[button] = !down[button];
                    made.add(Edge.of(Edge.PHONE, Button.values()[button], down[button]));
                }
                // Now and then it runs ahead of what is acknowledged.
                int first = random.nextInt(5) == 0 ? random.nextInt(acknowledged, made.size() + 1) : acknowledged;
                network.add(new Message(
                        first, made.stream().skip(first).mapToInt(edge -> edge).toArray()));
                for (int count = random.nextInt(3); count > 0 && !network.isEmpty(); count--) {
                    int index = random.nextInt(network.size());
                    Message message = random.nextInt(4) == 0 ? network.get(index) : network.remove(index);
                    long next =
                            lobby.report(token, message.first, message.edges).next();
                    acknowledged = random.nextBoolean() ? (int) next : acknowledged;
                }
                pass(20);
                taken.addAll(edges());
            }
            assertThat(taken).as("seed %d", seed).hasSizeGreaterThan(500).isEqualTo(made);
        }
    }

    @Test
    void silenceReleasesEveryButton() {
        String token = lobby.join("a", code()).token();
        lobby.report(token, 0, Edge.of(0, Button.LEFT, true), Edge.of(1, Button.HOLD, true));
        pass(700);
        assertThat(edges()).hasSize(2).allMatch(edge -> Edge.isPhone(edge) && Edge.player(edge) == 0);
        pass(100);
        assertThat(edges()).hasSize(2).noneMatch(Edge::isPress);
    }

    @Test
    void wildNumbersAndTokensPressNothing() {
        String token = lobby.join("a", code()).token();
        for (long first : new long[] {Long.MIN_VALUE, -1, 1, Long.MAX_VALUE}) {
            assertThat(lobby.report(token, first, Edge.of(0, Button.LEFT, true), Edge.of(0, Button.HOLD, true))
                            .next())
                    .isZero();
        }
        assertThat(lobby.report("", 0, Edge.of(0, Button.LEFT, true))).isNull();
        assertThat(edges()).isEmpty();
    }

    @Test
    void codeChangesAfterUseAndWithTimeAndTheOldOneLastsWhileSomeoneTypes() {
        assertThat(lobby.join("a", "").token()).isNull();
        String first = code();
        pass(100_000);
        assertThat(code()).isEqualTo(first);
        pass(20_000);
        String second = code();
        assertThat(lobby.join("b", second).token()).isNotNull();
        pass(10_000);
        assertThat(List.of(first, second, code())).doesNotHaveDuplicates();

        pass(30_000);
        assertThat(lobby.join("c", first).token()).isNotNull();
        pass(20_000);
        assertThat(lobby.join("d", first).token()).isNull();
        assertThat(lobby.join("e", second).token()).isNull();
    }

    @Test
    void oneGuesserIsSlowedAndBarsNobodyElse() {
        int judged = 0;
        for (int attempt = 0; attempt < 6000; attempt++) {
            judged += lobby.join("guesser", "x").refusal().contains("not the code") ? 1 : 0;
            pass(100);
        }
        assertThat(judged).as("in ten minutes").isBetween(3, 20);
        assertThat(lobby.join("guesser", code()).token()).isNull();
        assertThat(lobby.join("visitor", "slip").refusal()).contains("not the code");
        assertThat(lobby.join("visitor", code()).token()).isNotNull();
    }

    @Test
    void manyAddressesGetAboutOneGuessASecondInAll() {
        int judged = 0;
        for (int attempt = 0; attempt < 60_000; attempt++) {
            judged += lobby.join("guesser " + attempt / 5 % 1000, "x").refusal().contains("not the code") ? 1 : 0;
            pass(10);
        }
        assertThat(judged).as("in ten minutes").isBetween(300, 650);
    }

    @Test
    void queueIsBoundedForOneAddressAndForAll() {
        List<String> tokens = new ArrayList<>();
        for (int phone = 0; phone < 40; phone++) {
            tokens.add(lobby.join(phone < 20 ? "one" : "other " + phone, code()).token());
        }
        assertThat(tokens.subList(0, 20)).filteredOn(token -> token != null).hasSize(Lobby.MOST_FROM_ONE_ADDRESS);
        tokens.removeIf(token -> token == null);
        assertThat(tokens).hasSize(Lobby.MOST_PHONES).doesNotHaveDuplicates();
        for (int place = 0; place < tokens.size(); place++) {
            assertThat(lobby.report(tokens.get(place), 0).place()).isEqualTo(place);
        }
    }
}
