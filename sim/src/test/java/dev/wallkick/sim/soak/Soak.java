package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.sim.soak.Tally.Count;
import java.io.IOException;
import java.util.Map;
import java.util.Random;

/** A whole cabinet through visits and mishaps that all follow from one seed. */
final class Soak {
    private static final int MINUTE_MILLIS = 60_000;
    private static final int VISITS_PER_PARTY = 20;

    final Tally tally = new Tally();
    private final Build build;
    private final long seed;
    private final Random random;
    private final Machine machine;
    private final Visitor visitor;
    private final Owner owner;

    Soak(Build build, long seed) throws BadInputException {
        this.build = build;
        this.seed = seed;
        random = new Random(seed);
        machine = new Machine(build.config(), tally);
        visitor = new Visitor(machine, random, tally);
        owner = new Owner(machine, visitor, random, tally);
    }

    long millis() {
        return machine.millis();
    }

    Map<String, byte[]> files() {
        return machine.card.files();
    }

    long bytesUsed() {
        return machine.card.bytesUsed();
    }

    long bytesWritten() {
        return machine.card.bytesWritten();
    }

    void visits(int count) {
        namingTheSeed(() -> {
            for (int visit = 0; visit < count; visit++) {
                visit();
                machine.idle(random.nextInt(random.nextInt(5) == 0 ? 2 * MINUTE_MILLIS : MINUTE_MILLIS / 10));
                deleteDamagedFiles();
            }
        });
    }

    /** Whatever the last visitor left behind times out, and the cabinet goes dark but keeps its watchdog fed. */
    void rest(long millis) {
        namingTheSeed(() -> {
            machine.idle(millis - MINUTE_MILLIS);
            int boots = machine.boots();
            int feeds = machine.rig().watchdog().feeds();
            machine.idle(MINUTE_MILLIS);
            check(machine.screen().equals("asleep") && !machine.isLit(), "left alone, it shows %s", machine.screen());
            check(boots != machine.boots() || machine.rig().watchdog().feeds() > feeds + 60, "the watchdog starved");
        });
    }

    private void visit() {
        boolean diskFails = oneIn(8);
        boolean displayFails = oneIn(8);
        if (diskFails) {
            tally.add(Count.DISK_FAULTS);
            machine.failDisk(random.nextBoolean(), random.nextInt(300));
        }
        if (displayFails) {
            failDisplay();
        }
        if (oneIn(8) || (tally.get(Count.STUCK_SWITCHES) == 0 && tally.get(Count.VISITS) > VISITS_PER_PARTY)) {
            visitor.stickSwitch();
        }
        if (oneIn(10)) {
            machine.card.losePowerAfter(random.nextInt(12 * scoreFileBytes()));
        }
        visitor.play();
        if (tally.get(Count.VISITS) % VISITS_PER_PARTY == 0) {
            visitor.holdTournament();
        }
        visitor.freeSwitch();
        if (displayFails) {
            mendDisplay();
        }
        if (oneIn(12)) {
            machine.cutPower();
        } else if (oneIn(12)) {
            machine.restart();
        } else if (oneIn(6)) {
            owner.visit();
        }
        if (diskFails) {
            machine.mendDisk();
        }
    }

    private void failDisplay() {
        tally.add(Count.DISPLAY_FAULTS);
        switch (random.nextInt(3)) {
            case 0 -> machine.rig().panel().setFailing(true);
            case 1 -> machine.rig().panel().setPlugged(false);
            default -> machine.rig().panel().corrupt(random.nextLong());
        }
    }

    private void mendDisplay() {
        machine.rig().panel().setFailing(false);
        machine.rig().panel().setPlugged(true);
        visitor.tap(0, Button.ROTATE_CW);
        boolean lit = false;
        for (int look = 0; look < 20 && !lit; look++) {
            machine.idle(100);
            lit = machine.isLit();
        }
        check(lit, "the panel stayed dark on %s after it was mended", machine.screen());
    }

    /** The mock card tears a whole copy at a power cut, and an owner would delete what is set aside. */
    private void deleteDamagedFiles() {
        for (String name : files().keySet()) {
            if (name.startsWith("damaged-")) {
                try {
                    machine.card.delete(name);
                    tally.saw("torn copy mended");
                } catch (IOException failure) {
                    throw new AssertionError(failure);
                }
            }
        }
    }

    private int scoreFileBytes() {
        return Math.max(files().getOrDefault("scores-a.db", new byte[0]).length, 1);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private void namingTheSeed(Runnable work) {
        try {
            work.run();
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError(
                    "Build %s, seed %d, visit %d, at %d ms: %s"
                            .formatted(build, seed, tally.get(Count.VISITS), millis(), failure.getMessage()),
                    failure);
        }
    }
}
