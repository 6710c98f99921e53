package dev.wallkick.firmware.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.io.IOException;

/** A seated phone that posts anything. */
public final class FuzzedPad {
    private FuzzedPad() {}

    /** Each line is the last word of a path, a space and a body. It is tried as a host's name too. */
    public static void post(String lines) throws IOException {
        PadRig rig = new PadRig();
        String token = rig.seatOne();
        for (String line : lines.split("\n", -1)) {
            int space = line.indexOf(' ');
            String path = "/pad/" + line.substring(0, Math.max(space, 0));
            assertThat(rig.messages
                            .answer(path, "phone", token, line.substring(space + 1))
                            .json())
                    .startsWith("{")
                    .endsWith("}");
            for (int edge = rig.inputs.nextEdge(); edge != Edge.NONE; edge = rig.inputs.nextEdge()) {
                assertThat(Edge.button(edge)).isNotIn(Button.COIN, Button.SERVICE);
            }
            Headers headers = new Headers();
            headers.set(PadHandler.TOKEN, token);
            // The server reads a header as Latin-1, and its Headers takes nothing else.
            headers.set("Host", line.replaceAll("[^ -\\xff]", "?"));
            headers.set("Origin", "http://example.com");
            assertThat(PadHandler.isFromThePad(headers)).isFalse();
            rig.clock.advanceMillis(20);
            rig.inputs.step();
        }
    }
}
