package dev.wallkick.firmware.tool.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class StreamTerminalTest {
    @Test
    void answersSavedOnWindowsReadLikeTypedOnes() throws Exception {
        Prompter prompter = new Prompter(terminal("\uFEFFws2812\r\n\r\n last"));

        assertThat(prompter.answer()).isEqualTo("ws2812");
        assertThat(prompter.answer()).isEmpty();
        assertThat(prompter.answer()).isEqualTo("last");
    }

    @Test
    void theEndOfInputIsAlwaysReady() {
        Terminal terminal = terminal("");

        assertThat(terminal.readLine()).isNull();
        assertThat(terminal.isLineReady()).isTrue();
        assertThat(terminal.readLine()).isNull();
    }

    @Test
    void anEndlessLineComesInPieces() {
        assertThat(terminal("x".repeat(5000)).readLine()).hasSize(1000);
    }

    private static Terminal terminal(String typed) {
        return StreamTerminal.open(new StringReader(typed), new PrintWriter(Writer.nullWriter()));
    }
}
