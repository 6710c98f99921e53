package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.play.drill.Junction;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The drills that fit the field and can be done with this cabinet's buttons and kicks, easiest first. There is always
 * one, since the first fits the smallest field and needs no kick.
 */
public final class PlayableDrills {
    /** Time to think on the ground, which is where a spin is made. */
    private static final int LOCK_DELAY = 90;

    /** Enough for all the shipped drills, which take a few each. */
    private static final int STEPS_AT_ONCE = 100;

    /** The shipped drills teach this many kicks, and then spins. */
    private static final int KICK_DRILLS = 5;

    private static final String PASSED_TOPIC = "drill";

    private final Store store;
    private final Random random;
    private final boolean holds;
    private final Rules rules;
    private final Turns turns;
    private final List<Drill> owners;
    private final List<Drill> fitting = new ArrayList<>();
    private final List<Drill> solvable = new ArrayList<>();
    private int examined;
    private @Nullable Solver solver;

    /** With {@code holds}, the panel has some way to hold. The seed decides the other orders of openers. */
    public PlayableDrills(Rules normal, Turns turns, boolean holds, List<Drill> owners, Store store, long seed) {
        this.holds = holds;
        this.store = store;
        random = new Random(seed);
        Handling handling = normal.handling();
        Handling usual = Handling.NORMAL;
        this.rules = normal.withHandling(new Handling(
                handling.das(),
                handling.arr(),
                usual.softDropFactor(),
                LOCK_DELAY,
                usual.entryDelay(),
                usual.clearDelay()));
        this.turns = turns;
        this.owners = owners;
        for (List<Drill> drills : List.of(Drills.shipped(), Drills.openers(), owners)) {
            for (Drill drill : drills) {
                if (fits(drill) && (holds || !drill.needsHold())) {
                    fitting.add(drill);
                }
            }
        }
        // Every drill has been proved for the standard kicks and two turn buttons.
        if (turns == Turns.BOTH_WAYS && rules.kicks().equals(KickTable.SRS)) {
            solvable.addAll(fitting);
            examined = fitting.size();
        }
    }

    public boolean fits(Drill drill) {
        return drill.fits(rules);
    }

    public int heightFor(Drill drill) {
        return drill.heightOn(rules.width());
    }

    public MatchSetup setup(Drill drill) {
        return drill.setup(rules);
    }

    /**
     * The turns in which a drill's own solution is taught. The half turn is used only where it must be, and then the
     * drill was read for a cabinet that has its button.
     */
    Turns turnsFor(Drill drill) {
        boolean plain = Drills.openers().contains(drill) || givenSolution(drill, turns) != null;
        return plain ? turns : turns.withHalf(true);
    }

    /** The drill's own solution, if it has one that can be played with those turns. */
    @Nullable
    Solution givenSolution(Drill drill, Turns allowed) {
        return drill.givenSolution(rules, allowed);
    }

    Junction orders(Drill drill, Turns allowed) {
        return drill.orders(rules, allowed, holds);
    }

    /** Null if no other order is found. */
    @Nullable
    Drill redealt(Drill drill, Turns allowed) {
        Drill other = drill.redealt(rules, allowed, holds, random.nextLong());
        return other.equals(drill) ? null : other;
    }

    public DrillGroup groupOf(Drill drill) {
        int place = Drills.shipped().indexOf(drill);
        if (place < 0) {
            return Drills.openers().contains(drill) ? DrillGroup.OPENERS : DrillGroup.OWN;
        }
        return place < KICK_DRILLS ? DrillGroup.KICKS : DrillGroup.SPINS;
    }

    public boolean isPassed(Drill drill) {
        return !store.note(PASSED_TOPIC, noteKey(drill)).isEmpty();
    }

    /** A board that is only being tried from the editor leaves no trace. */
    void pass(Drill drill) {
        if (fitting.contains(drill)) {
            store.keepNote(PASSED_TOPIC, noteKey(drill), "passed");
        }
    }

    private String noteKey(Drill drill) {
        return (groupOf(drill) == DrillGroup.OWN ? "own " : "") + drill.name();
    }

    /** Does one tick's share of finding out which drills can be done. Menus call it while a visitor reads them. */
    public void prepare() {
        if (examined == fitting.size()) {
            return;
        }
        if (!fitting.get(examined).solution().isEmpty()) {
            Drill given = fitting.get(examined++);
            if (givenSolution(given, turnsFor(given)) != null) {
                solvable.add(given);
            }
            return;
        }
        if (solver == null) {
            // The config has refused any drill of the owner's that needs a half turn, unless there is a button for it.
            Drill drill = fitting.get(examined);
            solver = new Solver(setup(drill), turns.withHalf(owners.contains(drill)));
        }
        Solver.Status status = solver.step();
        if (status != Solver.Status.SEARCHING) {
            if (status == Solver.Status.SOLVED) {
                solvable.add(fitting.get(examined));
            }
            examined++;
            solver = null;
        }
    }

    /** Does a frame's worth of what {@link #prepare} has left. A drill that needs more joins the list later. */
    public List<Drill> all() {
        for (int step = 0; step < STEPS_AT_ONCE; step++) {
            prepare();
        }
        return solvable;
    }
}
