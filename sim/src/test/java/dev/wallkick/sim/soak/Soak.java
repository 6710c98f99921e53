package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.Map;
import java.util.Random;

/** A whole cabinet through visits and mishaps that all follow from one seed. */
final class Soak {
    private static final int MINUTE_MILLIS = 60_000;

    private static final int MOST_KEPT_FOR_UNDO = 4000;

    /** Every mode by three profiles, all-time and of the day. */
    private static final int MOST_IN_TABLES = 2 * Modes.all().length * 3 * Store.PLACES;

    /** The store stops saving at a hundred, and asks the owner to delete them. */
    private static final int DAMAGED_FILES_TO_TIDY = 90;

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
                checkDiskUse();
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
        if (oneIn(8)) {
            visitor.stickSwitch();
        }
        if (oneIn(10)) {
            machine.card.losePowerAfter(random.nextInt(12 * scoreFileBytes()));
        }
        visitor.play();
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

    private void checkDiskUse() {
        Map<String, byte[]> files = machine.card.files();
        long replays = files.keySet().stream()
                .filter(name -> name.startsWith("score-"))
                .count();
        check(replays <= MOST_IN_TABLES + MOST_KEPT_FOR_UNDO, "%d replays are on the card", replays);
        if (files.getOrDefault("damaged-" + DAMAGED_FILES_TO_TIDY + ".bin", new byte[0]).length > 0) {
            files.keySet().stream()
                    .filter(name -> name.startsWith("damaged-"))
                    .forEach(name -> machine.card.put(name, new byte[0]));
        }
    }

    private int scoreFileBytes() {
        return Math.max(files().getOrDefault("scores-a.bin", new byte[0]).length, 1);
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
