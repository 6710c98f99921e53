package dev.wallkick.firmware.play.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replays of each format version. If one fails, users' replays have broken: mend the code and never the file. */
class GoldenReplayTest {
    private static byte[] bytesOf(String name) throws IOException {
        try (InputStream in = GoldenReplayTest.class.getResourceAsStream("/replays/" + name + ".wkr")) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @CsvSource({
        // Version 1
        "marathon, 361835, 150, 377, 14301",
        "endless, 2958986, 620, 1553, 36000",
        "sprint, 7799, 40, 101, 2309",
        "ultra, 33787, 74, 156, 7200",
        "versus, 14447, 21, 55, 2032",
        "drill, 7599, 11, 11, 1818",
        "lock-down, 112, 0, 3, 700",
        "clumsy, 1052, 1, 37, 3913",
        // Version 2
        "classic, 193648, 150, 379, 19706",
        "arcade, 93438, 288, 730, 39592",
        "dig, 6141, 31, 40, 1190",
        "practice, 5325, 12, 31, 745",
        "half-turns, 290, 0, 14, 788",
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

    @Test
    void versionOneIsPlayedByTheRulesOfItsDay() throws IOException, BadInputException {
        Replay replay = ReplayFormat.read(bytesOf("hold-and-turn"), "hold-and-turn");
        assertThat(replay.setup().rules().rulesetName()).isEqualTo("modern-1");
        assertThat(replay.reachesItsResult()).isTrue();
        MatchSetup today = new MatchSetup(
                replay.setup().mode(), Rules.STANDARD, replay.setup().seed());
        assertThat(new Replay(1, today, replay.inputs(), replay.ticks(), replay.score(), replay.hash())
                        .reachesItsResult())
                .isFalse();
    }

    @Test
    @Tag("slow")
    void scriptedGameReachesLevel999AndIsTheGoldenOne() throws IOException {
        Recorder game = TrialPlayer.play(new MatchSetup(Modes.ARCADE, Rules.ARCADE, 3), Integer.MAX_VALUE);
        assertThat(game.match().game(0).stats().level()).isEqualTo(999);
        assertThat(game.match().isCompleted()).isTrue();
        Replay now = game.replay();
        Replay asVersion2 = new Replay(2, now.setup(), now.inputs(), now.ticks(), now.score(), now.hash());
        assertThat(ReplayFormat.write(asVersion2)).isEqualTo(bytesOf("arcade"));
    }
}
