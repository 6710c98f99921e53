package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HighlightTest {
    private static final TableId ULTRA = new TableId("ultra", "normal", 10, 20, "");
    private static final Pattern FEAT = Pattern.compile("\"feat\":\"(.*?)\".*?\"names\":\\[\"(.*?)\"");

    private final MockStorage card = new MockStorage();
    private final ManualClock clock = new ManualClock();
    private final Store store = Store.open(card, clock);
    private final PublishedScores scores = new PublishedScores(store, name -> name);

    private static Score play(Store store, String name, long score, int lines) {
        store.add(name, new Result(ULTRA, Ranking.HIGHEST_SCORE, score, lines, 600), new byte[0]);
        store.standing(store.latestGame());
        store.worker().step();
        return store.latestGame();
    }

    private static String tables(PublishedScores published) throws IOException {
        return new String(published.tables().open().readAllBytes(), UTF_8);
    }

    private String highlight() throws IOException {
        store.worker().step();
        Matcher feat = FEAT.matcher(tables(scores));
        return feat.find() ? feat.group(1) + " " + feat.group(2) : "";
    }

    private String after(String name, long score) throws IOException {
        play(store, name, score, 4);
        return highlight();
    }

    @Test
    void recordsOfAllTimeAndOfAnEventAndPersonalBestsAreCalledOutUntilTheyExpire() throws IOException {
        assertThat(after("ADA", 900)).isEqualTo("New record ADA");
        assertThat(after("BOB", 500)).isEqualTo("New record ADA");
        assertThat(after("BOB", 600)).isEqualTo("Personal best BOB");
        store.beginEvent();
        assertThat(after("EVE", 100)).isEqualTo("Event record EVE");
        assertThat(tables(scores)).contains("\"fresh\":true");
        clock.advanceMillis(PublishedScores.FRESH_NANOS / 1_000_000);
        assertThat(highlight()).isEmpty();
        assertThat(tables(scores)).doesNotContain("\"fresh\":true");
    }

    @Test
    void noRemovalOrUndoMakesARecordOfAnOlderScore() throws IOException {
        play(store, "ADA", 500, 4);
        store.remove(play(store, "BOB", 900, 4));
        assertThat(highlight()).isEmpty();
        assertThat(after("EVE", 700)).isEqualTo("New record EVE");
        store.undo();
        assertThat(highlight()).isEmpty();
    }

    @Test
    void neitherARestoreNorARestartIsARecord() throws IOException, BadInputException {
        MockStorage backup = new MockStorage();
        play(Store.open(backup, new ManualClock()), "BOB", 900, 4);
        assertThat(after("ADA", 500)).isEqualTo("New record ADA");
        assertThat(tables(new PublishedScores(Store.open(card, clock), name -> name)))
                .contains("ADA")
                .doesNotContain("feat", "\"fresh\":true");
        Stores.restore(store, backup);
        assertThat(highlight()).isEmpty();
        assertThat(tables(scores)).contains("BOB");
    }

    @Test
    void aRecordFollowsItsGamesNameButAPersonalBestDoesNot() throws IOException {
        store.rename(play(store, "BAD", 900, 4), "ADA");
        assertThat(highlight()).isEqualTo("New record ADA");
        play(store, "BOB", 100, 4);
        store.rename(play(store, "BOB", 200, 4), "ADA");
        assertThat(highlight()).isEmpty();
    }

    @Test
    void anEventIsAnnouncedUntilSomeoneClearsALine() throws IOException {
        store.beginEvent();
        assertThat(tables(scores)).contains("An event is on");
        play(store, "ADA", 100, 0);
        assertThat(tables(scores)).contains("An event is on", "\"empty\":true").doesNotContain("feat");
        play(store, "BOB", 200, 1);
        assertThat(tables(scores)).doesNotContain("An event is on", "\"empty\":true");
    }
}
