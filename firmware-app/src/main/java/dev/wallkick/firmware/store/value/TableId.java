package dev.wallkick.firmware.store.value;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.List;

/**
 * Names one top ten. Games are comparable only within a mode, a profile, a field size and a set of rules.
 *
 * @param rules how the config changed the game, such as {@code level 15, lock 60}; empty for the usual rules
 */
public record TableId(String mode, String profile, int columns, int rows, String rules) implements Comparable<TableId> {

    /** The table of a game that is played by these rules, the profile's handling included. */
    public static TableId of(String mode, String profile, Rules played) {
        Mode known = Modes.byId(mode);
        String changes = HouseRules.describe(profile, known == null ? played : known.rulesFrom(played));
        return new TableId(mode, profile, played.width(), played.height(), changes);
    }

    /** The start level that the menu offers as a table of its own, such as {@code " L5"}, or nothing. */
    public String level() {
        Mode known = Modes.byId(mode);
        boolean chosen = known != null && known.startLevels() > 1 && rules.startsWith("level ");
        return chosen ? " L" + rules.split("[ ,]", 0)[1] : "";
    }

    /** The rules but for that level. */
    public String houseRules() {
        return level().isEmpty() ? rules : rules.replaceFirst("level \\d+(, )?", "");
    }

    /** A record's own {@code equals} links method handles at its first call, which would stall a frame. */
    public boolean sameAs(TableId other) {
        return columns == other.columns
                && rows == other.rows
                && mode.equals(other.mode)
                && profile.equals(other.profile)
                && rules.equals(other.rules);
    }

    public boolean isAmong(List<TableId> tables) {
        for (int index = 0; index < tables.size(); index++) {
            if (sameAs(tables.get(index))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int compareTo(TableId other) {
        int order = mode.compareTo(other.mode);
        order = order != 0 ? order : profile.compareTo(other.profile);
        order = order != 0 ? order : Integer.compare(columns, other.columns);
        order = order != 0 ? order : Integer.compare(rows, other.rows);
        return order != 0 ? order : rules.compareTo(other.rules);
    }
}
