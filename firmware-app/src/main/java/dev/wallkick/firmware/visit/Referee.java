package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.Tournaments;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.visit.owner.ServiceLock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Runs the store's tournament on this cabinet: what can be played here, who plays next, and who may overrule. */
public final class Referee {
    private final Store store;
    private final Tournaments tournaments;
    private final OfferedGames offered;
    private final ServiceLock lock;
    private @Nullable Tournament stored;
    private @Nullable Tournament asPlayedHere;

    public Referee(OfferedGames offered) {
        this.offered = offered;
        store = offered.store;
        lock = offered.parts.adjustments().lock;
        tournaments = new Tournaments(store);
    }

    /** Versus and the races where two can play at once, and otherwise the races' own modes, in turns. */
    public List<Mode> games() {
        boolean together = offered.hasRoomForSecondPerson();
        List<Mode> games = new ArrayList<>(together ? List.of(Modes.VERSUS) : List.of());
        for (Mode race : Modes.races()) {
            if (offered.offers(race.solo())) {
                games.add(together ? race : race.solo());
            }
        }
        return games;
    }

    /** The latest, over or not, unless it was abandoned. One that began on two seats goes on in turns if one is gone. */
    @SuppressWarnings("ReferenceEquality") // It allocates only when the store's has changed.
    public @Nullable Tournament current() {
        Tournament now = store.tournament();
        if (now != stored) {
            stored = now;
            asPlayedHere = now == null || offered.hasRoomForSecondPerson() ? now : now.inTurns();
        }
        return asPlayedHere;
    }

    public boolean isOn() {
        Tournament now = current();
        return now != null && !now.isOver();
    }

    /** Draws the order. It does nothing while another is on. */
    public void begin(Tournament.Format format, Mode mode, int firstTo, List<String> names) {
        List<String> drawn = new ArrayList<>(names);
        Collections.shuffle(drawn, new Random(offered.seeds.forGame()));
        tournaments.begin(format, mode.id(), firstTo, drawn);
    }

    /** The game that is called, which there must be. A bout's first name sits at seat 0, and a turn at the seat given. */
    public Selection next(int seat) {
        Tournament now = Objects.requireNonNull(current());
        Bout bout = Objects.requireNonNull(now.next());
        Selection game = offered.defaultSelection(seat).with(Objects.requireNonNull(Modes.byId(now.mode())));
        Fixture fixture = new Fixture(tournaments, now.seed());
        if (now.takesTurns()) {
            return game.withOwnAt(seat, OwnHandling.load(store, now.up())).with(fixture);
        }
        return game.with(Rival.PERSON)
                .withOwnAt(0, OwnHandling.load(store, bout.first()))
                .withOwnAt(1, OwnHandling.load(store, bout.second()))
                .withFirstTo(now.firstTo())
                .with(fixture)
                .with(new Wins(bout.firstWins(), bout.secondWins()));
    }

    /** Whether {@link #takeBack} and {@link #rename} do anything. No phone changes what was played. */
    public boolean mayRule(boolean owner) {
        return owner || !(lock.isSet() || offered.buttons.isPhone(0) || offered.buttons.isPhone(1));
    }

    /** Whether {@link #pass} and {@link #abandon} do anything. With no buttons, only a phone can move on. */
    public boolean mayMoveOn(boolean owner) {
        return mayRule(owner) || !(lock.isSet() || offered.buttons.areWired());
    }

    public void pass(String name, boolean owner) {
        if (mayMoveOn(owner)) {
            tournaments.pass(name);
        }
    }

    public void takeBack(boolean owner) {
        if (mayRule(owner)) {
            tournaments.takeBack();
        }
    }

    public void rename(String old, String name, boolean owner) {
        if (mayRule(owner)) {
            tournaments.rename(old, name);
        }
    }

    public void abandon(boolean owner) {
        if (mayMoveOn(owner)) {
            tournaments.abandon();
        }
    }

    public void join(String name) {
        tournaments.join(name);
    }
}
