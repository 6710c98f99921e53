package dev.wallkick.firmware.internal.round;

import dev.wallkick.firmware.bot.Solver;
import dev.wallkick.firmware.bot.Turns;
import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.drill.Drills;
import dev.wallkick.firmware.engine.Handling;
import dev.wallkick.firmware.engine.KickTable;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Rules;
import java.util.ArrayList;
import java.util.List;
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

    private final Rules rules;
    private final Turns turns;
    private final List<Drill> owners;
    private final List<Drill> fitting = new ArrayList<>();
    private final List<Drill> solvable = new ArrayList<>();
    private int examined;
    private @Nullable Solver solver;

    public PlayableDrills(Rules normal, Turns turns, List<Drill> owners) {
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
        for (List<Drill> drills : List.of(Drills.shipped(), owners)) {
            for (Drill drill : drills) {
                if (fits(drill)) {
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

    public MatchSetup setup(Drill drill) {
        return drill.setup(rules);
    }

    /** Does one tick's share of finding out which drills can be done. Menus call it while a visitor reads them. */
    public void prepare() {
        if (examined == fitting.size()) {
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
