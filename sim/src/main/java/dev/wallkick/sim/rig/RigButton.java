package dev.wallkick.sim.rig;

/** One button of the control panel, however it is connected. */
interface RigButton {
    void push(boolean down);

    void setStuck(boolean stuck);
}
