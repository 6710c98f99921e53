package dev.wallkick.firmware.web;

import dev.wallkick.firmware.text.Json;
import java.util.function.Consumer;
import org.junit.jupiter.api.Assertions;

/** Takes the server's turns with a {@link LiveGame}. */
public final class Watcher {
    public final LiveGame live = new LiveGame();

    /** Fails unless the frame's answer is JSON. It leaves the next question asked. */
    public String ask(Consumer<LiveGame> frame) {
        live.takeAndAsk();
        frame.accept(live);
        String answer = live.takeAndAsk();
        Assertions.assertDoesNotThrow(() -> Json.parse("the answer", 1, answer, 1000));
        return answer;
    }
}
