package dev.wallkick.firmware.visit.owner;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import java.util.List;

/** Judges tries at the service menu's code, and makes each wrong one after the second cost twice as long a wait. */
public final class ServiceLock {
    private static final int FREE_TRIES = 2;
    private static final int FIRST_WAIT_TICKS = 10 * TICKS_PER_SECOND;
    private static final int MOST_DOUBLINGS = 5;

    private final Store store;
    private final String configured;
    private long ticksSinceWrongTry;
    private boolean triedSinceStart;

    ServiceLock(Store store, List<Button> configuredCode) {
        this.store = store;
        configured = ServiceCode.text(configuredCode);
        // A choice that an edit of the config has overtaken must not come back if the edit is undone.
        if (code().equals(configured)) {
            store.choose(ServiceCode.KEY, configured, configured);
        }
    }

    public boolean isSet() {
        return !code().isEmpty();
    }

    /** How many presses make a try. */
    public int length() {
        return code().split(" ", -1).length;
    }

    /** Call it every tick, on any screen: the wait after wrong codes runs down. */
    public void tick() {
        ticksSinceWrongTry++;
    }

    /** Zero if a try may be made now. A restart begins the wait again. */
    public int ticksToWait() {
        int doublings = Math.min(ServiceCode.wrongTries(store) - FREE_TRIES - 1, MOST_DOUBLINGS);
        return doublings < 0 ? 0 : (int) Math.max((FIRST_WAIT_TICKS << doublings) - ticksSinceWrongTry, 0);
    }

    /** Whether the wait is one that the restart began. */
    public boolean isWaitingFromStart() {
        return !triedSinceStart && ticksToWait() > 0;
    }

    public boolean tryCode(List<Button> pressed) {
        triedSinceStart = true;
        boolean right = ServiceCode.text(pressed).equals(code());
        if (right) {
            ServiceCode.forgetWrongTries(store);
        } else {
            ServiceCode.countWrongTry(store);
            ticksSinceWrongTry = 0;
        }
        return right;
    }

    /** No buttons, no lock. */
    public void set(List<Button> code) {
        ServiceCode.choose(store, configured, ServiceCode.text(code));
    }

    private String code() {
        return store.setting(ServiceCode.KEY, configured);
    }
}
