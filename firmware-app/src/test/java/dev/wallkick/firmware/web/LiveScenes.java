package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Tournaments;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament.Format;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Fills a folder with what the browser's check cannot reach by keys in a few seconds. */
public final class LiveScenes {
    private LiveScenes() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        for (Mode mode : List.of(Modes.VERSUS, Modes.DIG, Modes.races()[0], Modes.races()[1], Modes.races()[2])) {
            record(mode, folder);
        }
        begin(folder.resolve("three"), Format.KNOCKOUT, "versus", 1, List.of("ADA", "<b>", "\"\\\""), 0);
        List<String> crowd = List.of("ADA WMW ZOE SAM IVY NED BOB MAX KIM LEO EVA TOM JON UMA".split(" ", -1));
        begin(folder.resolve("knockout"), Format.KNOCKOUT, "versus", 2, crowd, 22);
        begin(folder.resolve("stay-on"), Format.STAY_ON, "versus", 1, crowd, 6);
        begin(folder.resolve("race"), Format.KNOCKOUT, "sprint-race", 1, List.of("ADA", "BOB", "EVE"), 0);
    }

    /** A few seconds of one bot against a slower one. Versus stops while garbage waits, and prints how much, as Dig does what is left. */
    private static void record(Mode mode, Path folder) throws IOException {
        Match match = new Match(new MatchSetup(mode, mode.rulesFrom(Rules.STANDARD), 3));
        Recorder recorder = new Recorder(match);
        int last = match.players() - 1;
        List<Bot> bots = List.of(new Bot(match, 0, Pace.FULL), new Bot(match, last, Pace.HARD));
        while (!match.isOver()
                && (mode.sendsGarbage()
                        ? match.game(1).waitingGarbage() == 0
                        : match.ticks() < 150 || match.game(0).stats().score() == 0)) {
            bots.subList(0, last + 1).forEach(bot -> InputFeed.drain(bot, recorder::apply));
            recorder.tick();
        }
        Files.write(folder.resolve(mode.id() + ".wkr"), ReplayFormat.write(recorder.replay()));
        if (mode.sendsGarbage() || mode.garbageGoal() > 0) {
            System.out.println(mode.sendsGarbage() ? match.game(1).waitingGarbage() : mode.linesLeft(match.game(0)));
        }
    }

    private static void begin(Path state, Format format, String mode, int firstTo, List<String> names, int games)
            throws IOException {
        try (FolderStorage storage = FolderStorage.open(Files.createDirectories(state))) {
            Store store = Store.open(storage, new ManualClock());
            Tournaments tournaments = new Tournaments(store);
            tournaments.begin(format, mode, firstTo, names);
            for (int game = 0; game < games; game++) {
                Bout bout = store.tournament().next();
                Result result =
                        new Result(new TableId("versus", "normal", 10, 20, ""), Ranking.UNRANKED, 900, 12, 3600);
                Duel duel = new Duel(8, bout.second(), "", 700, 9, 5, game % 3 == 2 ? 2 : 1);
                long seed = store.tournament().seed();
                store.add(bout.first(), result.against(duel), new byte[0], added -> tournaments.played(added, seed));
            }
            if (!store.worker().flush()) {
                throw new IOException(store.problems().toString());
            }
        }
    }
}
