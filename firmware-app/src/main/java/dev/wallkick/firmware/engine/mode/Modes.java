package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;
import org.jspecify.annotations.Nullable;

/** Every mode, in the order that menus offer them. */
public final class Modes {
    public static final Mode MARATHON = new Marathon();
    public static final Mode ENDLESS = new Endless();
    public static final Mode SPRINT = new Sprint();
    public static final Mode ULTRA = new Ultra();
    public static final Mode DRILL = new DrillMode();
    public static final Mode VERSUS = new Versus();
    public static final Mode CLASSIC = new Classic();
    public static final Mode ARCADE = new Arcade();
    public static final Mode DIG = new Dig();
    public static final Mode PRACTICE = new PracticeMode();

    private static final Mode[] RACES = {new Race(SPRINT), new Race(ULTRA), new Race(CLASSIC)};

    private Modes() {}

    /** Returns a new array. */
    public static Mode[] all() {
        return new Mode[] {MARATHON, ENDLESS, SPRINT, ULTRA, DRILL, VERSUS, CLASSIC, ARCADE, DIG, PRACTICE};
    }

    /** Sprint, Ultra and Classic for two, which only a pair of people is offered. Returns a new array. */
    public static Mode[] races() {
        return new Mode[] {RACES[0], RACES[1], RACES[2]};
    }

    /** Finds races too. */
    public static @Nullable Mode byId(String id) {
        Mode mode = among(all(), id);
        return mode == null ? among(RACES, id) : mode;
    }

    private static @Nullable Mode among(Mode[] modes, String id) {
        for (Mode mode : modes) {
            if (mode.id().equals(id)) {
                return mode;
            }
        }
        return null;
    }
}
