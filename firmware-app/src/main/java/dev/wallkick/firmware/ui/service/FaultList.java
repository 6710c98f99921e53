package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;
import java.util.ArrayList;
import java.util.List;

/** The faults as the open service menu shows them: the cabinet's and the switches', read again every second. */
final class FaultList {
    private final Faults faults;
    private final Switches switches;
    private final Adjustments adjustments;
    private List<String> current;
    private int ticks;

    FaultList(Faults faults, Switches switches, Adjustments adjustments) {
        this.adjustments = adjustments;
        this.faults = faults;
        this.switches = switches;
        this.current = read();
    }

    void tick() {
        if (++ticks % TICKS_PER_SECOND == 0) {
            current = read();
        }
    }

    int size() {
        return current.size();
    }

    String get(int index) {
        return current.get(index);
    }

    private List<String> read() {
        List<String> problems = new ArrayList<>(faults.current());
        for (int player = 0; player < SwitchTestPage.PLAYERS; player++) {
            for (Button button : Button.values()) {
                Switches.Fault fault = switches.fault(player, button);
                if (fault != Switches.Fault.NONE) {
                    problems.add(SwitchTestPage.name(player, button)
                            + (fault == Switches.Fault.STUCK ? " is stuck" : " is chattering") + ", and is ignored.");
                }
            }
        }
        int unplugged = switches.unpluggedDevices();
        if (unplugged > 0) {
            problems.add(unplugged == 1 ? "A USB device is unplugged." : unplugged + " USB devices are unplugged.");
        }
        if (!adjustments.freePlay.isOn() && !switches.isWired(0, Button.COIN) && !switches.isWired(1, Button.COIN)) {
            problems.add("Free play is off, and no coin switch is wired.");
        }
        return problems;
    }
}
