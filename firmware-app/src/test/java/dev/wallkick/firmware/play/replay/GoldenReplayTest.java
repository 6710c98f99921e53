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
import java.util.stream.Stream;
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
        "versus-2, 24349, 26, 58, 1689",
        // Version 3
        "handicap, 10791, 20, 55, 3377",
        "sprint-race, 5176, 24, 61, 2317",
        "ultra-race, 449, 0, 33, 2311",
        "classic-race, 0, 0, 15, 1262",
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
        for (Mode mode :
                Stream.of(Modes.all(), Modes.races()).flatMap(Stream::of).toList()) {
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
        assertThat(new Replay(1, today, replay.inputs, replay.ticks(), replay.score(), replay.hash).reachesItsResult())
                .isFalse();
    }

    @Test
    void handicapsAreKeptAndChangeTheGame() throws IOException, BadInputException {
        Replay replay = ReplayFormat.read(bytesOf("handicap"), "handicap");
        assertThat(new int[] {replay.setup().handicap(0), replay.setup().handicap(1)})
                .containsExactly(50, 150);
        MatchSetup level = replay.setup().withHandicaps(100, 100);
        assertThat(new Replay(3, level, replay.inputs, replay.ticks(), replay.score(), replay.hash).reachesItsResult())
                .isFalse();
    }

    @Test
    @Tag("slow")
    void scriptedGameReachesLevel999AndIsTheGoldenOne() throws IOException {
        Recorder game = TrialPlayer.play(new MatchSetup(Modes.ARCADE, Rules.ARCADE, 3), Integer.MAX_VALUE);
        assertThat(game.match().game(0).stats().level()).isEqualTo(999);
        assertThat(game.match().isCompleted()).isTrue();
        Replay now = game.replay();
        Replay asVersion2 = new Replay(2, now.setup(), now.inputs, now.ticks(), now.score(), now.hash);
        assertThat(ReplayFormat.write(asVersion2)).isEqualTo(bytesOf("arcade"));
    }
}
