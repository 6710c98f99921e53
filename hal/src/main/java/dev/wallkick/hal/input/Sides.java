package dev.wallkick.hal.input;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Controller;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Says which player each pad is, when both players' devices are {@code auto}. Wired twins go by their sockets, so a
 * control panel keeps its sides. Any other pad takes a side with its first press: the emptier, or else player 1's.
 */
final class Sides {
    private static final int UNDECIDED = -1;

    /** A pad that drops out for less than this comes back to the same side, and so to its own paused game. */
    private static final long KEPT_NANOS = TimeUnit.MINUTES.toNanos(5);

    private final Clock clock;
    private final List<Place> places = new ArrayList<>();
    private final String[] lastLeft = {"", ""};
    private final long[] leftAt = new long[InputSettings.PLAYERS];

    Sides(Clock clock) {
        this.clock = clock;
    }

    /** One connected pad's. */
    final class Place {
        private final Controller pad;
        private int side = UNDECIDED;

        private Place(Controller pad) {
            this.pad = pad;
        }

        /** Call when the pad is pressed, since asking decides it. */
        int player() {
            synchronized (Sides.this) {
                if (side == UNDECIDED) {
                    side = sideFor(pad);
                }
                return side;
            }
        }

        boolean isOn(int player) {
            synchronized (Sides.this) {
                return side == player;
            }
        }

        void leave() {
            synchronized (Sides.this) {
                places.remove(this);
                if (side != UNDECIDED) {
                    lastLeft[side] = pad.identity();
                    leftAt[side] = clock.nanos();
                }
            }
        }
    }

    synchronized Place join(Controller pad) {
        Place place = new Place(pad);
        for (Place twin : places) {
            if (place.side == UNDECIDED && pad.isWiredTwinOf(twin.pad)) {
                if (twin.side == UNDECIDED) {
                    twin.side = twin.pad.comesBefore(pad) ? 0 : 1;
                }
                place.side = 1 - twin.side;
            }
        }
        places.add(place);
        return place;
    }

    private int sideFor(Controller pad) {
        int[] pads = new int[InputSettings.PLAYERS];
        for (Place place : places) {
            if (place.side != UNDECIDED) {
                pads[place.side]++;
            }
        }
        for (int side = 0; side < pads.length; side++) {
            if (pads[side] == 0 && lastLeft[side].equals(pad.identity()) && clock.nanos() - leftAt[side] < KEPT_NANOS) {
                return side;
            }
        }
        return pads[1] < pads[0] ? 1 : 0;
    }
}
