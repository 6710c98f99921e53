package dev.wallkick.firmware.web;

import dev.wallkick.hal.Edge;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.Objects;
import java.util.StringJoiner;

/** A lobby with two open seats and no cabinet behind it. */
final class PadRig {
    private final MockPlatform platform = new MockPlatform();
    final ManualClock clock = platform.clock();
    final Inputs inputs = Inputs.open(InputSettings.NONE, platform);
    final Lobby lobby = new Lobby(inputs, clock, "BAD"::equals, () -> QrCode.of("127.0.0.1:8080", ""));
    final PadMessages messages = new PadMessages(lobby, clock::nanos);

    PadRig() throws HardwareException {
        for (PhoneSeat seat : lobby.seats) {
            seat.use = PhoneSeat.Use.OPEN;
        }
        inputs.step();
    }

    String code() {
        return Objects.requireNonNull(lobby.invitation).code();
    }

    String seatOne() {
        return Objects.requireNonNull(lobby.join("phone", code()).token());
    }

    /** Those that have reached the frame thread since the last call. */
    String edges() {
        StringJoiner words = new StringJoiner(" ");
        for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
            words.add((Edge.isPress(edge) ? "+" : "-") + Edge.button(edge).key());
        }
        return words.toString();
    }
}
