package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps golden replays as games. As a program it fills a state folder from a folder of them, for the browser's checks. */
public final class GoldenGames {
    private GoldenGames() {}

    public static void main(String[] args) throws IOException, BadInputException {
        ManualClock clock = new ManualClock();
        clock.setDate(1_750_000_000, 0);
        try (FolderStorage storage = FolderStorage.open(Files.createDirectories(Path.of(args[1])))) {
            Store store = Store.open(storage, clock);
            store.worker().step();
            store.beginEvent();
            for (String game : "ADA marathon,ADA sprint,BOB handicap,EVE arcade,BOB classic".split(",", -1)) {
                add(store, game.substring(0, 3), Files.readAllBytes(Path.of(args[0], game.substring(4) + ".wkr")));
            }
            store.endEvent();
            TableId arcade = new TableId("arcade", "normal", 10, 20, "");
            for (int game = 1; game <= 25; game++) {
                store.add(
                        "WWW",
                        new Result(
                                arcade,
                                Ranking.HIGHEST_SCORE,
                                3000L * game,
                                9 * game,
                                1500 * game,
                                "S1",
                                30 * game,
                                -1,
                                null),
                        new byte[0]);
            }
            String rules = "level 15, lock 60, entry 12, clear 30, kicks srs-plus";
            store.add(
                    "<b>",
                    new Result(
                            new TableId("marathon", "normal", 10, 20, rules),
                            Ranking.HIGHEST_SCORE,
                            99_999_999,
                            999,
                            600),
                    new byte[9]);
            store.add(
                    new Result(new TableId("ultra", "normal", 10, 20, ""), Ranking.HIGHEST_SCORE, 100, 0, 600),
                    new byte[0]);
            if (!store.worker().flush()) {
                throw new IOException(store.problems().toString());
            }
        }
    }

    static byte[] read(String name) throws IOException {
        try (InputStream in = GoldenGames.class.getResourceAsStream("/replays/" + name + ".wkr")) {
            return in.readAllBytes();
        }
    }

    /** The rival in a game for two is ADA. */
    static Score add(Store store, String name, byte[] file) throws BadInputException {
        Playback playback = new Playback(ReplayFormat.read(file, name));
        playback.runToEnd();
        Match match = playback.match();
        Mode mode = match.setup().mode();
        Ranking ranking = mode.ranking() == Mode.UNRANKED
                ? Ranking.UNRANKED
                : mode.ranking() == Mode.SHORTEST_TIME ? Ranking.SHORTEST_TIME : Ranking.HIGHEST_SCORE;
        Result result = new Result(
                        new TableId(mode.id(), "normal", 10, 20, ""),
                        ranking,
                        match.game(0).stats().score(),
                        match.game(0).stats().lines(),
                        match.ticks())
                .withDetailsOf(match);
        store.add(
                name,
                match.players() == 1 ? result : result.against(new Duel(0, "ADA", "", 0, 0, 0, match.winner() + 1)),
                file);
        return store.latestGame();
    }
}
