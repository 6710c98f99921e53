package dev.wallkick.firmware.ui;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;
import java.util.Arrays;

/** Switch states that a test sets. At first every button of both players is wired, up and sound. */
public final class MockSwitches implements Switches {
    private static final int COUNT = 2 * Button.values().length;

    private final boolean[] unwired = new boolean[COUNT];
    private final boolean[] down = new boolean[COUNT];
    private final boolean[] downAtPowerOn = new boolean[COUNT];
    private final Fault[] faults = new Fault[COUNT];
    private int unpluggedDevices;

    public MockSwitches() {
        Arrays.fill(faults, Fault.NONE);
    }

    public void setWired(int player, Button button, boolean wired) {
        unwired[index(player, button)] = !wired;
    }

    public void setDown(int player, Button button, boolean isDown) {
        down[index(player, button)] = isDown;
    }

    public void holdAtPowerOn(int player, Button button) {
        downAtPowerOn[index(player, button)] = true;
    }

    public void setFault(int player, Button button, Fault fault) {
        faults[index(player, button)] = fault;
    }

    public void setUnpluggedDevices(int count) {
        unpluggedDevices = count;
    }

    @Override
    public boolean isWired(int player, Button button) {
        return !unwired[index(player, button)];
    }

    @Override
    public boolean isDown(int player, Button button) {
        return down[index(player, button)];
    }

    @Override
    public boolean wasDownAtPowerOn(int player, Button button) {
        return downAtPowerOn[index(player, button)];
    }

    @Override
    public Fault fault(int player, Button button) {
        return faults[index(player, button)];
    }

    @Override
    public int unpluggedDevices() {
        return unpluggedDevices;
    }

    @Override
    public int losses(int player) {
        return 0;
    }

    @Override
    public boolean dropsWithStick(int player, boolean ifUnknown) {
        return ifUnknown;
    }

    private static int index(int player, Button button) {
        return button.ordinal() * 2 + player;
    }
}
