package dev.wallkick.firmware.render;

/** The age, in ticks, of something that lasts a while. It starts out finished. */
final class Timer {
    private int age;
    private int duration;

    void start(int ticks) {
        age = 0;
        duration = ticks;
    }

    void stop() {
        age = duration;
    }

    void tick() {
        if (isRunning()) {
            age++;
        }
    }

    boolean isRunning() {
        return age < duration;
    }

    int age() {
        return age;
    }

    int ticksLeft() {
        return duration - age;
    }

    /** How far it has run, as a share of {@link Colours#FULL}. */
    int progress() {
        return isRunning() ? age * Colours.FULL / duration : Colours.FULL;
    }
}
