package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitorTest {
    private final ManualClock clock = new ManualClock();
    private final Store store = Store.open(new MockStorage(), clock);
    private final ReplayViewers viewers = new ReplayViewers(clock::nanos);

    private Score add(String name, String replay) throws IOException, BadInputException {
        return GoldenGames.add(store, name, GoldenGames.read(replay));
    }

    private String frames(Score game, String viewer, int from) throws IOException {
        store.worker().step();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Archive archive = store.archive(name -> name)) {
            viewers.write(archive, game.id(), viewer, from, 16, out);
        }
        return out.toString(UTF_8);
    }

    private List<Long> gamesOf(String name) throws IOException {
        store.worker().step();
        try (Archive archive = store.archive(file -> file)) {
            return archive.queries().gamesOf(name, 0, 10).stream()
                    .map(Score::id)
                    .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"marathon", "clumsy", "versus", "dig", "handicap", "sprint-race"})
    void theLastFrameIsTheEndOfTheGameAndASeekBackRepeatsTheFirst(String name) throws IOException, BadInputException {
        Score game = add("ADA", name);
        Playback whole = new Playback(ReplayFormat.read(GoldenGames.read(name), name));
        whole.runToEnd();
        StringBuilder end = new StringBuilder();
        new MatchJson(end).write(whole.match());
        String first = frames(game, "a", 0);
        assertThat(first).doesNotContain("\"end\"");
        assertThat(frames(game, "a", game.ticks() - 100)).endsWith(end + "],\"end\":\"\"}");
        assertThat(frames(game, "a", 0)).isEqualTo(first);
    }

    @Test
    void theLongestReplayIsSoughtInStagesAndSaysThatItsGameWentOn() throws IOException {
        Rules untimed = Rules.STANDARD.withHandling(new Handling(10, 2, 20, Handling.NO_LOCK_TIMER, 6, 18));
        Recorder recorder = new Recorder(new Match(new MatchSetup(Modes.ENDLESS, untimed, 1)));
        for (int tick = 0; tick <= Replay.MAX_TICKS; tick++) {
            recorder.tick();
        }
        TableId table = new TableId("endless", "normal", 10, 20, "");
        store.add(
                new Result(table, Ranking.HIGHEST_SCORE, 0, 0, Replay.MAX_TICKS + 1),
                ReplayFormat.write(recorder.replay()));
        for (int stage = 0; stage < Replay.MAX_TICKS / ReplayViewers.MOST_TICKS_SKIPPED; stage++) {
            assertThat(frames(store.latestGame(), "a", Replay.MAX_TICKS)).endsWith("\"frames\":[]}");
        }
        assertThat(frames(store.latestGame(), "a", Replay.MAX_TICKS)).contains("cells", "The game went on");
    }

    @Test
    void aFourthViewerWaitsUntilOneIsIdle() throws IOException, BadInputException {
        Score game = add("ADA", "sprint");
        for (String viewer : List.of("a", "b", "c", "a")) {
            assertThat(frames(game, viewer, 0)).contains("cells");
        }
        assertThat(frames(game, "d", 0)).startsWith("{\"wait\"");
        clock.advanceMillis(ReplayViewers.IDLE_NANOS / 1_000_000 + 1);
        assertThat(frames(game, "d", 0)).contains("cells");
    }

    @Test
    void aDamagedReplayAndOneThatIsRemovedWhileItPlaysAreRefused() throws IOException, BadInputException {
        Score game = add("ADA", "sprint");
        byte[] damaged = GoldenGames.read("sprint");
        damaged[500]++;
        store.add(game.result(), damaged);
        assertThat(frames(store.latestGame(), "a", 0)).contains("problem", "damaged");
        assertThat(frames(game, "a", 0)).contains("cells");
        store.remove(game);
        assertThat(frames(game, "a", 1000)).contains("removed").doesNotContain("cells");
    }

    @Test
    void aNameFindsItsGamesFromEitherSeatButNoHiddenOne() throws IOException, BadInputException {
        Score sprint = add("ADA", "sprint");
        Score dig = add("ADA", "dig");
        Score versus = add("B  ", "versus");
        assertThat(gamesOf(" ada ")).containsExactly(versus.id(), dig.id(), sprint.id());
        assertThat(gamesOf("b")).containsExactly(versus.id());
        for (String nobody : List.of("", "%", "A", "' OR 1 --")) {
            assertThat(gamesOf(nobody)).isEmpty();
        }
        store.remove(versus);
        store.clear(dig.result().table());
        assertThat(gamesOf("ADA")).containsExactly(sprint.id());
    }

    @ParameterizedTest
    @CsvSource({"ADA, sprint, ADA-sprint-0m38s48", "---, dig, player-dig-0m19s83", "'../\"é\r\nA', ultra, A-ultra-33787"
    })
    void aDownloadIsNamedSafely(String name, String replay, String file) throws IOException, BadInputException {
        assertThat(ScoreCards.fileName(add(name, replay))).isEqualTo(file + ".wkr");
    }
}
