package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.Test;

class LiveStreamTest {
    private final Scoreboard scoreboard = new Scoreboard(new InetSocketAddress(InetAddress.getLoopbackAddress(), 8080));
    private final ScoreboardServer server =
            new ScoreboardServer(scoreboard, Store.open(new MockStorage(), new ManualClock()), name -> name);

    @Test
    void aFrameThreadThatStopsAnsweringIsNotShownAsLive() throws IOException {
        server.publishFrame(1);
        scoreboard.liveGame.answer(Activity.PLAYING, "", null, null, LookSettings.DEFAULTS, null);
        server.publishFrame(1);
        server.publishFrame(1);
        assertThat(firstEvents())
                .startsWith("event: tournament\ndata: null\n\n")
                .contains("PLAYING");
        for (int frame = 0; frame < 60; frame++) {
            server.publishFrame(1);
        }
        assertThat(firstEvents()).contains("\"game\":null");
    }

    private String firstEvents() {
        ByteArrayOutputStream heard = new ByteArrayOutputStream() {
            @Override
            public void flush() throws IOException {
                throw new IOException("the watcher has gone");
            }
        };
        assertThatIOException().isThrownBy(() -> server.broadcast.stream(heard));
        return heard.toString(UTF_8);
    }
}
