package dev.wallkick.firmware.render.canvas;

/** The age, in ticks, of something that lasts a while. It starts out finished. */
public final class Timer {
    private int age;
    private int duration;

    public void start(int ticks) {
        age = 0;
        duration = ticks;
    }

    public void stop() {
        age = duration;
    }

    public void tick() {
        if (isRunning()) {
            age++;
        }
    }

    public boolean isRunning() {
        return age < duration;
    }

    public int age() {
        return age;
    }

    /** How far it has run, as a share of {@link Colours#FULL}. */
    public int progress() {
        return isRunning() ? age * Colours.FULL / duration : Colours.FULL;
    }
}
