package dev.wallkick.sim.controls;

import java.util.ArrayList;
import java.util.List;

/** Notes each change as a script would write it. */
final class RecordingHands implements Hands {
    final List<String> changes = new ArrayList<>();

    @Override
    public void set(Control control, boolean down) {
        changes.add((down ? "+" : "-") + control.name());
    }
}
