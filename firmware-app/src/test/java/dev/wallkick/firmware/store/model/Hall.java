package dev.wallkick.firmware.store.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.model.Model.Deed;
import dev.wallkick.firmware.store.model.Model.Game;
import dev.wallkick.firmware.store.model.Model.Money;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/**
 * Three cabinets, each beside its model, and a drawer of backups. With no date, nothing orders what two cabinets did
 * apart, so the model then judges only what no order could change.
 */
final class Hall {
    static final String SETTING = "volume";
    static final String CONFIGURED = "0";

    private static final int PULSES_PER_CREDIT = 3;
    private static final int SECONDS_PER_DAY = 24 * 60 * 60;

    final List<Cabinet> cabinets = new ArrayList<>();
    final List<String> story = new ArrayList<>();
    private final List<Backup> drawer = new ArrayList<>();
    private final ManualClock clock = new ManualClock();
    private final Random random;
    private final boolean dated;
    private int gamesPlayed;

    record Cabinet(Card card, Model model) {
        Cabinet cloned() {
            return new Cabinet(card.cloned(), model.copy());
        }
    }

    private record Backup(int step, MockStorage files, Model model) {}

    Hall(long seed, boolean dated) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.dated = dated;
        if (dated) {
            clock.setDate(20_000L * SECONDS_PER_DAY, 0);
        }
        AtomicInteger time = new AtomicInteger();
        for (int number = 0; number < 3; number++) {
            cabinets.add(new Cabinet(new Card(clock), new Model(time)));
        }
    }

    /** Does one thing at one cabinet, and checks that cabinet. */
    void step() throws IOException, BadInputException {
        int number = random.nextInt(cabinets.size());
        story.add(story.size() + ": cabinet " + number);
        if (random.nextInt(30) == 0) {
            int source = random.nextInt(cabinets.size());
            tell("gets a clone of card " + source);
            cabinets.set(number, cabinets.get(source).cloned());
        }
        Cabinet cabinet = cabinets.get(number);
        switch (random.nextInt(10)) {
            case 0, 1 -> play(cabinet);
            case 2, 3, 4, 5 -> edit(cabinet);
            case 6 -> pay(cabinet);
            default -> handleCard(cabinet);
        }
        cabinet.card.save();
        check(cabinet);
    }

    /** There are few results, so that ties are common. */
    private void play(Cabinet cabinet) {
        for (int games = 1 + random.nextInt(8); games > 0; games--) {
            Game game =
                    new Game(++gamesPlayed, random.nextInt(5) % 3, 1 + random.nextInt(4), 1 + random.nextInt(4), day());
            tell("plays " + game.lines() + " in table " + game.table());
            cabinet.card.play(game.table(), game.score(), game.lines(), game.ticks());
            cabinet.card.store().countGame(game.ticks());
            cabinet.model.play(game);
            cabinet.model.pay(new Money(0, 0, 0, 1, game.ticks()));
            if (game.table() != Model.UNRANKED && random.nextBoolean()) {
                String name = name();
                cabinet.card.store().nameLatest(name);
                cabinet.model.rename(game.lines(), name);
            }
        }
    }

    private void edit(Cabinet cabinet) throws IOException, BadInputException {
        Store store = cabinet.card.store();
        Model model = cabinet.model;
        int table = random.nextInt(2);
        List<Score> top = store.scores(Card.TABLES.get(table));
        Score game = top.isEmpty() ? null : top.get(random.nextInt(top.size()));
        int choice = random.nextInt(12);
        if (choice < 2 && game != null) {
            tell("removes " + game.lines());
            store.remove(game);
            model.remove(game.lines());
        } else if (choice == 2 && game != null) {
            String name = name();
            tell("renames " + game.lines() + " to " + name);
            store.rename(game, name);
            model.rename(game.lines(), name);
        } else if (choice == 3) {
            tell("clears table " + table);
            store.clear(Card.TABLES.get(table));
            erase(model, table);
        } else if (choice == 4) {
            tell("resets");
            store.resetScores();
            erase(model, Model.EVERY_TABLE);
        } else if (choice == 5 || choice == 6) {
            tell("begins an event");
            store.beginEvent();
            model.beginEvent();
        } else if (choice == 7) {
            tell("ends the event");
            store.endEvent();
            model.endEvent();
        } else if (choice == 8) {
            tell("chooses " + story.size());
            store.choose(SETTING, CONFIGURED, "" + story.size());
            model.choose("" + story.size());
        } else {
            tell("undoes " + store.undoable());
            store.undo();
            model.undo();
        }
    }

    private void erase(Model model, int table) {
        if (dated) {
            model.erase(table);
        } else {
            model.mayErase(table);
        }
    }

    private void pay(Cabinet cabinet) {
        for (int pulses = random.nextInt(6); pulses > 0; pulses--) {
            tell("takes a pulse");
            int bought = (cabinet.model.money().pulses() + 1) / PULSES_PER_CREDIT;
            cabinet.card.store().countPaidPulse(PULSES_PER_CREDIT);
            cabinet.model.pay(new Money(bought, 1 - bought * PULSES_PER_CREDIT, 1, 0, 0));
        }
        int credits = cabinet.model.money().credits();
        if (credits > 0 && random.nextBoolean()) {
            tell("spends " + credits);
            cabinet.card.store().addCredits(-credits);
            cabinet.model.pay(new Money(-credits, 0, 0, 0, 0));
        }
    }

    private void handleCard(Cabinet cabinet) throws IOException, BadInputException {
        int choice = random.nextInt(10);
        if (choice == 0) {
            tell("restarts");
            cabinet.card.restart();
        } else if (choice == 1) {
            tell("waits a day");
            clock.advanceMillis(1000L * SECONDS_PER_DAY);
            cabinet.card.store().worker().step();
        } else if (choice < 5 || drawer.isEmpty()) {
            tell("is backed up");
            drawer.add(new Backup(story.size() - 1, cabinet.card.backup(), cabinet.model.copy()));
        } else {
            Backup backup = drawer.get(drawer.size() - 1 - random.nextInt(1 + random.nextInt(drawer.size())));
            if (choice == 5) {
                tell("has copied in the backup of step " + backup.step);
                cabinet.card.copyIn(backup.files);
                cabinet.model.join(backup.model);
            } else {
                tell("restores the backup of step " + backup.step);
                cabinet.card.restore(backup.files);
                cabinet.model.restore(backup.model);
            }
        }
    }

    private void check(Cabinet cabinet) throws IOException, BadInputException {
        Store store = cabinet.card.store();
        Model model = cabinet.model;
        assertThat(store.problems()).isEmpty();
        try (Archive archive = cabinet.card.archive()) {
            List<Score> games = new ArrayList<>();
            archive.queries().forEachGame(false, games::add);
            checkView(store, archive);
            Money money = model.money();
            assertThat(archive.ledger())
                    .isEqualTo(
                            new Ledger(money.credits(), money.pulses(), money.coins(), money.plays(), money.ticks()));
            assertThat(games.stream().map(Score::lines).toList())
                    .as("the games")
                    .doesNotHaveDuplicates()
                    .containsAll(model.untouched()
                            .map(game -> Model.gameOf(game).lines())
                            .toList());
            for (Score game : games) {
                assertThat(archive.replay(game)).as("the replay of %s", game).isEqualTo(Card.replayOf(game.lines()));
            }
            if (dated) {
                assertThat(described(games))
                        .as("the games")
                        .isEqualTo(model.visible().map(model::describe).toList());
                assertThat(archive.undoable()).as("what can be undone").isEqualTo(model.undoable());
                assertThat(store.setting(SETTING, CONFIGURED)).as("the setting").isEqualTo(model.setting(CONFIGURED));
                checkTables(archive, model);
            }
        }
    }

    /** The frame thread's view is kept in step by other code than answers the archive. */
    private static void checkView(Store store, Archive archive) throws IOException {
        Period current = archive.current();
        for (TableId table : Card.TABLES) {
            assertThat(store.scores(table)).as("the view of %s", table).isEqualTo(archive.top(table, Period.ALL_TIME));
            assertThat(store.eventScores(table))
                    .as("the view of %s in %s", table, current)
                    .isEqualTo(archive.top(table, current));
        }
        assertThat(store.tables()).isEqualTo(archive.tables());
        assertThat(store.ledger()).isEqualTo(archive.ledger());
        assertThat(store.undoable()).isEqualTo(archive.undoable());
        assertThat(store.hasEvent()).isEqualTo(current.event() != 0);
    }

    private void checkTables(Archive archive, Model model) throws IOException {
        List<Event> events = archive.queries().events();
        assertThat(events).as("the events").hasSameSizeAs(model.events());
        checkPeriod(archive, Period.ALL_TIME, model, game -> true);
        checkPeriod(
                archive, Period.ofDay(day()), model, game -> Model.gameOf(game).day() == day());
        for (Event event : events) {
            int expected = model.events().get(event.number() - 1);
            assertThat(event.running()).as("%s runs", event).isEqualTo(expected == model.runningEvent());
            checkPeriod(archive, Period.ofEvent(event.id()), model, game -> game.about() == expected);
        }
    }

    private static void checkPeriod(Archive archive, Period period, Model model, Predicate<Deed> within)
            throws IOException {
        for (int table = 0; table < Model.UNRANKED; table++) {
            assertThat(described(archive.top(Card.TABLES.get(table), period)))
                    .as("table %d in %s", table, period)
                    .isEqualTo(model.top(table, within, period.event() != 0));
        }
    }

    private static List<String> described(List<Score> games) {
        return games.stream().map(game -> game.lines() + " " + game.name()).toList();
    }

    private long day() {
        return clock.epochSeconds() / SECONDS_PER_DAY;
    }

    private String name() {
        return "A" + (10 + random.nextInt(20));
    }

    private void tell(String what) {
        story.set(story.size() - 1, story.get(story.size() - 1) + ", " + what);
    }
}
