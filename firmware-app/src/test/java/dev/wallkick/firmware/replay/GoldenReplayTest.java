package dev.wallkick.firmware.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replays of format version 1. If one fails, users' replays have broken: mend the code and never the file. */
class GoldenReplayTest {
    private static byte[] bytesOf(String name) throws IOException {
        try (InputStream in = GoldenReplayTest.class.getResourceAsStream("/replays/" + name + ".wkr")) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "marathon, 361835, 150, 377, 14301",
        "endless, 2958986, 620, 1553, 36000",
        "sprint, 7799, 40, 101, 2309",
        "ultra, 33787, 74, 156, 7200",
        "versus, 14447, 21, 55, 2032",
        "drill, 7599, 11, 11, 1818",
        "lock-down, 112, 0, 3, 700",
        "clumsy, 1052, 1, 37, 3913",
    })
    void playsOutAsRecordedAndWritesBackTheSame(String name, long score, int lines, int pieces, int ticks)
            throws IOException, BadInputException {
        Replay replay = ReplayFormat.read(bytesOf(name), name);
        for (int viewing = 0; viewing < 2; viewing++) {
            Playback playback = new Playback(replay);
            playback.runToEnd();
            assertThat(playback.reachedRecordedResult()).isTrue();
            assertThat(playback.match().ticks()).isEqualTo(ticks);
            assertThat(playback.match().game(0).stats())
                    .extracting(Stats::score, Stats::lines, Stats::pieces)
                    .containsExactly(score, lines, pieces);
        }
        assertThat(ReplayFormat.write(replay)).isEqualTo(bytesOf(name));
    }

    @Test
    void everyModeHasOne() throws IOException, BadInputException {
        for (Mode mode : Modes.all()) {
            assertThat(ReplayFormat.read(bytesOf(mode.id()), mode.id()).setup().mode())
                    .isSameAs(mode);
        }
    }
}
