package dev.wallkick.sim.gallery;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.machine.BotGames;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.InjectedFaults;
import dev.wallkick.sim.machine.Machine;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.picture.Film;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Brings cabinets to the moments that the docs show. Moments are searched for, so a new bot still gives good ones. */
final class Scenes {
    private static final int SECOND = Match.TICKS_PER_SECOND;
    private static final int FILM_TICKS = 10 * SECOND;
    private static final int FILM_PITCH = 3;
    private static final int FILM_START = 462;
    private static final int RECORD_LINES = 50;
    private static final int OUTLINE_TICK = 210;
    private static final long SEED = 3;

    private Scenes() {}

    static Build cabinet(String type, int width, int height, String moreToml) throws BadInputException {
        String host = type.equals("hub75") ? "host = 'simulator.invalid'\n" : "";
        String toml =
                "[display]\ntype = '" + type + "'\nwidth = " + width + "\nheight = " + height + "\n" + host + moreToml;
        return Build.of(Path.of("cabinet.toml"), Config.parse("cabinet.toml", toml));
    }

    /** With no mode, it starts from the attract screens. */
    static List<Frame> scripted(Build build, Mode mode, String events, int ticks)
            throws BadInputException, IOException {
        Script script = Script.parse("scene", events);
        try (Machine machine = boot(build, Programme.of(mode, SEED))) {
            machine.runTo(ticks, script);
            return machine.leds();
        }
    }

    /** TKI with four of its pieces placed, and the outline of the fifth at its brightest. */
    static List<Frame> opener(Build build) throws BadInputException, IOException {
        Script script = Script.parse("scene", """
        10 hard_drop
        30 rotate_cw left left left left
        60 hard_drop
        80 right right right right
        110 hard_drop
        130 rotate_cw right right
        160 hard_drop
        """);
        try (Machine machine = boot(build, Programme.of(Drills.openers().get(0)))) {
            machine.runTo(OUTLINE_TICK, script);
            return machine.leds();
        }
    }

    /** A game with a stack worth looking at, and a piece just on its way. */
    static Replay midGame(Build build) {
        return BotGames.marathon(
                build,
                SEED,
                match -> match.game(0).stats().lines() >= 4
                        && match.game(0).field().stackHeight() >= 7
                        && match.game(0).lastLock().lines() == 0
                        && match.game(0).report().has(Report.SPAWNED));
    }

    /** A cabinet that lacks some of the bot's buttons watches the game as a replay, and so shows no record. */
    static List<Frame> endOf(Build build, Replay replay) throws BadInputException, IOException {
        if (!build.wired().contains(new Control(0, Button.HOLD))) {
            try (Machine machine = boot(build, Programme.of(replay))) {
                machine.runTo(replay.ticks() + SECOND / 2, Script.EMPTY);
                return machine.leds();
            }
        }
        try (Machine machine = bootWithRecord(build, Modes.MARATHON)) {
            Playback presses = new Playback(replay);
            while (!presses.isFinished()) {
                playTick(machine, presses);
            }
            machine.runTo(machine.ticks() + SECOND / 2, Script.EMPTY);
            return machine.leds();
        }
    }

    /** A minute of the bot's presses on the real buttons, then hard drops until the game is lost. */
    static List<Frame> results(Build build) throws BadInputException, IOException {
        Playback presses = new Playback(BotGames.marathon(build, SEED, match -> match.ticks() == 60 * SECOND));
        try (Machine machine = boot(build, Programme.of(Modes.MARATHON, SEED))) {
            while (!presses.isFinished()) {
                playTick(machine, presses);
            }
            while (machine.screenName().equals("play")) {
                machine.fingers().set(new Control(0, Button.HARD_DROP), machine.ticks() % 10 == 0);
                machine.stepTick();
            }
            while (!machine.screenName().equals("results")) {
                machine.stepTick();
            }
            machine.runTo(machine.ticks() + 2L * SECOND, Script.EMPTY);
            return machine.leds();
        }
    }

    /** Ten seconds of a stored duel, with T-spins, a quad, attacks and a perfect clear. */
    static byte[] filmOfDuel() throws BadInputException, IOException {
        Replay duel;
        try (InputStream in = Scenes.class.getResourceAsStream("duel.wkr")) {
            duel = ReplayFormat.read(in.readAllBytes(), "duel.wkr");
        }
        try (Machine machine = boot(cabinet("hub75", 128, 64, "brightness = 100\n"), Programme.of(duel))) {
            machine.runTo(FILM_START, Script.EMPTY);
            Film film = new Film(squares(machine), 1, machine.millis());
            while (machine.ticks() < FILM_START + FILM_TICKS) {
                machine.stepTick();
                film.offer(() -> squares(machine), machine.millis());
            }
            return film.finish();
        }
    }

    /** LEDs in fewer shades and with no glow, which would make the film three times the size. */
    private static List<Frame> squares(Machine machine) {
        Frame leds = machine.leds().get(0);
        Frame large = new Frame(leds.width() * FILM_PITCH, leds.height() * FILM_PITCH);
        for (int y = 0; y < leds.height(); y++) {
            for (int x = 0; x < leds.width(); x++) {
                int rgb = leds.get(x, y) & 0xF0F0F0;
                large.fill(x * FILM_PITCH, y * FILM_PITCH, FILM_PITCH, FILM_PITCH, (rgb >> 2) * 3 & 0xF0F0F0);
                large.fill(x * FILM_PITCH, y * FILM_PITCH, FILM_PITCH - 1, FILM_PITCH - 1, rgb);
            }
        }
        return List.of(large);
    }

    /** Makes one tick's presses on the real buttons. */
    private static void playTick(Machine machine, Playback presses) {
        for (int input = presses.nextInput(); input != Input.NONE; input = presses.nextInput()) {
            presses.match().apply(input);
            machine.fingers().set(new Control(0, Button.values()[Input.action(input)]), Input.isPress(input));
        }
        presses.match().tick();
        machine.stepTick();
    }

    /** Starts a mode, or with none attract, on a cabinet that holds one earlier game by the bot, as the record to beat. */
    static Machine bootWithRecord(Build build, Mode mode) throws BadInputException, IOException {
        Replay best = BotGames.marathon(
                build, SEED + 1, match -> match.game(0).stats().lines() >= RECORD_LINES);
        MockStorage storage = new MockStorage();
        Store store = Store.open(storage, new ManualClock());
        TableId table = TableId.of(Modes.MARATHON.id(), "normal", build.rules());
        store.add(
                new Result(table, Ranking.HIGHEST_SCORE, best.score(), RECORD_LINES, best.ticks()),
                ReplayFormat.write(best));
        store.worker().step();
        return new Machine(build, Programme.of(mode, SEED), storage, Buzzer.SILENT, null, InjectedFaults.NONE);
    }

    static Machine boot(Build build, Programme programme) throws BadInputException, IOException {
        return new Machine(build, programme, new MockStorage(), Buzzer.SILENT, null, InjectedFaults.NONE);
    }
}
