package dev.wallkick.firmware.tool.bench;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** A panel that times how long a press takes to move the ghost along its floor. */
abstract class Wall {
    /** As many as fit into the first piece's fall. */
    static final int PRESSES_PER_GAME = 200;

    static final int PATIENCE_MILLIS = 60_000;

    private static final long HOLD_NANOS = 15_000_000;
    private static final int FRAME_NANOS = (int) BenchReport.FRAME_NANOS;

    private final Random phases = new Random(1);

    interface Stick {
        void set(boolean left, boolean pressed) throws IOException;
    }

    /** The lit columns of a frame's bottom row, and when they lit. */
    record Floor(int columns, long nanos) {}

    /** Waits for the oldest frame that has not been taken. */
    abstract Floor nextFloor() throws IOException, InterruptedException;

    /** Waits for a frame with anything lit on the floor, as a game's first has. Returns which columns are. */
    int awaitGhost() throws IOException, InterruptedException {
        return awaitOtherThan(0).columns();
    }

    /** Presses left and right by turns, each at a random moment of the frame. */
    void timePresses(Stick stick, int firstFloor, Samples nanos) throws IOException, InterruptedException {
        int columns = firstFloor;
        for (int press = 0; press < PRESSES_PER_GAME; press++) {
            TimeUnit.NANOSECONDS.sleep(HOLD_NANOS + phases.nextInt(FRAME_NANOS));
            boolean left = press % 2 == 0;
            long before = System.nanoTime();
            stick.set(left, true);
            Floor floor = awaitOtherThan(columns);
            if (floor.nanos() < before || (floor.columns() < columns) != left) {
                throw new IOException("The benchmark's piece moved by itself. Run it again on an idle machine.");
            }
            columns = floor.columns();
            nanos.add(floor.nanos() - before);
            TimeUnit.NANOSECONDS.sleep(HOLD_NANOS);
            stick.set(left, false);
        }
    }

    private Floor awaitOtherThan(int columns) throws IOException, InterruptedException {
        long began = System.nanoTime();
        while (System.nanoTime() - began < TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS)) {
            Floor floor = nextFloor();
            if (floor.columns() != columns) {
                return floor;
            }
        }
        throw new IOException("The benchmark's piece did not move. Run it again on an idle machine.");
    }
}
