package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What one player has changed about the handling. Whatever they have left alone follows the profile. */
public final class OwnHandling {
    /** Something that a player can change, and the values that it can take. */
    public enum Setting {
        DELAY(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20),
        REPEAT(0, 1, 2, 3, 4, 5, 6, 8),
        DROP(5, 10, 20, 40, 80, Handling.MAX_SOFT_DROP_FACTOR),
        INITIAL_ACTIONS(0, 1);

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        public final List<Integer> choices;

        Setting(Integer... choices) {
            this.choices = List.of(choices);
        }
    }

    private static final Setting[] SETTINGS = Setting.values();
    private static final int UNCHANGED = -1;
    private static final String TOPIC = "handling";

    public static final OwnHandling NOBODYS = new OwnHandling("");

    public final String initials;
    private final int[] values = new int[SETTINGS.length];

    /** With nothing changed. */
    public OwnHandling(String initials) {
        this.initials = initials;
        Arrays.fill(values, UNCHANGED);
    }

    /** What was kept under those initials. A value that this release does not offer is left to the profile. */
    public static OwnHandling load(Store store, String initials) {
        OwnHandling own = new OwnHandling(initials);
        String[] words = store.note(TOPIC, initials).split(" ", -1);
        for (int index = 0; index < Math.min(words.length, SETTINGS.length); index++) {
            for (int choice : SETTINGS[index].choices) {
                own.values[index] = words[index].equals(Integer.toString(choice)) ? choice : own.values[index];
            }
        }
        return own;
    }

    public void save(Store store) {
        List<String> words = new ArrayList<>();
        for (int value : values) {
            words.add(value == UNCHANGED ? "-" : Integer.toString(value));
        }
        store.keepNote(TOPIC, initials, isChanged() ? String.join(" ", words) : "");
    }

    public boolean isChanged() {
        for (int value : values) {
            if (value != UNCHANGED) {
                return true;
            }
        }
        return false;
    }

    public OwnHandling with(Setting setting, int value) {
        OwnHandling next = new OwnHandling(initials);
        System.arraycopy(values, 0, next.values, 0, values.length);
        next.values[setting.ordinal()] = value;
        return next;
    }

    public int value(Setting setting, Handling profile) {
        if (values[setting.ordinal()] != UNCHANGED) {
            return values[setting.ordinal()];
        }
        return switch (setting) {
            case DELAY -> profile.das();
            case REPEAT -> profile.arr();
            case DROP -> profile.softDropFactor();
            case INITIAL_ACTIONS -> profile.hasInitialActions() ? 1 : 0;
        };
    }

    public Handling over(Handling profile) {
        if (!isChanged()) {
            return profile;
        }
        return profile.withSpeeds(
                        value(Setting.DELAY, profile), value(Setting.REPEAT, profile), value(Setting.DROP, profile))
                .withInitialActions(value(Setting.INITIAL_ACTIONS, profile) == 1);
    }
}
