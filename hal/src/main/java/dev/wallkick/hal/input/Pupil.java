package dev.wallkick.hal.input;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.input.Teaching.Audience;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One pad under {@code auto}, as something to teach: it follows all of the pad's controls, whatever they mean now. */
public final class Pupil {
    /** Longer than a switch bounces, or a stick that is let go swings through to its other side. */
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    /** Two directions, a drop and a turn. */
    private static final int FEWEST_CONTROLS = 4;

    volatile boolean wasAsked;

    private final Teaching teaching;
    private final String model;
    private final Map<Button, List<UsbControl>> named;
    private final UsbControl[] controls;
    final @Nullable AxisEnd[] ends;
    private final boolean[] down;
    private final Queue<UsbControl> answers = new ConcurrentLinkedQueue<>();

    private volatile boolean guessed;
    private volatile Set<UsbControl> coins = Set.of();
    private int last = -1;
    private long quietFrom;

    Pupil(Controller pad, UsbSettings settings, Teaching teaching) {
        this.teaching = teaching;
        model = TaughtButtons.modelOf(pad);
        named = settings.namedControls();
        List<UsbControl> free = new ArrayList<>();
        for (int key = pad.keys().nextSetBit(0); key >= 0; key = pad.keys().nextSetBit(key + 1)) {
            free.add(new UsbControl(UsbControl.Kind.KEY, key));
        }
        for (int axis = pad.axes().nextSetBit(0); axis >= 0; axis = pad.axes().nextSetBit(axis + 1)) {
            free.add(new UsbControl(UsbControl.Kind.AXIS_LOW, axis));
            free.add(new UsbControl(UsbControl.Kind.AXIS_HIGH, axis));
        }
        free.remove(new UsbControl(UsbControl.Kind.KEY, Evdev.POWER_KEY));
        for (List<UsbControl> taken : named.values()) {
            free.removeAll(taken);
        }
        controls = free.toArray(new UsbControl[0]);
        down = new boolean[controls.length];
        ends = new AxisEnd[controls.length];
        for (int index = 0; index < controls.length; index++) {
            ends[index] = AxisEnd.of(controls[index], settings);
        }
    }

    /** The key that its answers are kept under. */
    public String model() {
        return model;
    }

    /** What the config names is not for teaching. */
    public boolean canLearn(Button button) {
        return !named.containsKey(button);
    }

    /** The oldest press not yet taken, or null. The press that made it the pupil is not among them. */
    public @Nullable UsbControl nextAnswer() {
        return answers.poll();
    }

    void laidOut(PadLayouts.Standing standing, List<UsbSettings> players) {
        Set<UsbControl> paying = new HashSet<>();
        for (UsbSettings player : players) {
            paying.addAll(player.controlsOf(Button.COIN));
        }
        coins = paying;
        guessed = standing == PadLayouts.Standing.GUESSED && controls.length >= FEWEST_CONTROLS;
    }

    /** Whether this button ignores the pad for now. Outside the service menu, money and the way into it still count. */
    boolean isDeafTo(Button button) {
        Pupil present = teaching.pupil();
        if (present == null || (present != this && !isStranger())) {
            return false;
        }
        return teaching.audience() == Audience.ANYONE || (button != Button.COIN && button != Button.SERVICE);
    }

    /** Takes a record before the buttons do. */
    void move(int code, boolean isKey, int value, AxisRange guess, long recordedAt, long now) {
        for (int index = 0; index < controls.length; index++) {
            AxisEnd end = ends[index];
            if (controls[index].code() == code && isKey == (end == null)) {
                boolean was = down[index];
                down[index] = end == null ? value == Evdev.KEY_DOWN : end.isPushed(value, guess, was, now);
                if (down[index] && !was) {
                    press(index, recordedAt);
                } else if (was && index == last) {
                    quietFrom = recordedAt;
                }
            }
        }
    }

    /** While the last answer is held, all else is a diagonal, or the same switch under a second name. */
    private void press(int index, long time) {
        Audience audience = teaching.audience();
        if (audience != Audience.ANYONE && coins.contains(controls[index])) {
            return;
        }
        Pupil present = teaching.pupil();
        if (present == this) {
            if ((index == last || !down[last]) && Math.abs(time - quietFrom) >= QUIET_NANOS) {
                last = index;
                answers.add(controls[index]);
            }
        } else if (present == null && (audience == Audience.ANYONE || (audience != Audience.NOBODY && isStranger()))) {
            last = index;
            answers.clear();
            teaching.enrol(this);
        }
    }

    private boolean isStranger() {
        return guessed && !wasAsked;
    }
}
